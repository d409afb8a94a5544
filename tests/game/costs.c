// What ticks cost, counted in allocations and in work, never in time.
#include "arpg/game/state.h"
#include "arpg/game/world.h"
#include "game/stage.h"
#include "support/allocations.h"

SUITE(costs);

Test(costs, a_steady_tick_allocates_nothing_even_in_a_fight) {
    World *world = stage_level(stage_busy_level(1), 100);
    stage_play_to(world, 500);
    const int64_t before = allocations_so_far();
    const int64_t searched = world->navigator.fast.detours.words_searched;
    cr_assert_gt(before, 0, "allocations are being counted");
    stage_play_to(world, 5000);
    cr_assert_eq(allocations_so_far(), before);
    cr_assert_gt(world->navigator.fast.detours.words_searched, searched);
}

Test(costs, a_crowd_allocates_rarely_while_it_explores_and_never_once_it_has_gathered) {
    World *world = stage_level(stage_crowd_level(100), 100);
    test_hold(world, IDLE, 1);
    const int64_t at_first = allocations_so_far();
    test_hold(world, IDLE, 4000);
    const int64_t gathered = allocations_so_far();
    cr_assert_lt(gathered - at_first, 20);
    test_hold(world, IDLE, 2000);
    cr_assert_eq(allocations_so_far(), gathered);
}

Test(costs, the_quadtree_spares_a_crowd_nearly_all_the_tests_of_a_plain_scan) {
    World *world = stage_level(stage_crowd_level(1000), 100);
    test_hold(world, IDLE, 50);
    cr_assert_eq(world->physics.counts.detections, 1001);
    cr_assert_gt(world->physics.counts.contacts, 0);
    cr_assert_lt(world->physics.counts.sat_tests, 2 * world->physics.counts.detections);
}

Test(costs, warming_up_changes_no_state_and_leaves_the_first_tick_no_room_to_make) {
    const Level *level = stage_level(stage_crowd_level(100), 100)->level;
    World *cold = world_new(level, 100, 1), *warm = world_new(level, 100, 1);
    world_warm_up(warm);
    const Arena prepared = warm->navigator.grid.arena;
    cr_assert(prepared.newest && !cold->navigator.grid.arena.newest);
    for (int tick = 0; tick < 200; tick++) {
        cr_assert_eq(state_hash(warm), state_hash(cold));
        world_step(warm, &(Commands){0});
        world_step(cold, &(Commands){0});
        cr_assert(tick > 0 || warm->navigator.grid.arena.newest == prepared.newest);
    }
    world_free(warm);
    world_free(cold);
}

Test(costs, warming_up_spares_the_first_tick_most_of_its_searching) {
    const Level *level = stage_level(stage_crowd_level(1000), 100)->level;
    World *cold = world_new(level, 100, 1), *warm = world_new(level, 100, 1);
    // Off the lines of the grid, where goals would tie and no route is kept.
    entity_move_to(cold, world_player(cold, 0)->entity, (Vec){60.2, 60.3});
    entity_move_to(warm, world_player(warm, 0)->entity, (Vec){60.2, 60.3});
    world_warm_up(warm);
    const int64_t ahead = warm->navigator.fast.detours.words_searched;
    world_step(warm, &(Commands){0});
    world_step(cold, &(Commands){0});
    cr_assert_lt(2 * (warm->navigator.fast.detours.words_searched - ahead),
                 cold->navigator.fast.detours.words_searched);
    world_free(warm);
    world_free(cold);
}
