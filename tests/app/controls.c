// Running, choosing, looking and dying.
#include "app/desk.h"

#include "game/stage.h"

SUITE_WITH(playing_by_keys, .init = desk_open, .fini = desk_close);

static void play_armed(const char *objects) {
    desk_play(scratch_format(
        "{\"arpg\": 3, \"items\": {\"coin\": {\"name\": \"coin\"}}, \"objects\": [{\"category\": "
        "\"Link\", "
        "\"at\": [10, 10], \"health\": 3, \"arrows\": \"arrow\", \"bombs\": \"bomb\"}, "
        "{\"category\": \"Zone\", "
        "\"at\": [10, 10], \"do\": {\"give\": [\"arrow*9\", \"bomb*9\", \"coin*12\"]}}%s%s]}",
        *objects ? ", " : "", objects));
    desk_wait_ticks(2);
}

static int count_of(const char *item) {
    return stage_flag(desk_world(), item);
}

Test(playing_by_keys, with_shift_or_alt_down_the_gear_works_and_the_run_goes_on) {
    static const Key KEYS[][3] = {{':', '"', '<'},
                                  {'X', 'C', 'V'},
                                  {KEY_MOD_ALT | 'x', KEY_MOD_ALT | 'c', KEY_MOD_ALT | 'v'}};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        play_armed("");
        desk_type("L");
        for (int key = 0; key < 3; key++) {
            desk_wait_ticks(50);
            desk_press((KeyEvent){.key = KEYS[i][key]});
        }
        desk_wait_ticks(100);
        cr_expect(count_of("arrow") == 8 && count_of("bomb") == 8 && desk.app.seat.keys.running,
                  "%d", i);
        cr_expect_float_eq(test_position(desk_world()).x, 10 + 2.5 * 4 + 2.2, 0.4, "%d", i);
    }
}

Test(playing_by_keys, a_run_slips_through_a_doorway_from_anywhere_in_its_row_and_stops_at_a_wall) {
    static const int RATES[] = {20, 100, 240};
    for (int i = 0; i < 10 * COUNT_OF(RATES); i++) {
        desk.options.tick_rate = RATES[i / 10];
        const double top = 9.01 + i % 10 * 0.109;
        play_armed(scratch_format("{\"category\": \"Static\", \"rect\": {\"x\": 12, \"y\": %g, "
                                  "\"width\": 1, \"height\": 5}},"
                                  "{\"category\": \"Static\", \"rect\": {\"x\": 12, \"y\": %g, "
                                  "\"width\": 1, \"height\": 5}},"
                                  "{\"category\": \"Static\", \"rect\": {\"x\": 16, \"y\": 0, "
                                  "\"width\": 1, \"height\": 20}}",
                                  top - 5, top + 1));
        desk_type("L");
        desk_wait_ticks(250);
        cr_expect(test_position(desk_world()).x > 15.5 && !desk.app.seat.keys.running, "%d", i);
    }
}

Test(playing_by_keys, two_keys_that_are_let_go_nearly_together_leave_the_player_facing_diagonally) {
    desk_configure("[input]\nmode = release\n");
    play_armed("");
    desk_type("wd");
    desk_wait_ticks(20);
    desk_press((KeyEvent){.key = 'w', .physical = 'w', .phase = KEY_RELEASED});
    desk_wait_ticks(3);
    desk_press((KeyEvent){.key = 'd', .physical = 'd', .phase = KEY_RELEASED});
    desk_wait_ticks(20);
    cr_assert_eq(test_player(desk_world())->entity->actor->facing, FACING_UP_RIGHT);
}

static const char SHOP[] = JSON({
    "category" : "NPC",
    "at" : [ 10, 11 ],
    "fixed" : true,
    "dialog" : [ {
        "text" : "Wares!",
        "shop" : true,
        "options" : [
            {
                "text" : "Hat",
                "when" : "!hat",
                "do" : {"take" : "coin*2", "give" : "hat", "say" : "It suits you."}
            },
            {"text" : "Tea", "do" : {"take" : "coin", "heal" : 1}},
            {"text" : "Arrows", "do" : {"take" : "coin*6", "give" : "arrow*5"}},
            {"text" : "Goodbye"}
        ]
    } ]
});

static void wait_in_menu(int ticks) {
    for (; ticks > 0; ticks--) {
        desk_wait_ticks(1);
        screens_update(&desk.app, clock_read(&desk.app.clock));
        screens_draw(&desk.app);
    }
}

static void open_shop(void) {
    play_armed(SHOP);
    desk_type("e");
    wait_in_menu(1);
    cr_assert(desk_shows("coin ×12"));
}

Test(playing_by_keys, a_second_tap_chooses_nothing_and_a_later_press_does) {
    open_shop();
    for (int taps = 0; taps < 4; taps++) {
        wait_in_menu(25);
        desk_type("e");
    }
    wait_in_menu(60);
    cr_assert(desk_shows("coin ×12"));
    desk_type("e");
    wait_in_menu(15);
    cr_assert(desk_shows("coin ×10"));
}

Test(playing_by_keys, a_held_key_chooses_nothing_however_late_its_repeats_begin) {
    static const int DELAYS[] = {25, 50, 66, 100};
    for (int i = 0; i < COUNT_OF(DELAYS); i++) {
        open_shop();
        for (int repeat = 0; repeat < 30; repeat++) {
            wait_in_menu(repeat ? 4 : DELAYS[i]);
            desk_type("e");
        }
        wait_in_menu(50);
        cr_expect(desk_shows("coin ×12"), "%d", DELAYS[i]);
    }
}

Test(playing_by_keys, a_shop_stays_open_keeps_its_numbers_and_says_why_it_refuses) {
    open_shop();
    desk_type("1");
    cr_assert(desk_shows("1. Hat – sold out") && desk_shows("It suits you."));
    desk_type("32");
    cr_assert(desk_shows("2. Tea – your hearts are full") &&
              desk_shows("3. Arrows – you need 2 more"));
    desk_type("34");
    cr_assert(!desk_shows("Wares!") && count_of("coin") == 4 && count_of("arrow") == 14, "%s",
              desk_screen());
}

Test(playing_by_keys, the_look_key_stops_time_and_names_and_explains_what_is_in_sight) {
    play_armed(JSON({
        "category" : "Soldier",
        "at" : [ 20, 10 ],
        "title" : "sentry",
        "armor" : true,
        "attacks" : [ {"style" : "spin"} ]
    },
                    {"category" : "Door", "at" : [ 14, 14 ], "key" : "coin"},
                    {"category" : "Static", "at" : [ 4, 14 ], "cracked" : true},
                    {"category" : "NPC", "at" : [ 90, 10 ], "title" : "hermit"}));
    desk_type("q");
    const int64_t tick = desk_world()->tick;
    desk_wait_ticks(10);
    cr_assert_eq(desk_world()->tick, tick);
    cr_assert(desk_shows("sentry") && desk_shows("chasing") && desk_shows("It strikes all round") &&
                  desk_shows("door"),
              "%s", desk_screen());
    cr_assert(!desk_shows("hermit") && !desk_shows("cracked"));
    desk_type("j");
    cr_assert(desk_shows("door: It is locked."));
    desk_type("q");
    desk_wait_ticks(10);
    cr_assert_gt(desk_world()->tick, tick);
}

Test(playing_by_keys, a_fall_shows_the_spot_the_last_three_hits_and_what_was_carried) {
    play_armed(JSON({"category" : "Soldier", "at" : [ 12, 10 ], "title" : "ogre", "damage" : 1}));
    wait_in_menu(800);
    cr_assert(desk_shows("You have fallen") && desk_shows("@") && desk_shows("Carried: coin ×12"),
              "%s", desk_screen());
    cr_assert(desk_shows("-1 ♥  an ogre's lunge  ") && desk_shows("an ogre's lunge, 2 s earlier") &&
              desk_shows("an ogre's lunge, 4 s earlier"));
}

Test(playing_by_keys, arpg_ini_is_told_of_a_clash_with_running_and_of_the_name_that_was_meant) {
    assert_contains(desk_configure("[keys]\nmap = J\n"), "J is already the key for running down");
    assert_contains(desk_configure("[keys]\nsword = f\n"), "did you mean \"attack\"?");
    assert_contains(desk_configure("[keys]\ntalk = f\n"), "did you mean \"interact\"?");
    cr_assert_str_eq(desk_configure("[keys]\ndash = f\n"), "");
}

Test(playing_by_keys, in_a_shop_each_of_several_quick_taps_buys_and_a_held_key_buys_once) {
    play_armed(JSON({
        "category" : "NPC",
        "at" : [ 10, 11 ],
        "dialog" : [ {
            "text" : "Pie?",
            "shop" : true,
            "options" : [ {"text" : "Pie", "do" : {"take" : "coin*1", "give" : "pie"}} ]
        } ]
    }));
    desk_type("e");
    for (int taps = 0; taps < 4; taps++) {
        wait_in_menu(25);
        desk_type("1");
    }
    wait_in_menu(200);
    cr_assert(desk_shows("coin ×8"), "%s", desk_screen());
    for (int repeat = 0; repeat < 20; repeat++) {
        desk_type("1");
        wait_in_menu(repeat ? 4 : 50);
    }
    wait_in_menu(50);
    cr_assert(desk_shows("coin ×7"), "%s", desk_screen());
}
