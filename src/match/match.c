#include "arpg/match/match.h"

#include "arpg/base/text.h"
#include "arpg/game/party.h"
#include "arpg/host/levels.h"
#include "arpg/io/builtin.h"

enum { SECONDS_BETWEEN_HASHES = 5, PROGRESS_WRITES_A_SECOND = 10, TICKS_A_GHOST_STEP = 5 };

void match_free(Match *match) {
    run_free(match->ghost.run);
    recording_free(&match->ghost.recording);
    array_free(&match->ghost.trail);
    run_free(match->run);
    recording_free(&match->recording);
    history_free(&match->history);
    save_slot_free(&match->slot);
    progress_free(&match->progress);
    *match = (Match){0};
}

bool match_has_board(const Match *match) {
    return !match->is_replay &&
           (match->run->level.one_life || text_same_name(match->run->name, BUILTIN_QUEST) ||
            text_starts_with(match->run->name, HOST_LEVEL_PREFIX));
}

bool match_hides_unseen(const Match *match) {
    return (match->mirror && match->mirror->hides_unseen) ||
           (match_is_ranked(match) && match->run->level.one_life);
}

void match_mark_practice(Match *match, Practice reason) {
    if (!match_has_board(match) || match->recording.practice)
        return;
    match->recording.practice = reason;
    match->recording.game = 0;
    match->saved_tick = NEVER_SAVED; // the save must say so too
    match->rewrites++;               // and so must the copies
    progress_end(&match->progress);
}

Standing match_judge(Match *match) {
    const Standing standing =
        standing_of(&match->recording, &match->run->level, match->is_offered, time(NULL));
    if (standing.practice)
        match_mark_practice(match, standing.practice);
    return standing;
}

// A game with a board keeps one recording across its saves. Any other goes on with a recording that
// starts from its save, and keeps only its marks.
static void resume_recording(Match *match) {
    Run *run = match->run;
    Recording *recording = &match->recording;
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

void match_start(Match *match, Run *run, bool from_save) {
    match_free(match);
    match->run = run;
    match->from_save = from_save;
    match->saved_tick = from_save ? run->world->tick : NEVER_SAVED;
    if (from_save)
        resume_recording(match);
    else
        match->recording = recording_begin(run, false);
    // A save names its level, but only a file that the user named is ever watched or read.
    match->level_stamp = from_save ? 0 : level_file_stamp(run->name, &run->reading);
}

void match_start_replay(Match *match, Run *run, Recording recording) {
    match_free(match);
    *match = (Match){.run = run, .recording = recording, .is_replay = true};
    match_keep_history(match);
}

void match_start_copy(Match *match, Run *run, Mirror *mirror) {
    match_free(match);
    *match = (Match){.run = run,
                     .recording = recording_empty(),
                     .is_replay = mirror->player == NO_PLAYER,
                     .mirror = mirror};
}

void match_keep_history(Match *match) {
    history_observe(&match->history, match->run->world);
}

bool match_is_in_past(const Match *match) {
    return match->run->world->tick < match->recording.inputs.end;
}

bool match_is_tampered(const Match *match) {
    return match->recording.tampered != NOT_TAMPERED &&
           match->run->world->tick >= match->recording.tampered;
}

static void cut_future(Match *match) {
    const int64_t tick = match->run->world->tick;
    match->rewrites += match_is_in_past(match);
    recording_cut(&match->recording, tick);
    history_cut(&match->history, tick);
    if (match->saved_tick > tick)
        match->saved_tick = NEVER_SAVED;
}

void match_add_hash(Match *match) {
    if (!match_is_tampered(match))
        recording_add_hash(&match->recording, match->run->world);
}

Ownership match_ownership(const Match *match) {
    return match->progress.is_overtaken ? OWNERSHIP_LOST : save_owner_check(&match->slot.owner);
}

int match_write_progress(Match *match) {
    if (!match_is_ranked(match) || match->hold || match_ownership(match) == OWNERSHIP_LOST ||
        match->recording.inputs.end < match->progress.head.reached) // it is catching up
        return 0;
    return progress_write(&match->progress, &match->recording.inputs);
}

void match_step(Match *match, const Commands *commands) {
    World *world = match->run->world;
    cut_future(match);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (!engine_change_is_empty(commands->of[player].engine))
            match_mark_practice(match, PRACTICE_CHANGED);
    input_log_record(&match->recording.inputs, world->tick, commands);
    const Outcome outcome = world->outcome;
    world_step(world, commands);
    if ((match->from_save || match->has_saved) &&
        (world->tick % int_max(1, world->tick_rate / PROGRESS_WRITES_A_SECOND) == 0 ||
         world->outcome != outcome))
        match_write_progress(match); // only saving reports a failure
    if ((match->record_path || match_keeps_recording(match)) &&
        world->tick % ((int64_t)SECONDS_BETWEEN_HASHES * world->tick_rate) == 0)
        match_add_hash(match);
    if (match->history.keyframes.count)
        history_observe(&match->history, world);
}

void match_step_through(Match *match, const InputLog *commands) {
    while (match_world(match)->tick < commands->end) {
        const Commands next = input_log_at(commands, match_world(match)->tick);
        match_step(match, &next);
    }
}

void match_seek(Match *match, int64_t tick) {
    World *world = match->run->world;
    if (tick < world->tick)
        match_mark_practice(match, PRACTICE_REWOUND);
    if (match->record_path && !match_is_in_past(match))
        match_add_hash(match); // the recording may be written before the player comes back here
    const int64_t end = match->recording.inputs.end;
    const bool is_true =
        recording_replay(&match->recording, world, tick < end ? tick : end, &match->history);
    match->drifted |= match->is_replay && !is_true;
}

void match_mark_tampered(Match *match) {
    World *world = match->run->world;
    cut_future(match);
    match_mark_practice(match, PRACTICE_CHANGED);
    if (match->recording.tampered == NOT_TAMPERED)
        match->recording.tampered = world->tick;
    match->rewrites++;
    match->changed_at = world->tick;
    match->saved_tick = NEVER_SAVED;
    world_sweep(world);
    if (match->history.keyframes.count)
        history_pin(&match->history, world);
}

Vec match_ghost_position(Match *match) {
    Ghost *ghost = &match->ghost;
    const int64_t tick = match_world(match)->tick;
    World *world = ghost->run->world;
    const Player *player = party_first(world);
    while (world->tick < tick && world->tick < ghost->recording.inputs.end) {
        if (world->tick % TICKS_A_GHOST_STEP == 0)
            array_push(&ghost->trail, player_position(player));
        recording_replay(&ghost->recording, world, world->tick + 1, NULL);
    }
    return tick < world->tick ? ghost->trail.items[tick / TICKS_A_GHOST_STEP]
                              : player_position(player);
}
