#include "host/games.h"

#include "arpg/io/builtin.h"
#include "arpg/match/match.h"
#include "support/scratch.h"
#include "support/suite.h"

static Recording lose(DungeonSetup setup) {
    Problems problems = {0};
    Match match = {0};
    Run *run = run_open_with(BUILTIN_DUNGEON, (TiledOptions){0}, (Start){0}, 0, setup, &problems);
    world_set_difficulty(run->world, DIFFICULTY_HARD);
    match_start(&match, run, false);
    while (run->world->outcome == OUTCOME_PLAYING) {
        const int64_t tick = run->world->tick;
        cr_assert_lt(tick, 2000);
        match_step(&match, &(Commands){{{.dy = tick % 250   ? 0
                                               : tick % 500 ? -1
                                                            : 1,
                                         .bomb = tick % 250 == 1}}});
    }
    Recording recording = match.recording;
    recording_keep_level(&recording, &run->text);
    match.recording = recording_empty();
    match_free(&match);
    return recording;
}

Recording games_lost_run(uint64_t seed) {
    return lose((DungeonSetup){.seed = seed});
}

Recording games_lost_daily(uint64_t seed) {
    return lose(dungeon_daily_setup(seed));
}

const char *games_write(const char *name, Recording recording) {
    Buffer text = {0};
    recording_format(&recording, &text);
    const char *path = scratch_write(name, text.data);
    buffer_free(&text);
    recording_free(&recording);
    return path;
}
