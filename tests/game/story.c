// Flags, items, doors, switches, goals and dialog.
#include "arpg/game/actors/link.h"
#include "arpg/game/state.h"
#include "arpg/game/story/dialog.h"
#include "game/stage.h"

SUITE(story);
SUITE(dialog);

Test(story, a_condition_counts_flags_which_stay_between_zero_and_the_ceiling) {
    Flags flags = {0};
    const Requirement five = {.flag = 0, .count = 5};
    const Requirement both[] = {five, {.flag = 0, .count = 6, .negated = true}};
    flags_apply(&flags, &(Effect){.take = {&five, 1}, .give = {&five, 1}});
    cr_assert(requirements_met((Requirements){both, 2}, &flags));
    for (int i = 0; i < MAX_FLAG_COUNT; i++)
        flags_apply(&flags, &(Effect){.give = {&five, 1}});
    cr_assert_eq(flags.counts[0], MAX_FLAG_COUNT);
    cr_assert_not(requirements_met((Requirements){both, 2}, &flags));
}

Test(story, an_item_is_taken_once_and_does_what_its_kind_says) {
    World *world = stage_level(
        JSON({
            "arpg" : 1,
            "items" :
                {"gem" : {"damage" : 2, "light" : 7, "do" : {"hearts" : 1, "say" : "A gem!"}}},
            "goals" : [ {"when" : "!gem", "text" : "Find it"}, {"text" : "Go home"} ],
            "objects" : [
                {"category" : "Link", "at" : [ 5, 5 ], "health" : 3},
                {"category" : "Item", "at" : [ 7, 5 ], "item" : "gem"}
            ]
        }),
        100);
    cr_assert_str_eq(story_goal(world, test_player(world))->text, "Find it");
    test_hold(world, RIGHT, 100);
    cr_assert_eq(stage_flag(world, "gem"), 1);
    cr_assert(test_player(world)->hearts == 4 && stage_link(world)->health == 4);
    cr_assert_eq(player_sword_damage(test_player(world), world->level), 3);
    assert_near(player_light(test_player(world), world->level), 7);
    cr_assert_str_eq(stage_message(world), "A gem!");
    cr_assert_str_eq(story_goal(world, test_player(world))->text, "Go home");
}

Test(story, healing_stops_at_full_health) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ], "health" : 3},
                         {"category" : "Item", "at" : [ 5, 5 ], "do" : {"heal" : 5}});
    stage_link(world)->health = 1;
    test_hold(world, IDLE, 1);
    cr_assert_eq(stage_link(world)->health, 3);
}

Test(story, a_door_says_it_is_locked_until_link_brings_its_key) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]},
                         {"category" : "Door", "at" : [ 7, 5 ], "key" : "brass"},
                         {"category" : "Item", "at" : [ 3, 5 ], "item" : "brass"});
    test_hold(world, RIGHT, 100);
    assert_at(test_position(world), 6.1, 5);
    cr_assert_str_eq(stage_message(world), "It is locked.");
    cr_assert_str_empty(test_player(world)->journal.messages[1].text,
                        "it is not said again and again");
    test_hold(world, LEFT, 100);
    test_hold(world, RIGHT, 200);
    cr_assert_gt(test_position(world).x, 9);
}

Test(story, a_cut_bush_leaves_its_drop_and_frees_its_cells) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]},
              {"category" : "Bush", "at" : [ 5, 6.1 ], "cuttable" : true, "drops" : "coin"});
    const GridCell cell = nav_grid_cell_at(&world->navigator.grid, stage_position(world, 1));
    cr_assert_not(nav_grid_is_free(&world->navigator.grid, cell));
    test_hold(world, ATTACK, 1);
    cr_assert(nav_grid_is_free(&world->navigator.grid, cell));
    test_hold(world, DOWN, 30);
    cr_assert_eq(stage_flag(world, "coin"), 1);
}

Test(story, a_switch_acts_once_or_on_each_new_contact_and_only_for_link) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]},
              {"category" : "Switch", "at" : [ 7, 5 ], "do" : {"give" : "once"}},
              {"category" : "Switch", "at" : [ 7, 5 ], "do" : {"give" : "each"}, "repeats" : true},
              {"category" : "Switch", "at" : [ 7, 9 ], "do" : {"give" : "never"}},
              {"category" : "NPC", "at" : [ 7, 9 ]});
    test_hold(world, RIGHT, 100);
    test_hold(world, LEFT, 100);
    cr_assert_eq(stage_flag(world, "once"), 1);
    cr_assert_eq(stage_flag(world, "each"), 2);
    cr_assert_eq(stage_flag(world, "never"), 0);
}

Test(story, bodies_come_and_go_with_their_conditions_but_the_destroyed_stay_away) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]},
                         {"category" : "Static", "at" : [ 9, 9 ], "when" : "!on"},
                         {"category" : "NPC", "at" : [ 19, 9 ], "when" : "on"},
                         {"category" : "Item", "at" : [ 5, 5 ], "when" : "!on", "item" : "coin"},
                         {"category" : "Switch", "at" : [ 7, 5 ], "do" : {"give" : "on"}},
                         {"category" : "Switch", "at" : [ 11, 5 ], "do" : {"take" : "on"}});
    cr_assert(entity_is_present(stage_entity(world, 1)) &&
              !entity_is_present(stage_entity(world, 2)));
    test_hold(world, RIGHT, 50);
    cr_assert(!entity_is_present(stage_entity(world, 1)) &&
              entity_is_present(stage_entity(world, 2)));
    test_hold(world, RIGHT, 100);
    cr_assert(entity_is_present(stage_entity(world, 1)) &&
              !entity_is_present(stage_entity(world, 2)));
    cr_assert_not(entity_is_present(stage_entity(world, 3)));
}

Test(story, winning_stops_the_world_for_good) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]},
                         {"category" : "Zone", "at" : [ 7, 5 ], "do" : {"win" : true}});
    test_hold(world, (Command){.dx = 1, .retry = true}, 200);
    cr_assert_eq(world->outcome, OUTCOME_WON);
    cr_assert_lt(test_position(world).x, 6.2);
}

Test(story, a_fixed_npc_cannot_be_pushed) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]},
                         {"category" : "NPC", "at" : [ 7, 5 ], "fixed" : true});
    test_hold(world, RIGHT, 100);
    assert_at(stage_position(world, 0), 6.1, 5);
    assert_at(stage_position(world, 1), 7, 5);
}

Test(story, the_journal_remembers_where_link_has_been) {
    World *world = STAGE({"category" : "Link", "at" : [ 5, 5 ]});
    cr_assert_not(journal_has_seen(&test_player(world)->journal, (Vec){50, 5}));
    test_hold(world, RIGHT, 1000);
    cr_assert(journal_has_seen(&test_player(world)->journal, (Vec){50, 5}));
    cr_assert(journal_has_seen(&test_player(world)->journal, (Vec){1, 5}));
}

static World *shop(void) {
    return STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {
        "category" : "NPC",
        "at" : [ 5, 6.6 ],
        "dialog" : [
            {"when" : "lamp", "text" : "Sold out."}, {
                "text" : "Yes?",
                "options" : [
                    {"text" : "Buy", "when" : "coin", "do" : {"take" : "coin", "give" : "lamp"}},
                    {"text" : "Beg", "goto" : "alms"}
                ]
            },
            {"id" : "alms", "text" : "Here.", "do" : {"give" : "coin"}}
        ]
    });
}

Test(dialog, the_player_talks_to_the_npc_that_the_player_faces_within_a_unit) {
    World *world = shop();
    cr_assert_eq(link_listener(world, test_player(world), FACING_DOWN, &world->physics.nearby),
                 stage_entity(world, 1));
    cr_assert_eq(link_listener(world, test_player(world), FACING_UP, &world->physics.nearby), NULL);
    stage_put(world, 0, (Vec){5, 4.9});
    cr_assert_eq(link_listener(world, test_player(world), FACING_DOWN, &world->physics.nearby),
                 NULL);
}

Test(dialog, answers_count_among_the_options_on_offer_and_none_just_closes_it) {
    World *world = shop();
    const Command first_answer = {
        .interact = true, .choice_count = 1, .choices = (const uint8_t[]){1}};
    test_hold(world, (Command){.interact = true}, 1);
    test_hold(world,
              (Command){.interact = true, .choice_count = 1, .choices = (const uint8_t[]){2}}, 1);
    cr_assert_eq(stage_flag(world, "coin"), 0);
    test_hold(world, first_answer, 1);
    cr_assert_eq(stage_flag(world, "coin"), 1);
    test_hold(world, first_answer, 2);
    cr_assert(stage_flag(world, "coin") == 0 && stage_flag(world, "lamp") == 1);

    Dialog dialog;
    dialog_open(&dialog, npc_dialog(stage_entity(world, 1)), world, test_player(world));
    cr_assert_str_eq(dialog.page->text, "Sold out.");
}

Test(dialog, a_screen_can_walk_through_a_dialog_without_changing_the_world) {
    World *world = shop();
    const uint64_t before = state_hash(world);
    Dialog dialog;
    dialog_open(&dialog, npc_dialog(stage_entity(world, 1)), world, test_player(world));
    dialog_choose(&dialog, 1);
    cr_assert_str_eq(dialog.page->text, "Here.");
    dialog_choose(&dialog, 1);
    cr_assert_null(dialog.page);
    cr_assert_eq(state_hash(world), before);
}

Test(dialog, an_npc_without_words_of_its_own_still_has_options) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]}, {"category" : "NPC", "at" : [ 5, 6.6 ]});
    Dialog dialog;
    const DialogOption *options[MAX_OPTIONS];
    dialog_open(&dialog, npc_dialog(stage_entity(world, 1)), world, test_player(world));
    cr_assert_eq(dialog_options(&dialog, options), 2);
}

Test(story, an_item_belongs_to_the_player_and_any_other_flag_to_the_world) {
    World *world =
        STAGE({"category" : "Link", "at" : [ 5, 5 ]},
              {"category" : "Item", "at" : [ 5, 5 ], "item" : "gem", "do" : {"give" : "alarm"}});
    test_hold(world, IDLE, 1);
    const int gem = level_find_flag(world->level, "gem");
    const int alarm = level_find_flag(world->level, "alarm");
    const Flags *inventory = &test_player(world)->inventory;
    cr_assert(inventory->counts[gem] && !inventory->counts[alarm]);
    cr_assert(!world->flags.counts[gem] && world->flags.counts[alarm]);
}

Test(story, the_score_counts_time_hits_and_a_bonus) {
    World *world =
        stage_format_3("\"scoring\": {\"par\": 100, \"second\": 2, \"hit\": 25, \"bonus\": 50}, "
                       "\"items\": {\"gem\": {\"points\": 100, \"most\": 2}},",
                       JSON({"category" : "Zone", "at" : [ 12, 10 ], "do" : {"win" : true}}));
    stage_give(world, "gem", 5);
    test_player(world)->tally.hits = 2;
    test_hold(world, IDLE, 1000);
    cr_assert_eq(story_score(world), 225);
    HOLD_UNTIL(world, RIGHT, world->outcome == OUTCOME_WON, 99);
    cr_assert_eq(story_score(world), (200 - 50 + 2 * 90) * 3 / 2);
}
