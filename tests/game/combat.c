// Hits between any two kinds, and soldiers with targets other than the player.
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/state.h"
#include "game/stage.h"

SUITE(combat);

// Object 1 is an archer that is asleep for good. `victim` is object 2, to the right of it.
static World *range_with(const char *victim) {
    return stage_at_rate(scratch_format("%s, %s", JSON({"category" : "Link", "at" : [ 5, 30 ]}, {
                                            "category" : "Soldier",
                                            "at" : [ 5, 10 ],
                                            "sleeper" : true,
                                            "damage" : 2,
                                            "attacks" : [ {"style" : "shoot"} ]
                                        }),
                                        victim),
                         100);
}

// Fires the archer's bolt as one that hits these groups, and waits until it is gone.
static void shoot_at(World *world, Groups targets) {
    Entity *bolt = entity_spare(world, stage_entity(world, 1), &BOLT_KIND);
    bolt_fire(world, bolt, (Shot){{7, 10}, {1, 0}, 10, .targets = targets});
    // What it was aimed at is part of the state, so it survives a save.
    Buffer state = {0};
    state_write(world, &state);
    bolt_fire(world, bolt, (Shot){{7, 10}, {1, 0}, 10, .targets = GROUP_NPC});
    cr_assert(state_read(world, &state));
    buffer_free(&state);
    HOLD_UNTIL(world, IDLE, !entity_is_present(bolt), 120);
}

Test(combat, a_bolt_wounds_a_soldier_by_its_own_damage_and_knocks_it_along_its_flight) {
    World *world = range_with(
        JSON({"category" : "Soldier", "at" : [ 10, 10 ], "health" : 5, "sleeper" : true}));
    shoot_at(world, GROUP_ENEMY);
    cr_assert_eq(stage_entity(world, 2)->actor->health, 3);
    cr_assert_eq(stage_soldier(world, 2)->log.changes[0].reason, REASON_STRUCK);
    assert_at(stage_entity(world, 2)->actor->motion.forced_velocity, 10, 0);
}

Test(combat, a_bolt_passes_through_what_is_not_its_target) {
    World *world = range_with(JSON({"category" : "Soldier", "at" : [ 10, 10 ], "sleeper" : true}));
    shoot_at(world, GROUP_PLAYER);
    cr_assert(entity_is_present(stage_entity(world, 2)));
}

Test(combat, a_bolt_cuts_a_bush_only_if_bushes_are_its_target) {
    World *world = range_with(
        JSON({"category" : "Bush", "at" : [ 10, 10 ], "cuttable" : true, "do" : {"give" : "cut"}}));
    shoot_at(world, GROUP_PLAYER);
    cr_assert_eq(stage_flag(world, "cut"), 0);
    shoot_at(world, GROUP_CUTTABLE);
    cr_assert_eq(stage_flag(world, "cut"), 1);
}

Test(combat, a_hit_does_nothing_to_a_plain_wall_or_an_npc) {
    World *world = range_with(
        JSON({"category" : "Static", "at" : [ 10, 10 ]}, {"category" : "NPC", "at" : [ 15, 10 ]}));
    const uint64_t before = state_hash(world);
    hit_deal(world, stage_entity(world, 2), (Hit){.damage = 9});
    hit_deal(world, stage_entity(world, 3), (Hit){.damage = 9});
    cr_assert_eq(state_hash(world), before);
}
