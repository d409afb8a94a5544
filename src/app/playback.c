#include "app/playback.h"

#include "arpg/base/text.h"
#include "arpg/io/builtin.h"
#include "arpg/io/save.h"

#include <inttypes.h>
#include <string.h>

// A recording that was moved may have brought its level along.
static char *find_recorded_level(const char *name, const char *recording_path) {
    if (level_name_is_builtin(name) || file_exists(name))
        return memory_copy_string(name);
    char *beside = file_beside(recording_path, file_base_name(name));
    if (file_exists(beside))
        return beside;
    free(beside);
    return memory_copy_string(name);
}

// Whether the LEVEL of simulate or render is the one that was recorded, moved or not.
static bool is_recorded_level(const char *level, const char *recorded) {
    if (level_name_is_builtin(level) || level_name_is_builtin(recorded))
        return text_same_name(level, recorded);
    return file_exists(recorded) ? file_is_same(level, recorded)
                                 : strcmp(file_base_name(level), file_base_name(recorded)) == 0;
}

static void warn_if_changed(const Playback *playback, const char *level, const Options *options,
                            Problems *problems) {
    LevelReading reading = {.tiled = options->tiled};
    Buffer text = {0};
    Problems ignored = {0};
    if (file_is_ordinary(level) &&
        level_read_text(level, (DungeonSetup){0}, &reading, &text, &ignored) &&
        hash_bytes(text.data, text.size) != playback->recording.level_hash)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = playback->path},
                     "the level has changed since this was recorded, so it plays on its own copy");
    level_reading_free(&reading);
    problems_free(&ignored);
    buffer_free(&text);
}

static bool read_level(const Playback *playback, const Options *options, const char *level,
                       const char *name, uint64_t seed, LevelReading *reading, Buffer *text,
                       Problems *problems) {
    const Recording *recording = &playback->recording;
    const bool is_another_dungeon =
        text_same_name(name, BUILTIN_DUNGEON) && (seed != recording->seed || options->has_setup);
    const bool as_recorded = !options->level && !is_another_dungeon && recording->level_name &&
                             (!level || is_recorded_level(level, recording->level_name));
    if (as_recorded && recording_level_text(recording, text)) {
        warn_if_changed(playback, name, options, problems);
        return true;
    }
    if (as_recorded && recording->packed_level.size)
        problems_add(problems, SEVERITY_WARNING, (Place){.file = playback->path},
                     "its copy of the level is damaged, so the level itself is used");
    if (!level && file_exists(name) && !file_is_ordinary(name))
        return problems_fail(problems, name,
                             "the recording names this as its level, but it holds none");
    return level_read_text(name, (DungeonSetup){seed, options->hero, .step = options->step},
                           reading, text, problems);
}

static Run *open_run(const Playback *playback, const Options *options, const char *level,
                     int default_tick_rate, Problems *problems) {
    const Recording *recording = &playback->recording;
    if (recording->save.size)
        return save_decode(playback->path, &recording->save, problems);
    if (!level && !recording->level_name) {
        problems_fail(problems, playback->path,
                      "it does not say which level it is for; give --level LEVEL");
        return NULL;
    }
    int tick_rate = recording->tick_rate ? recording->tick_rate : default_tick_rate;
    uint64_t seed = recording->has_seed ? recording->seed : DEFAULT_SEED;
    tick_rate = options->tick_rate ? options->tick_rate : tick_rate;
    seed = options->has_seed ? options->seed : seed;
    char *name = level ? memory_copy_string(level)
                       : find_recorded_level(recording->level_name, playback->path);
    const Start start = options->start.given ? options->start : recording->start;
    Buffer text = {0};
    LevelReading reading = {.tiled = options->tiled};
    Run *run = read_level(playback, options, level, name, seed, &reading, &text, problems)
                   ? run_from_reading(name, &text, &reading, start, tick_rate, seed, problems)
                   : NULL;
    buffer_free(&text);
    free(name);
    level_reading_free(&reading);
    return run;
}

// An option holds throughout, whatever the recording says later.
static void override_engine(Playback *playback, EngineChange change) {
    engine_apply(playback->run->world, change);
    ARRAY_EACH (InputEntry, entry, &playback->recording.inputs.entries)
        for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
            if (engine_change_get(change, which) >= 0)
                engine_change_set(&entry->command.engine, which, -1);
}

bool playback_open(Playback *playback, const Options *options, const char *level, const char *path,
                   int default_tick_rate, Problems *problems) {
    *playback = (Playback){.recording = recording_empty(), .path = path};
    return (!path || recording_read_file(&playback->recording, path, problems)) &&
           playback_start(playback, options, level, default_tick_rate, problems);
}

bool playback_start(Playback *playback, const Options *options, const char *level,
                    int default_tick_rate, Problems *problems) {
    const Recording *recording = &playback->recording;
    playback->run = open_run(playback, options, level, default_tick_rate, problems);
    if (!playback->run)
        return false;
    World *world = playback->run->world;
    if (recording->rules)
        world_set_rules(world, recording->rules);
    if (!recording->save.size)
        world_set_difficulty(world,
                             options->has_difficulty ? options->difficulty : recording->difficulty);
    engine_apply(world, recording->engine);
    override_engine(playback, options->engine);
    const Place place = {.file = playback->path};
    if (recording->has_level_hash && recording->level_hash != run_level_hash(playback->run))
        problems_add(problems, SEVERITY_WARNING, place,
                     "the level has changed since this was recorded, so it may not fit");
    if (recording->rules > RULES_VERSION)
        problems_add(problems, SEVERITY_WARNING, place,
                     "it was recorded under rules %d, and these are rules %d, so it may not fit",
                     recording->rules, RULES_VERSION);
    if (recording->tampered != NOT_TAMPERED)
        problems_add(problems, SEVERITY_WARNING, place,
                     "the run was tampered with at tick %" PRId64
                     ", and this is true only until then",
                     recording->tampered);
    return true;
}

void playback_step(Playback *playback, Problems *problems) {
    World *world = playback->run->world;
    if (!recording_replay(&playback->recording, world, world->tick + 1, NULL) &&
        !playback->drifted) {
        playback->drifted = true;
        problems_add(problems, SEVERITY_WARNING, (Place){.file = playback->path},
                     "by tick %" PRId64 " the run has drifted from the one that was recorded",
                     world->tick);
    }
}

void playback_free(Playback *playback) {
    run_free(playback->run);
    recording_free(&playback->recording);
}
