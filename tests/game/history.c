#include "arpg/game/history.h"

#include "arpg/game/state.h"
#include "arpg/io/recording.h"
#include "game/stage.h"

static History history;
static Recording recording;

static void tear_down(void) {
    history_free(&history);
    recording_free(&recording);
}

TestSuite(history, .fini = tear_down, .timeout = 300);

static void record_to(World *world, int64_t tick) {
    history_observe(&history, world);
    while (world->tick < tick) {
        const Command command = stage_busy_command(world->tick);
        input_log_record(&recording.inputs, world->tick, &(Commands){{command}});
        world_step(world, &(Commands){{command}});
        history_observe(&history, world);
    }
}

static void seek(World *world, int tick) {
    recording_replay(&recording, world, int_clamp(tick, 0, (int)recording.inputs.end), &history);
}

Test(history, an_input_log_holds_directions_and_does_the_rest_once) {
    const Command swing = {.dx = 1, .attack = true};
    for (int tick = 0; tick < 10; tick++)
        input_log_record(&recording.inputs, tick, &(Commands){{tick == 3 ? swing : RIGHT}});
    cr_assert_eq(recording.inputs.entries.count, 2);
    cr_assert(input_log_at(&recording.inputs, 3).of[0].attack);
    cr_assert(input_log_at(&recording.inputs, 4).of[0].dx == 1 &&
              !input_log_at(&recording.inputs, 4).of[0].attack);
    input_log_record(&recording.inputs, 2, &(Commands){{LEFT}});
    cr_assert(recording.inputs.end == 3 && !input_log_at(&recording.inputs, 3).of[0].attack);
}

Test(history, seeking_to_any_tick_gives_the_state_of_the_straight_run) {
    enum { TICKS = 1500 };
    static uint64_t hashes[TICKS + 1];
    World *world = stage_level(stage_busy_level(5), 100);
    for (int tick = 0; tick <= TICKS; tick++) {
        record_to(world, tick);
        hashes[tick] = state_hash(world);
    }
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        const int tick = random_between(&random, -20, TICKS + 20);
        seek(world, tick);
        cr_assert_eq(state_hash(world), hashes[int_clamp(tick, 0, TICKS)], "tick %d", tick);
    }
}

Test(history, a_change_by_hand_is_met_again_from_either_side) {
    World *world = stage_level(stage_busy_level(6), 100);
    record_to(world, 250);
    const int bodies = world->entities.count;
    added_block(world, obb_axis_aligned((Vec){8, 8}, (Vec){1, 1}));
    history_pin(&history, world);
    record_to(world, 290);
    const uint64_t wanted = state_hash(world);
    seek(world, 249);
    cr_assert_eq(world->entities.count, bodies);
    seek(world, 290);
    cr_assert_eq(state_hash(world), wanted);
}

Test(history, play_can_go_on_from_the_past) {
    World *world = stage_level(stage_busy_level(7), 100);
    record_to(world, 500);
    seek(world, 150);
    history_cut(&history, 150);
    input_log_record(&recording.inputs, 150, &(Commands){{ATTACK}});
    test_hold(world, ATTACK, 1);
    record_to(world, 400);
    const uint64_t wanted = state_hash(world);
    seek(world, 0);
    seek(world, 500);
    cr_assert_eq(state_hash(world), wanted);
}

Test(history, a_minute_of_a_thousand_soldiers_fits_in_32_mb_and_its_start_can_be_reached) {
    World *world = stage_level(stage_crowd_level(1000), 100);
    record_to(world, 130);
    const uint64_t wanted = state_hash(world);
    record_to(world, 6000);
    size_t bytes = 0;
    ARRAY_EACH (const Keyframe, keyframe, &history.keyframes)
        bytes += keyframe->state.capacity;
    cr_assert_leq(bytes, 32000000);
    seek(world, 130);
    cr_assert_eq(state_hash(world), wanted);
}
