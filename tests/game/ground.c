// Ground that reacts, by a table. Link stands at 10, 10, and faces down.
#include "arpg/game/ground/ground.h"
#include "arpg/game/state.h"
#include "game/stage.h"
#include "support/command.h"
#include "support/suite.h"

SUITE(ground);

static const char SURFACES[] = JSON({
    "hay" : {"look" : "hay", "meets" : {"fire" : "fire"}},
    "fire" : {
        "look" : "fire",
        "lasts" : 2,
        "then" : "ash",
        "ignites" : "fire",
        "meets" : {"puddle" : "ash"},
        "hurts" : 1,
        "damage" : 1,
        "cost" : 40
    },
    "ash" : {"look" : "ash"},
    "puddle" : {"look" : "puddle", "meets" : {"fire" : "puddle"}},
    "ice" : {"look" : "ice", "slides" : true},
    "gas" : {"look" : "gas", "lasts" : 4, "drifts" : 2, "lull" : 3},
    "coals" : {"look" : "fire", "damage" : 1, "cost" : 40}
});
enum { HAY = 1, FIRE, ASH, PUDDLE, ICE, GAS, COALS };

static World *with(const char *objects) {
    return stage_format_3(scratch_format("\"surfaces\": %s,", SURFACES), objects);
}

static void lay(World *world, int surface, GridCell from, GridCell to) {
    for (GridCell tile = from; tile.y <= to.y; tile.y++)
        for (tile.x = from.x; tile.x <= to.x; tile.x++)
            patch_put(world, tile, surface, 0);
}

static int at(const World *world, int x, int y) {
    return patch_at(world, (GridCell){x, y}).surface;
}

static const char HEDGE[] = JSON({"category" : "Bush", "at" : [ 26.5, 20.5 ], "flammable" : true},
                                 {"category" : "Bush", "at" : [ 23.5, 21.5 ]});

Test(ground, fire_runs_through_hay_burns_what_is_flammable_and_leaves_ash) {
    World *world = with(HEDGE);
    lay(world, HAY, (GridCell){20, 20}, (GridCell){25, 20});
    lay(world, HAY, (GridCell){29, 20}, (GridCell){29, 20});
    ground_spill(world, FIRE, (Vec){20.5, 20.5}, 0);
    test_hold(world, IDLE, 1000);
    cr_assert(at(world, 25, 20) == ASH && at(world, 29, 20) == HAY && !at(world, 25, 19));
    cr_assert(!entity_is_present(stage_entity(world, 1)) &&
              entity_is_present(stage_entity(world, 2)));
}

Test(ground, water_puts_fire_out) {
    World *world = with(HEDGE);
    lay(world, HAY, (GridCell){20, 20}, (GridCell){25, 20});
    ground_spill(world, FIRE, (Vec){20.5, 20.5}, 0);
    ground_spill(world, PUDDLE, (Vec){20.5, 20.5}, 0);
    test_hold(world, IDLE, 500);
    cr_assert(at(world, 20, 20) == ASH && at(world, 21, 20) == HAY);
}

Test(ground, fire_hurts_players_and_enemies_but_not_the_hardy) {
    World *world = with(JSON({
        "category" : "Soldier",
        "at" : [ 11.5, 10.5 ],
        "health" : 9,
        "speed" : 0,
        "patrolSpeed" : 0
    },
                             {
                                 "category" : "Soldier",
                                 "at" : [ 10.5, 11.5 ],
                                 "health" : 9,
                                 "speed" : 0,
                                 "patrolSpeed" : 0,
                                 "hardy" : true
                             }));
    ground_spill(world, FIRE, (Vec){10, 10}, 2);
    test_hold(world, IDLE, 20);
    cr_assert(stage_link(world)->health == 49 && stage_health(world, 1) < 9);
    cr_assert_eq(stage_health(world, 2), 9);
}

Test(ground, one_who_is_knocked_onto_ice_slides_to_its_far_side) {
    World *world = with(JSON({
        "category" : "Soldier",
        "at" : [ 10.2, 11.3 ],
        "health" : 9,
        "speed" : 0,
        "patrolSpeed" : 0
    }));
    lay(world, ICE, (GridCell){5, 11}, (GridCell){15, 19});
    stage_press(world, ATTACK, 300);
    cr_assert_gt(vec_distance(stage_position(world, 1), test_position(world)), 5);
}

Test(ground, gas_drifts_so_far_puts_enemies_to_sleep_and_clears) {
    World *world = with(JSON({
        "category" : "Soldier",
        "at" : [ 31.5, 10.5 ],
        "health" : 9,
        "speed" : 0,
        "patrolSpeed" : 0
    }));
    ground_spill(world, GAS, (Vec){30.5, 10.5}, 0);
    test_hold(world, IDLE, 300);
    cr_assert(at(world, 32, 10) == GAS && !at(world, 33, 10));
    cr_assert_neq(stage_soldier(world, 1)->state, SOLDIER_CHASING);
    test_hold(world, IDLE, 1000);
    cr_assert_eq(world->ground.patches.count, 0);
}

static int health_on_arrival(const char *pathfinder) {
    World *world = with(scratch_format(
        "{\"category\": \"Soldier\", \"at\": [22, 10], \"health\": 9, \"pathfinder\": \"%s\"}",
        pathfinder));
    lay(world, COALS, (GridCell){15, 7}, (GridCell){17, 13});
    HOLD_UNTIL(world, IDLE, stage_position(world, 1).x < 12, 3000);
    return stage_health(world, 1);
}

Test(ground, a_pathfinder_that_counts_costs_goes_round_a_hazard) {
    cr_assert_lt(health_on_arrival("bfs"), 9);
    cr_assert_eq(health_on_arrival("dijkstra"), 9);
    cr_assert_eq(health_on_arrival("astar"), 9);
}

Test(ground, a_fire_that_is_saved_halfway_ends_the_same) {
    World *world = with(HEDGE);
    World *other = with(HEDGE);
    lay(world, HAY, (GridCell){18, 15}, (GridCell){25, 20});
    ground_spill(world, FIRE, (Vec){18.5, 15.5}, 0);
    test_hold(world, IDLE, 155);
    Buffer state = {0};
    state_write(world, &state);
    cr_assert(state_read(other, &state));
    buffer_free(&state);
    test_hold(world, IDLE, 200);
    test_hold(other, IDLE, 200);
    cr_assert(at(other, 18, 15) == ASH && state_hash(world) == state_hash(other));
}

Test(ground, a_surface_that_the_table_lacks_is_an_error) {
    const char *level = scratch_write("level.json", JSON({
                                          "arpg" : 3,
                                          "surfaces" : {"hay" : {"look" : "hay", "then" : "soot"}},
                                          "objects" : [ {"category" : "Link", "at" : [ 1, 1 ]} ]
                                      }));
    const Finished check = ARPG("check", level);
    cr_assert_eq(check.status, 1);
    assert_contains(check.errors, "level.json:1:");
    assert_contains(check.errors, "soot");
}

Test(ground, check_names_the_usual_slips_in_format_3) {
    static const struct {
        const char *level, *warning;
    } CASES[] = {
        {JSON({
             "arpg" : 3,
             "surfaces" : {"hay" : {"look" : "hay"}},
             "legend" : {"y" : "hay"},
             "objects" : [ {"category" : "Link", "at" : [ 1, 1 ]} ]
         }),
         "only a look"},
        {JSON({
             "arpg" : 3,
             "items" : {"a" : {"weapon" : {"special" : "x"}}},
             "objects" : [ {"category" : "Link", "at" : [ 1, 1 ]} ]
         }),
         "does nothing"},
        {JSON({
             "arpg" : 3,
             "items" : {"a" : {"trigger" : {"on" : "special"}}},
             "objects" : [ {"category" : "Link", "at" : [ 1, 1 ]} ]
         }),
         "no special move"},
        {JSON({
             "arpg" : 3,
             "objects" : [
                 {"category" : "Link", "at" : [ 1, 1 ]}, {"category" : "Static", "at" : [ 5, 5 ]},
                 {"category" : "Spawner", "at" : [ 5, 5 ]}
             ]
         }),
         "inside a wall"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(ARPG("check", scratch_write("level.json", CASES[i].level)).errors,
                        CASES[i].warning);
}
