#include "arpg/match/saving.h"

#include "arpg/game/party.h"
#include "arpg/io/builtin.h"

enum { AUTOSAVE_SECONDS = 30, SECONDS_BETWEEN_KEPT = 60 };

static bool write_recording(Match *match, Problems *problems) {
    if (!match->record_path)
        return true;
    if (!match_is_in_past(match))
        match_add_hash(match);
    return recording_write_file(&match->recording, match->record_path, problems);
}

bool match_record_to(Match *match, const char *path, Problems *problems) {
    match->record_path = path;
    recording_keep_level(&match->recording, &match->run->text);
    return write_recording(match, problems);
}

static void put_recording_in_run(const Match *match) {
    const Run *run = match->run;
    Recording recording = match->recording;
    const bool is_whole = match_keeps_recording(match) && recording.tampered == NOT_TAMPERED &&
                          (run->level.one_life || match->is_a_partys || !recording.save.size);
    recording.packed_level = (Buffer){0}; // the save has the level
    if (!is_whole) {
        recording.save = (Buffer){0};
        recording.inputs = (InputLog){.end = run->world->tick + 1}; // which fits no save
        recording.checks.count = 0;
    }
    buffer_truncate(&match->run->recording, 0);
    if (is_whole || recording.practice || recording.tampered != NOT_TAMPERED)
        recording_format(&recording, &match->run->recording);
}

// A game that has only been opened is not worth the save that is there.
static bool is_untouched(const Match *match) {
    const Recording *recording = &match->recording;
    return !match->has_saved && !match->from_save && !recording->inputs.entries.count &&
           recording->tampered == NOT_TAMPERED &&
           !(*recording->daily.text && match_is_ranked(match)) && save_slot_is_used(&match->slot);
}

static bool store_newest(Match *match, Problems *problems) {
    const int64_t shown = match->run->world->tick;
    const int64_t newest = match->recording.inputs.end;
    if (newest == match->saved_tick || is_untouched(match))
        return false;
    match->has_tried_saving = true;
    match_write_progress(match); // first: a save that the host lacks is not ranked
    if (match->progress.is_overtaken)
        return false;
    if (newest != shown)
        match_seek(match, newest);
    put_recording_in_run(match);
    const bool saved = save_slot_store(&match->slot, match->run, problems);
    if (newest != shown)
        match_seek(match, shown);
    if (!saved)
        return false;
    match->saved_tick = match->progress.head.saved = newest;
    match->has_saved = true;
    file_report_write(match->progress.path, match_write_progress(match), problems);
    return true;
}

bool match_store(Match *match, Problems *problems) {
    match->unsaved_ticks = 0;
    if (!match->run || match->hold || match_ownership(match) == OWNERSHIP_LOST)
        return false;
    const bool saved = match->slot.path.size && store_newest(match, problems);
    write_recording(match, problems);
    return saved;
}

void match_store_if_due(Match *match, Problems *problems) {
    // After a crash, a ranked game needs a save to catch up from.
    const bool needs_first_save = match_is_ranked(match) && !match->from_save &&
                                  !match->has_tried_saving && match->recording.inputs.entries.count;
    if (++match->unsaved_ticks >= (int64_t)AUTOSAVE_SECONDS * match_world(match)->tick_rate ||
        needs_first_save)
        match_store(match, problems);
}

void match_keep_before_change(Match *match, Problems *problems) {
    const World *world = match->run->world;
    if (match_is_tampered(match) &&
        world->tick < match->changed_at + (int64_t)SECONDS_BETWEEN_KEPT * world->tick_rate)
        return;
    match_mark_practice(match, PRACTICE_CHANGED);
    match_store(match, problems);
    save_slot_keep(&match->slot);
}

bool match_follow_level(Match *match, const char *path) {
    Run *run = match->run;
    free(run->name);
    run->name = memory_copy_string(path);

    Buffer text = {0};
    Problems ignored = {0};
    const bool same =
        level_read_text(path, (DungeonSetup){.seed = run->seed}, &run->reading, &text, &ignored) &&
        hash_bytes(text.data, text.size) == run_level_hash(run);
    match->level_stamp = level_file_stamp(path, &run->reading);
    problems_free(&ignored);
    buffer_free(&text);
    return same;
}

bool match_level_is_stale(const Match *match) {
    const uint64_t stamp =
        match->level_stamp ? level_file_stamp(match->run->name, &match->run->reading) : 0;
    return stamp && stamp != match->level_stamp;
}

Run *match_reread_level(Match *match, Problems *problems) {
    Run *old = match->run;
    DungeonSetup setup;
    run_setup(old, &setup);
    setup.seed = old->seed;
    Buffer text = {0};
    LevelReading reading = {.tiled = old->reading.tiled};
    const bool is_read = level_read_text(old->name, setup, &reading, &text, problems);
    // Whatever comes of it, the files to watch are those that it names now.
    buffer_truncate(&old->reading.files, 0);
    buffer_add(&old->reading.files, reading.files.data, reading.files.size);
    match->level_stamp = level_file_stamp(old->name, &reading);
    Run *run = is_read ? run_from_reading(old->name, &text, &reading, old->start,
                                          old->world->tick_rate, setup.seed, problems)
                       : NULL;
    level_reading_free(&reading);
    buffer_free(&text);
    if (run && run_level_hash(run) != run_level_hash(old))
        return run;
    run_free(run);
    return NULL;
}

void match_replace_level(Match *match, Run *run, Problems *problems) {
    Run *old = match->run;
    match_keep_before_change(match, problems);
    party_carry_over(run->world, old->world);
    engine_apply(run->world, engine_of(old->world));
    run->world->event_log = old->world->event_log;
    match->run = run;
    run_free(old);
    const bool had_history = match->history.keyframes.count > 0;
    history_free(&match->history);
    match_mark_tampered(match);
    if (had_history)
        match_keep_history(match);
}
