// The stack of screens, and time as the loop gives it to them.
#include "app/desk.h"
#include "arpg/game/story/story.h"

SUITE_WITH(screens, .init = desk_open, .fini = desk_close);

static const char FIELD[] =
    JSON({"objects" : [ {"category" : "Link", "rect" : {"x" : 9, "y" : 9}} ]});

static int depth(void) {
    int count = 0;
    for (const Screen *screen = desk.app.screens.top; screen; screen = screen->below)
        count++;
    return count;
}

Test(screens, going_back_retraces_each_screen_that_was_opened) {
    desk_play(FIELD);
    desk_type("pjjjj\r\r");
    cr_assert(desk_shows("Press the key") && !desk_shows("Paused"));
    desk_type("\033");
    cr_assert(desk_shows("walk down"));
    desk_type("\033");
    cr_assert(desk_shows("Paused"));
    desk_type("\033");
    cr_assert(!desk_shows("Paused") && depth() == 2);
}

Test(screens, the_help_goes_back_to_whichever_screen_opened_it) {
    desk_type("?");
    cr_assert(desk_shows("Input mode"));
    desk_type("?");
    cr_assert(desk_shows("New game"));
    desk_play(FIELD);
    desk_type("p??");
    cr_assert(desk_shows("Paused"));
    desk_type("p??");
    cr_assert_eq(depth(), 2);
}

Test(screens, the_keys_screen_keeps_its_row_while_a_key_is_captured) {
    desk_type("jjjjjjj\rjj\rx\r");
    cr_assert(desk_shows("Press the key for \"walk left\""));
    assert_contains(scratch_read(desk.options.config)->data, "left = Left, x, h, 4");
}

Test(screens, leaving_a_lesson_closes_every_screen_above_the_title) {
    desk_type("jjjjjj\r\r");
    cr_assert(desk_shows("Debug") && depth() == 3);
    desk_type("pkk\r");
    cr_assert(desk_shows("New game") && depth() == 1);
    cr_assert_null(desk.app.match.run);
}

Test(screens, a_lesson_stops_after_its_first_tick_and_says_which_key_starts_it) {
    desk_type("jjjjjj\rjj\r");
    desk_wait_ticks(50);
    cr_assert_eq(desk_world()->tick, 1);
    assert_contains(desk_screen(), "Time is stopped. Press f to start it.");
    assert_contains(desk_screen(), "state    chasing"); // so there is a search to look at
    desk_type("I");
    assert_contains(desk_screen(), "Press f to start it.");
    desk_type("f");
    desk_wait_ticks(50);
    cr_assert_geq(desk_world()->tick, 50);
    assert_lacks(desk_screen(), "stopped");
}

Test(screens, a_lesson_runs_on_if_its_pane_is_shut) {
    desk_type("jjjjjj\r\r\t");
    desk_wait_ticks(50);
    cr_assert_geq(desk_world()->tick, 50);
}

Test(screens, a_new_quest_asks_before_it_replaces_the_saved_one) {
    desk_type("\rd");
    desk_wait_ticks(20);
    desk_type("pkk\rk\r");
    cr_assert(desk_shows("Replace it"));
    desk_type("\rj\r");
    cr_assert(desk_shows("Paused") && desk_world()->tick == 20);
}

Test(screens, time_passes_only_while_play_is_on_top_and_is_not_made_up_afterwards) {
    desk_play(FIELD);
    desk_wait_ticks(10);
    desk_type("i");
    desk_wait_ticks(10);
    desk_type("i");
    desk_wait_ticks(10);
    cr_assert_eq(desk_world()->tick, 20);
}

Test(screens, a_game_is_saved_by_itself_after_thirty_seconds_of_play) {
    desk_play(FIELD);
    desk_wait_ticks(2999);
    cr_assert_not(save_slot_is_used(&desk.app.match.slot));
    desk_wait_ticks(1);
    cr_assert(save_slot_is_used(&desk.app.match.slot));
}

static const char SHOP[] = JSON({
    "arpg" : 1,
    "items" : {"lamp" : {"name" : "Brass lamp"}},
    "objects" : [
        {"category" : "Link", "at" : [ 5, 5 ]},
        {"category" : "Static", "at" : [ 9, 9 ], "when" : "!told"}, {
            "category" : "NPC",
            "at" : [ 5, 6.6 ],
            "dialog" : [ {"text" : "Take it.", "do" : {"give" : [ "lamp", "told" ]}} ]
        }
    ]
});

static void talk(void) {
    desk_play(SHOP);
    desk_type("e");
    desk_wait_ticks(5);
    cr_assert(desk_shows("Take it.") && desk_world()->tick == 0);
}

Test(screens, quitting_in_a_dialog_keeps_what_has_been_said) {
    talk();
    screens_notify(&desk.app, SCREEN_QUITTING);
    cr_assert_eq(seat_player(&desk.app.seat)->inventory.counts[0], 1);
}

// The same flags, met in another order and so numbered differently.
static const char SHOP_EDITED[] = JSON({
    "arpg" : 1,
    "items" : {"rope" : {"name" : "Rope"}, "lamp" : {"name" : "Polished lamp"}},
    "objects" : [
        {"category" : "Link", "at" : [ 5, 5 ]},
        {"category" : "Static", "at" : [ 9, 9 ], "when" : "!told"},
        {"category" : "Zone", "at" : [ 20, 20 ], "do" : {"give" : "told"}}
    ]
});

Test(screens, flags_and_items_survive_a_reload_of_the_level) {
    talk();
    desk_type("\r");
    scratch_write("level.json", SHOP_EDITED);
    screens_notify(&desk.app, SCREEN_CHECK_FILES);
    cr_assert(desk_shows("Reloaded level.json"));
    const World *world = desk_world();
    cr_assert_eq(world->flags.counts[level_find_flag(world->level, "told")], 1);
    cr_assert_not(entity_is_present(world_peek(world, 1)), "the wall follows its flag at once");
    desk_type("i");
    cr_assert(desk_shows("Polished lamp") && !desk_shows("Rope"));
}

Test(screens, a_level_is_not_reloaded_under_an_open_dialog) {
    talk();
    scratch_write("level.json", SHOP_EDITED);
    screens_notify(&desk.app, SCREEN_CHECK_FILES);
    cr_assert(desk_shows("Take it.") && !desk_shows("Reloaded"));
}
