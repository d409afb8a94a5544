#include "arpg/app/play/session.h"

#include "arpg/base/text.h"
#include "arpg/game/actor.h"
#include "arpg/game/party.h"
#include "arpg/game/state.h"
#include "arpg/game/story/story.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save.h"

enum { SECONDS_BETWEEN_HASHES = 5, SECONDS_BETWEEN_KEPT = 60, NEVER_SAVED = -1 };
enum { PROGRESS_WRITES_A_SECOND = 10 };

void session_free(Session *session) {
    run_free(session->run);
    recording_free(&session->recording);
    history_free(&session->history);
    save_slot_free(&session->slot);
    progress_free(&session->progress);
    *session = (Session){0};
}

bool session_has_board(const Session *session) {
    return !session->is_replay &&
           (session->run->level.one_life || text_same_name(session->run->name, BUILTIN_QUEST));
}

void session_mark_practice(Session *session, Practice reason) {
    if (!session_has_board(session) || session->recording.practice)
        return;
    session->recording.practice = reason;
    session->recording.game = 0;
    session->saved_tick = NEVER_SAVED; // the save must say so too
    session->rewrites++;               // and so must the feed
    progress_end(&session->progress);
}

Standing session_judge(Session *session) {
    const Standing standing =
        standing_of(&session->recording, &session->run->level, session->is_offered, time(NULL));
    if (standing.practice)
        session_mark_practice(session, standing.practice);
    return standing;
}

// A game with a board keeps one recording across its saves. Any other goes on with a recording that
// starts from its save, and keeps only its marks.
static void resume_recording(Session *session) {
    Run *run = session->run;
    Recording *recording = &session->recording;
    const bool is_read = recording_parse_quietly(recording, &run->recording);
    buffer_free(&run->recording);
    if (!is_read || !recording->level_name || recording->inputs.end != run->world->tick ||
        recording->tampered != NOT_TAMPERED ||
        (!run->level.one_life &&
         (recording_turns_switches(recording) || !engine_change_is_empty(engine_of(run->world))))) {
        Recording marks = *recording;
        *recording = recording_begin(run, true);
        recording->practice = marks.tampered == NOT_TAMPERED ? marks.practice : PRACTICE_CHANGED;
        recording->daily = marks.daily;
        recording_free(&marks);
        return;
    }
    // A save does not hold the engine's switches, and the recording would drift without them.
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++) {
        int value = int_max(0, engine_change_get(recording->engine, which));
        ARRAY_EACH (const InputEntry, entry, &recording->inputs.entries)
            if (engine_change_get(entry->command.engine, which) >= 0)
                value = engine_change_get(entry->command.engine, which);
        engine_set(run->world, which, value);
    }
}

void session_start(Session *session, Run *run, bool from_save) {
    session_free(session);
    session->run = run;
    session->from_save = from_save;
    session->saved_tick = from_save ? run->world->tick : NEVER_SAVED;
    if (from_save)
        resume_recording(session);
    else
        session->recording = recording_begin(run, false);
    // A save names its level, but only a file that the user named is ever watched or read.
    session->level_stamp = from_save ? 0 : level_file_stamp(run->name, &run->map);
}

void session_start_replay(Session *session, Run *run, Recording recording) {
    session_free(session);
    *session = (Session){.run = run, .recording = recording, .is_replay = true};
    session_keep_history(session);
}

void session_keep_history(Session *session) {
    history_observe(&session->history, session->run->world);
}

bool session_is_in_past(const Session *session) {
    return session->run->world->tick < session->recording.inputs.end;
}

bool session_is_tampered(const Session *session) {
    return session->recording.tampered != NOT_TAMPERED &&
           session->run->world->tick >= session->recording.tampered;
}

static void cut_future(Session *session) {
    const int64_t tick = session->run->world->tick;
    session->rewrites += session_is_in_past(session);
    recording_cut(&session->recording, tick);
    history_cut(&session->history, tick);
    if (session->saved_tick > tick)
        session->saved_tick = NEVER_SAVED;
}

static void add_hash(Session *session) {
    if (!session_is_tampered(session))
        recording_add_hash(&session->recording, session->run->world);
}

// Gives 0 or an errno, which only saving reports.
static int write_progress(Session *session) {
    if (!session_is_ranked(session) || session->is_held ||
        session_ownership(session) == OWNERSHIP_LOST ||
        session->recording.inputs.end < session->progress.head.reached) // it is catching up
        return 0;
    return progress_write(&session->progress, &session->recording.inputs);
}

void session_step(Session *session, const Command *command) {
    const Commands commands = {{*command}};
    World *world = session->run->world;
    cut_future(session);
    if (!engine_change_is_empty(command->engine))
        session_mark_practice(session, PRACTICE_CHANGED);
    input_log_record(&session->recording.inputs, world->tick, &commands);
    const Outcome outcome = world->outcome;
    world_step(world, &commands);
    if ((session->from_save || session->has_saved) &&
        (world->tick % int_max(1, world->tick_rate / PROGRESS_WRITES_A_SECOND) == 0 ||
         world->outcome != outcome))
        write_progress(session);
    if ((session->record_path || session_has_board(session)) &&
        world->tick % ((int64_t)SECONDS_BETWEEN_HASHES * world->tick_rate) == 0)
        add_hash(session);
    if (session->history.keyframes.count)
        history_observe(&session->history, world);
}

void session_seek(Session *session, int64_t tick) {
    World *world = session->run->world;
    if (tick < world->tick)
        session_mark_practice(session, PRACTICE_REWOUND);
    if (session->record_path && !session_is_in_past(session))
        add_hash(session); // the recording may be written before the player comes back here
    const int64_t end = session->recording.inputs.end;
    const bool is_true =
        recording_replay(&session->recording, world, tick < end ? tick : end, &session->history);
    session->drifted |= session->is_replay && !is_true;
}

void session_keep_before_change(Session *session, Problems *problems) {
    const World *world = session->run->world;
    if (session_is_tampered(session) &&
        world->tick < session->changed_at + (int64_t)SECONDS_BETWEEN_KEPT * world->tick_rate)
        return;
    session_mark_practice(session, PRACTICE_CHANGED);
    session_store(session, problems);
    save_slot_keep(&session->slot);
}

void session_mark_tampered(Session *session) {
    World *world = session->run->world;
    cut_future(session);
    session_mark_practice(session, PRACTICE_CHANGED);
    if (session->recording.tampered == NOT_TAMPERED)
        session->recording.tampered = world->tick;
    session->rewrites++;
    session->changed_at = world->tick;
    session->saved_tick = NEVER_SAVED;
    world_sweep(world);
    if (session->history.keyframes.count)
        history_pin(&session->history, world);
}

bool session_watch_level(Session *session, const char *path) {
    Run *run = session->run;
    free(run->name);
    run->name = memory_copy_string(path);

    Buffer text = {0};
    Problems ignored = {0};
    const bool same = level_read_text(path, run->seed, &run->map, &text, &ignored) &&
                      hash_bytes(text.data, text.size) == run_level_hash(run);
    session->level_stamp = level_file_stamp(path, &run->map);
    problems_free(&ignored);
    buffer_free(&text);
    return same;
}

bool session_level_is_stale(const Session *session) {
    const uint64_t stamp =
        session->level_stamp ? level_file_stamp(session->run->name, &session->run->map) : 0;
    return stamp && stamp != session->level_stamp;
}

static void carry_over(World *world, const World *old) {
    Player *player = world_player(world, 0);
    const Player *old_player = party_first(old);
    world->tick = old->tick;
    world->step = old->step;
    world_set_difficulty(world, old->difficulty);

    // By id, since the flags may be numbered differently now.
    const Flags old_flags = story_flags(old, old_player);
    Flags flags = {0};
    for (int flag = 0; flag < world->level->flags.count; flag++) {
        const int was = level_find_flag(old->level, world->level->flags.items[flag].id);
        if (was != NO_FLAG)
            flags.counts[flag] = old_flags.counts[was];
    }
    story_set_flags(world, player, &flags);
    story_follow_flags(world);

    player->entity->actor->facing = old_player->entity->actor->facing;
    actor_teleport(world, player->entity, player_position(old_player));
    engine_apply(world, engine_of(old));
    world->event_log = old->event_log;
}

Run *session_reread_level(Session *session, Problems *problems) {
    const Run *old = session->run;
    session->level_stamp = level_file_stamp(old->name, &old->map);
    Run *run = run_open_with_solid(old->name, old->map.solid, old->start, old->world->tick_rate,
                                   old->seed, problems);
    if (run && run_level_hash(run) != run_level_hash(old))
        return run;
    run_free(run);
    return NULL;
}

void session_replace_level(Session *session, Run *run, Problems *problems) {
    Run *old = session->run;
    session_keep_before_change(session, problems);
    carry_over(run->world, old->world);
    session->run = run;
    if (run->map.was_map) // it may name other tilesets now
        session->level_stamp = level_file_stamp(run->name, &run->map);
    run_free(old);
    const bool had_history = session->history.keyframes.count > 0;
    history_free(&session->history);
    session_mark_tampered(session);
    if (had_history)
        session_keep_history(session);
}

static bool write_recording(Session *session, Problems *problems) {
    if (!session->record_path)
        return true;
    if (!session_is_in_past(session))
        add_hash(session);
    return recording_write_file(&session->recording, session->record_path, problems);
}

bool session_record_to(Session *session, const char *path, Problems *problems) {
    session->record_path = path;
    recording_keep_level(&session->recording, &session->run->text);
    return write_recording(session, problems);
}

static void put_recording_in_run(const Session *session) {
    const Run *run = session->run;
    Recording recording = session->recording;
    const bool is_whole = session_has_board(session) && recording.tampered == NOT_TAMPERED &&
                          (run->level.one_life || !recording.save.size);
    recording.packed_level = (Buffer){0}; // the save has the level
    if (!is_whole) {
        recording.save = (Buffer){0};
        recording.inputs = (InputLog){.end = run->world->tick + 1}; // which fits no save
        recording.checks.count = 0;
    }
    buffer_truncate(&session->run->recording, 0);
    if (is_whole || recording.practice || recording.tampered != NOT_TAMPERED)
        recording_format(&recording, &session->run->recording);
}

// A game that has only been opened is not worth the save that is there.
static bool is_untouched(const Session *session) {
    const Recording *recording = &session->recording;
    return !session->has_saved && !session->from_save && !recording->inputs.entries.count &&
           recording->tampered == NOT_TAMPERED &&
           !(*recording->daily.text && session_is_ranked(session)) &&
           save_slot_is_used(&session->slot);
}

bool session_needs_first_save(const Session *session) {
    return session_is_ranked(session) && !session->from_save && !session->has_tried_saving &&
           session->recording.inputs.entries.count;
}

static bool store_newest(Session *session, Problems *problems) {
    const int64_t shown = session->run->world->tick;
    const int64_t newest = session->recording.inputs.end;
    if (newest == session->saved_tick || is_untouched(session))
        return false;
    session->has_tried_saving = true;
    write_progress(session); // first: a save that the host lacks is not ranked
    if (session->progress.is_overtaken)
        return false;
    if (newest != shown)
        session_seek(session, newest);
    put_recording_in_run(session);
    const bool saved = save_slot_store(&session->slot, session->run, problems);
    if (newest != shown)
        session_seek(session, shown);
    if (!saved)
        return false;
    session->saved_tick = session->progress.head.saved = newest;
    session->has_saved = true;
    file_report_write(session->progress.path, write_progress(session), problems);
    return true;
}

Ownership session_ownership(const Session *session) {
    return session->progress.is_overtaken ? OWNERSHIP_LOST : save_owner_check(&session->slot.owner);
}

bool session_store(Session *session, Problems *problems) {
    if (!session->run || session->is_held || session_ownership(session) == OWNERSHIP_LOST)
        return false;
    const bool saved = session->slot.path.size && store_newest(session, problems);
    write_recording(session, problems);
    return saved;
}
