// The engine's switches: what each does, and that saves, recordings and rewinding keep them.
#include "app/desk.h"
#include "app/games/games.h"
#include "arpg/game/state.h"
#include "support/command.h"

#include <inttypes.h>

SUITE_WITH(switches, .init = desk_open, .fini = desk_close);

#define LESSON(name) "builtin:lessons/" name
enum { F6 = KEY_NAMED_F1 + 5, F7, F8, SOLDIER = 2 };

static const char *lesson_text(const char *name) {
    return scratch_read(scratch_format(SOURCE_DIR "/levels/lessons/%s.json", name))->data;
}

static double soldier_x(Finished run) {
    cr_assert_eq(run.status, 0, "%s", run.errors);
    const char *last = NULL;
    for (const char *at = run.output; (at = strstr(at, "\"soldier\",\"x\":")); at++)
        last = at;
    cr_assert(last);
    return strtod(last + strlen("\"soldier\",\"x\":"), NULL);
}

Test(switches, a_scan_and_the_plain_bfs_change_nothing_that_simulate_prints) {
    const char *usual =
        ARPG("simulate", EVERY_KIND_LEVEL, "--inputs", EVERY_KIND_INPUTS, "--ticks", "600").output;
    cr_assert_str_eq(ARPG("simulate", EVERY_KIND_LEVEL, "--inputs", EVERY_KIND_INPUTS, "--ticks",
                          "600", "--broad-phase", "scan", "--pathfinder", "bfs-plain")
                         .output,
                     usual);
}

Test(switches, without_substeps_a_fast_soldier_tunnels_at_20_hz) {
    cr_assert_lt(soldier_x(ARPG("simulate", LESSON("9-substeps"), "--ticks", "20")), 10);
    cr_assert_gt(
        soldier_x(ARPG("simulate", LESSON("9-substeps"), "--ticks", "20", "--no-substeps")), 10.1);
}

Test(switches, on_a_stale_grid_a_soldier_stays_behind_a_hedge_that_has_gone) {
    const char *cut = scratch_write("cut", "0 right\n20 attack\n50 left\n120\n");
    cr_assert_lt(
        soldier_x(ARPG("simulate", LESSON("10-stale-grid"), "--inputs", cut, "--ticks", "800")), 8);
    cr_assert_gt(soldier_x(ARPG("simulate", LESSON("10-stale-grid"), "--inputs", cut, "--ticks",
                                "800", "--stale-grid")),
                 10);
}

static int ticks_to_reach_the_player(const char *pathfinder) {
    Run *run = test_run_file(LESSON("11-pathfinders"));
    engine_set(run->world, ENGINE_PATHFINDER, engine_find_value(ENGINE_PATHFINDER, pathfinder));
    while (entity_distance(world_peek(run->world, 1), test_player(run->world)->entity) > 1 &&
           run->world->tick < 5000)
        test_hold(run->world, (Command){0}, 1);
    const int ticks = (int)run->world->tick;
    run_free(run);
    return ticks;
}

Test(switches, each_pathfinder_really_steers_and_eight_ways_arrive_sooner) {
    const int bfs = ticks_to_reach_the_player("bfs");
    cr_assert_lt(bfs, 5000);
    cr_assert_eq(ticks_to_reach_the_player("level"), ticks_to_reach_the_player("astar"));
    for (const Pathfinder *pathfinder = PATHFINDERS; pathfinder->name; pathfinder++)
        if (pathfinder->is_eight_way)
            cr_assert_lt(ticks_to_reach_the_player(pathfinder->name), bfs * 9 / 10, "%s",
                         pathfinder->name);
}

// Turns each switch in mid-play, and cuts the hedge while the grid is stale.
static void play_with_switches(void) {
    desk.options.record = scratch_path("game.inputs");
    desk.options.tick_rate = 50;
    engine_change_set(&desk.options.engine, ENGINE_PATHFINDER,
                      engine_find_value(ENGINE_PATHFINDER, "dijkstra"));
    desk_play(lesson_text("10-stale-grid"));
    desk_wait_ticks(2);
    desk_type("f");
    desk_wait_ticks(130);
    for (Key key = F6; key <= F8; key++)
        desk_press((KeyEvent){.key = key});
    desk_type("d ");
    desk_wait_ticks(200);
    desk_type("M");
    desk_wait_ticks(200);
    cr_assert(desk_world()->stale_walls.count == 1 &&
              desk_shows("astar scan no-substeps stale-grid"));
}

Test(switches, a_recording_keeps_them_from_the_start_and_as_they_are_turned) {
    play_with_switches();
    seat_store(&desk.app.seat);
    const Finished run = ARPG("simulate", "level.json", "--inputs", "game.inputs", "--ticks",
                              scratch_format("%" PRId64, desk_world()->tick));
    cr_assert_str_empty(run.errors);
    assert_contains(run.output, scratch_format("%016" PRIx64, state_hash(desk_world())));
    assert_contains(scratch_read(desk.options.record)->data, "# pathfinder: dijkstra\n");
}

Test(switches, a_save_keeps_them_and_the_stale_grid_with_them) {
    play_with_switches();
    Buffer bytes = {0};
    save_encode(desk.app.match.run, &bytes);
    Run *loaded = save_decode("save", &bytes, &desk.problems);
    cr_assert(loaded);
    test_hold(loaded->world, (Command){.dx = -1}, 200);
    test_hold(desk_world(), (Command){.dx = -1}, 200);
    cr_assert_eq(state_hash(loaded->world), state_hash(desk_world()));
    cr_assert_gt(entity_position(world_peek(loaded->world, SOLDIER)).x, 10);
    run_free(loaded);
    buffer_free(&bytes);
}

Test(switches, rewinding_turns_them_back_and_stepping_on_turns_them_again) {
    play_with_switches();
    const uint64_t hash = state_hash(desk_world());
    desk_type("(");
    cr_assert(desk_shows("dijkstra") && !desk_shows("stale-grid") &&
              !desk_world()->stale_walls.count);
    desk_type(")");
    cr_assert_eq(state_hash(desk_world()), hash);
    cr_assert(desk_shows("distance 8.00 < 100") || desk_shows("stalled"));
}

Test(switches, a_wrong_name_gets_the_right_ones) {
    const Finished run = ARPG("simulate", EVERY_KIND_LEVEL, "--ticks", "1", "--pathfinder", "a*");
    cr_assert_eq(run.status, 2);
    assert_contains(run.errors, "bfs, bfs-plain, dijkstra, astar or jps");
    assert_contains(ARPG("simulate", EVERY_KIND_LEVEL, "--ticks", "1", "--inputs",
                         scratch_write("in", "0 grid:old\n"))
                        .errors,
                    "in:1:8: cannot use \"old\": grid is fresh or stale");
}
