#include "arpg/game/state.h"

#include "arpg/game/format_1.h"
#include "game/stage.h"

#include <inttypes.h>

SUITE(state);

static void copy_state(const World *from, World *to) {
    Buffer bytes = {0};
    state_write(from, &bytes);
    cr_assert(state_read(to, &bytes));
    buffer_free(&bytes);
}

// All of the state, with what the hash leaves out.
static uint64_t hash_of_bytes(const World *world) {
    Buffer bytes = {0};
    state_write(world, &bytes);
    const uint64_t hash = hash_bytes(bytes.data, bytes.size);
    buffer_free(&bytes);
    return hash;
}

// If this fails by design, recordings play differently: raise RULES_VERSION, and pin the new hash.
Test(state, the_hash_of_a_busy_run_is_the_same_with_every_compiler_and_machine) {
    World *world = stage_level(stage_busy_level(3), 100);
    stage_play_to(world, 3000);
    cr_assert_eq(format_1_hash(world), 0x4545af460a75bf55);
    cr_assert_eq(state_hash(world), 0x0ab84df6bbf4771d, "it is %#" PRIx64, state_hash(world));
}

Test(state, writing_reading_and_going_on_is_the_same_as_not_stopping) {
    static const int RATES[] = {100, 20, 60, 250};
    for (int seed = 0; seed < 12; seed++) {
        const char *level = stage_busy_level((uint64_t)seed);
        const int rate = RATES[seed % COUNT_OF(RATES)];
        World *straight = stage_level(level, rate);
        // Each takes over from the other, so each is read into when it holds some other state.
        World *relay[] = {stage_level(level, rate), stage_level(level, rate)};
        for (int leg = 0; leg < 60; leg++) {
            World *runner = relay[leg % 2];
            stage_play_to(straight, straight->tick + 37);
            stage_play_to(runner, straight->tick);
            cr_assert_eq(hash_of_bytes(runner), hash_of_bytes(straight), "%d, %d", seed, leg);
            copy_state(runner, relay[1 - leg % 2]);
            test_hold(runner, RIGHT, 80);
        }
    }
}

Test(state, a_game_goes_on_under_the_rules_that_it_began_with) {
    World *old = stage_level(stage_busy_level(1), 100);
    World *copy = stage_level(stage_busy_level(1), 100);
    world_set_rules(old, 1);
    copy_state(old, copy);
    cr_assert(copy->rules.version == 1 && !copy->rules.gates_wait_for_room);
    copy_state(stage_level(stage_busy_level(1), 100), copy);
    cr_assert(copy->rules.version == RULES_VERSION && copy->rules.gates_wait_for_room);
}

Test(state, added_and_removed_blocks_are_part_of_the_state) {
    World *world = stage_level(stage_busy_level(1), 100);
    World *copy = stage_level(stage_busy_level(1), 100);
    added_block(copy, obb_axis_aligned((Vec){3, 3}, (Vec){2, 2}));
    added_block(world, obb_axis_aligned((Vec){9, 9}, (Vec){1, 1}));
    entity_set_present(world, stage_entity(world, 1), false);
    copy_state(world, copy);
    stage_play_to(world, 500);
    stage_play_to(copy, 500);
    cr_assert_eq(hash_of_bytes(copy), hash_of_bytes(world));
}

Test(state, the_hash_covers_what_decides_the_future_and_no_cache_or_note) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "Soldier", "at" : [ 9, 9 ]});
    test_hold(world, IDLE, 10);
    uint64_t before = state_hash(world);
    journal_say(&test_player(world)->journal, 0, "A note");
    nav_grid_refresh(&world->navigator.grid, world->level->bounds);
    exploration_forget_reachable(&stage_soldier(world, 1)->steering.exploration);
    cr_assert_eq(state_hash(world), before);

    random_next(&world->random);
    cr_assert_neq(state_hash(world), before);
    before = state_hash(world);
    entity_set_timer(world, stage_entity(world, 1), TIMER_DOZE, 1);
    cr_assert_neq(state_hash(world), before);
    before = state_hash(world);
    cell_set_add(&stage_soldier(world, 1)->steering.exploration.explored,
                 &world->navigator.grid.arena, (GridRect){{300, 9}, {300, 9}});
    cr_assert_neq(state_hash(world), before);
}

Test(state, bytes_that_are_cut_short_are_refused_and_damaged_ones_are_refused_or_playable) {
    World *world = stage_level(stage_busy_level(4), 100);
    stage_play_to(world, 700);
    Buffer bytes = {0};
    state_write(world, &bytes);
    for (size_t at = 0; at < bytes.size; at += 3) {
        World *reader = world_new(world->level, 100, 1);
        cr_assert_not(state_read(reader, &(Buffer){.data = bytes.data, .size = at}));
        world_free(reader);

        reader = world_new(world->level, 100, 1);
        bytes.data[at] ^= 6;
        if (state_read(reader, &bytes))
            stage_play_to(reader, reader->tick + 20);
        bytes.data[at] ^= 6;
        world_free(reader);
    }
    buffer_free(&bytes);
}
