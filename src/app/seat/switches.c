#include "app/seat/pane_keys.h"

#include "app/app.h"

static int next_value(const Seat *seat, EngineSwitch which) {
    const World *world = seat_world(seat);
    const int pending = engine_change_get(seat->command.engine, which);
    int value = (pending >= 0 ? pending : world->engine[which]) + 1;
    // The first press should change something.
    if (which == ENGINE_PATHFINDER && value == 1 &&
        seat->view.pane.path_debug.own.pathfinder == PATHFINDERS)
        value++;
    return engine_value_name(which, value) ? value : 0;
}

static void announce(App *app, const World *world, EngineSwitch which, int value) {
    static const char *const TEXTS[ENGINE_SWITCH_COUNT][2] = {
        [ENGINE_PATHFINDER] = {"Each soldier steers by the pathfinder that the level gives it."},
        [ENGINE_SCAN] = {"Broad phase: the quadtree.",
                         "Broad phase: none. Each mover is tested against every body."},
        [ENGINE_NO_SUBSTEPS] = {"Substeps: on.", "Substeps: off. Each tick is one step."},
        [ENGINE_STALE_GRID] = {"The grid follows the walls again.",
                               "The grid is stale: it keeps the walls as they are now."},
    };
    if (which == ENGINE_PATHFINDER && value)
        app_notice(app, "Every soldier now steers by %s.", engine_value_name(which, value));
    else if (which == ENGINE_NO_SUBSTEPS && value && world->steps_per_tick == 1)
        app_notice(app, "Substeps: off. At %d Hz there are none anyway: try --tick-rate 20.",
                   world->tick_rate);
    else
        app_notice(app, "%s", TEXTS[which][value]);
}

void switches_turn(Seat *seat, EngineSwitch which) {
    if (seat->match->is_replay) {
        app_notice(seat->app, "A replay cannot be changed.");
        return;
    }
    const int value = next_value(seat, which);
    engine_change_set(&seat->command.engine, which, value);
    if (seat->match->clock.frozen)
        seat_ask_for_tick(seat);
    announce(seat->app, seat_world(seat), which, value);
}

void switches_describe(const World *world, Buffer *text) {
    static const char *const WORDS[ENGINE_SWITCH_COUNT] = {NULL, "scan", "no-substeps",
                                                           "stale-grid"};
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
        if (world->engine[which])
            buffer_format(text, "%s ",
                          WORDS[which] ? WORDS[which]
                                       : engine_value_name(which, world->engine[which]));
}
