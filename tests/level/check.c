#include "arpg/level/check.h"

#include "game/stage.h"

SUITE(check);

// Link is left of a wall across the whole world, which has these further keys.
// Each fault is given as its kind (w for in a wall, r for out of reach) and its object's id.
static const char *faults_of(const char *wall_keys, const char *objects) {
    const World *world = stage_at_rate(
        scratch_format("{\"category\": \"Link\", \"at\": [5, 5]}, {\"category\": \"Static\", %s "
                       "\"rect\": {\"x\": 10, \"y\": 0, \"width\": 0.1, \"height\": 40}}, %s",
                       wall_keys, objects),
        100);
    FaultArray faults = {0};
    check_find_faults(world->level, &faults);
    const char *text = "";
    ARRAY_EACH (const Fault, fault, &faults)
        text = scratch_format("%s%c%d", text, "wropgs"[fault->kind], fault -> spec -> id);
    array_free(&faults);
    return text;
}

#define PRIZE JSON({"category" : "Item", "at" : [ 20, 5 ], "item" : "prize"})

Test(check, what_lies_behind_even_a_thin_wall_is_out_of_reach) {
    cr_assert_str_eq(faults_of("", PRIZE "," JSON({"category" : "NPC", "at" : [ 7, 30 ]})), "r2");
}

Test(check, an_actor_that_starts_in_a_wall_is_found_but_one_that_touches_it_is_not) {
    cr_assert_str_eq(faults_of("", JSON({"category" : "Soldier", "at" : [ 9.6, 5 ]},
                                        {"category" : "Soldier", "at" : [ 9.7, 9 ]})),
                     "w3");
}

Test(check, a_wall_that_can_be_cut_is_no_obstacle) {
    cr_assert_str_eq(faults_of("\"cuttable\": true,", PRIZE), "");
}

Test(check, a_door_opens_only_if_its_key_is_on_the_near_side) {
    const char *door = "\"key\": \"prize\",";
    cr_assert_str_eq(faults_of(door, PRIZE), "r2");
    cr_assert_str_eq(
        faults_of(door,
                  PRIZE "," JSON({"category" : "Soldier", "at" : [ 5, 9 ], "drops" : "prize"})),
        "");
}

Test(check, a_gate_opens_by_a_chain_of_talk_and_switches) {
    const char *objects = PRIZE "," JSON(
        {"category" : "Switch", "at" : [ 5, 9 ], "when" : "told", "do" : {"give" : "open"}}, {
            "category" : "NPC",
            "at" : [ 5, 19 ],
            "dialog" : [ {"text" : "Go.", "do" : {"give" : "told"}} ]
        });
    cr_assert_str_eq(faults_of("\"when\": \"!open\",", objects), "");
}

Test(check, portals_lead_past_walls) {
    cr_assert_str_eq(
        faults_of("", PRIZE "," JSON({"category" : "Portal", "name" : "a", "at" : [ 5, 9 ]},
                                     {"category" : "Portal", "name" : "a", "at" : [ 50, 9 ]})),
        "");
}
