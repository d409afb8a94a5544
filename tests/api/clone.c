// Clones and recordings of the library's worlds.
#include "arpg.h"
#include "arpg/base/random.h"
#include "arpg/game/state.h"
#include "arpg/io/recording.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <inttypes.h>

SUITE(clone);

// Each link of the chain outlives the one that it was made from.
static void follow_by_clones(const char *level, const Recording *recording, int64_t ticks,
                             int every) {
    Run *run = test_run_file(level);
    World *chain = world_clone(run->world);
    Buffer own = {0};
    Buffer cloned = {0};
    while (chain->tick < ticks) {
        recording_replay(recording, run->world, chain->tick + every, NULL);
        recording_replay(recording, chain, chain->tick + every, NULL);
        World *next = world_clone(chain);
        world_free(chain);
        chain = next;
        cr_assert_eq(state_hash(chain), state_hash(run->world), "at tick %" PRId64, chain->tick);
    }
    state_write(run->world, &own);
    state_write(chain, &cloned);
    cr_assert(own.size == cloned.size && memcmp(own.data, cloned.data, own.size) == 0);
    buffer_free(&own);
    buffer_free(&cloned);
    world_free(chain);
    run_free(run);
}

Test(clone, a_chain_of_clones_plays_the_whole_quest_as_one_world_does) {
    Recording recording;
    Problems problems = {0};
    cr_assert(recording_read_file(&recording, SOURCE_DIR "/tests/data/quest-walkthrough.inputs",
                                  &problems));
    follow_by_clones("builtin:quest", &recording, recording.inputs.end, 97);
    recording_free(&recording);
}

Test(clone, and_so_with_several_players_and_every_kind_of_body) {
    Recording recording;
    cr_assert(recording_parse_quietly(
        &recording, scratch_read(scratch_write(
                        "a", "0 right\n5 p2 join\n9 p2 down attack\n90 p2 left bomb\n300\n"))));
    follow_by_clones(SOURCE_DIR "/tests/data/every-kind.json", &recording, 600, 7);
    recording_free(&recording);
}

static void play_at_random(arpg_world *world, uint64_t seed) {
    Random random = {seed};
    for (int turn = 0; turn < 60; turn++) {
        const int dx = random_between(&random, -1, 1);
        const int dy = random_between(&random, -1, 1);
        const unsigned presses = (unsigned)random_between(&random, 0, 31) | ARPG_AIM(-40 * turn);
        arpg_act(world, (arpg_command){dx, dy, presses, (const uint8_t[]){1}, turn % 2}, 10);
    }
}

static void assert_replays(arpg_world *world) {
    char *text = arpg_get_recording(world);
    const Finished replay =
        ARPG("simulate", "builtin:dungeon", "--inputs", scratch_write("game", text), "--every",
             "1e9", "--ticks", scratch_format("%" PRId64, arpg_get_tick(world)));
    free(text);
    cr_assert_str_eq(replay.errors, "");
    assert_contains(replay.output,
                    scratch_format("\"hash\":\"%016" PRIx64 "\",\"score\":%" PRId64
                                   ",\"counters\":{",
                                   arpg_hash(world), arpg_observe(world, false)->score));
}

Test(clone, goes_its_own_way_with_its_own_recording_after_the_original_is_freed) {
    arpg_world *world = arpg_load_file("builtin:dungeon", &(arpg_options){.seed = 4}, NULL);
    cr_assert_null(arpg_get_recording(world));
    arpg_record(world);
    play_at_random(world, 1);
    const uint64_t hash = arpg_hash(world);
    arpg_world *clone = arpg_clone(world);
    play_at_random(clone, 2);
    cr_assert(arpg_hash(world) == hash && arpg_hash(clone) != hash);
    assert_replays(world);
    arpg_free(world);
    assert_replays(clone);
    arpg_record(clone); // from the middle of the game
    play_at_random(clone, 3);
    assert_replays(clone);
    arpg_free(clone);
}

Test(clone, a_recording_of_a_level_from_memory_holds_odd_answers_and_the_difficulty) {
    static const char LEVEL[] = JSON({
        "arpg" : 3,
        "objects" : [
            {"category" : "Link", "at" : [ 2, 2 ]}, {
                "category" : "NPC",
                "at" : [ 2, 3 ],
                "dialog" :
                    [ {"text" : "Hm?",
                       "options" : [ {"text" : "Hm.", "do" : {"give" : "hm"}} ]} ]
            }
        ]
    });
    arpg_world *world = arpg_load_text("nowhere.json", LEVEL, strlen(LEVEL),
                                       &(arpg_options){.difficulty = ARPG_HARD}, NULL);
    arpg_record(world);
    arpg_step(world, (arpg_command){0, 0, ARPG_INTERACT, (const uint8_t[]){0, 1}, 2});
    arpg_step(world, (arpg_command){0, 0, ARPG_ATTACK, (const uint8_t[]){1}, 1});
    arpg_step(world, (arpg_command){0, 0, ARPG_INTERACT, (const uint8_t[]){1, 255}, 2});
    char *text = arpg_get_recording(world);
    const Finished replay = ARPG("simulate", scratch_write("a.json", LEVEL), "--inputs",
                                 scratch_write("game", text), "--ticks", "3");
    cr_assert_str_eq(replay.errors, "");
    assert_contains(
        replay.output,
        scratch_format("%016" PRIx64 "\",\"score\":0,\"counters\":{\"hm\":1}", arpg_hash(world)));
    free(text);
    arpg_free(world);
}
