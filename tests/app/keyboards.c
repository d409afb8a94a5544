// Keyboards other than the author's: no key fails in silence.
#include "app/desk.h"
#include "arpg/base/text.h"
#include "support/command.h"

#include <stdlib.h>
#include <unistd.h>

SUITE_WITH(keyboards, .init = desk_open, .fini = desk_close);

static const char FIELD[] =
    JSON({"objects" : [ {"category" : "Link", "rect" : {"x" : 9, "y" : 9}} ]});

static const Keymap *keymap(void) {
    return &desk.app.config.settings.keymap;
}

static const char *ini(void) {
    return scratch_read(desk.options.config)->data;
}

// With the pane shut, and with it open.
static void assert_runs(KeyEvent event, Action way) {
    desk_play(FIELD);
    for (int open = 0; open <= 1; open++) {
        seat_set_pane(&desk.app.seat, open);
        held_keys_stop(&desk.app.seat.keys);
        desk_press(event);
        const HeldKeys *keys = &desk.app.seat.keys;
        cr_assert(keys->running && keys->heading.dx == heading_of(way).dx &&
                      keys->heading.dy == heading_of(way).dy && !desk.app.done,
                  "key %x, pane %d", event.key, open);
    }
}

Test(keyboards, on_azerty_running_left_runs_and_the_actions_that_lost_their_keys_are_named) {
    const char *warnings = desk_configure("[keys]\nup = z\nleft = q\ndown = s\nright = d\n");
    assert_contains(warnings, "arpg.ini:2:6: warning: zoom has no key, since up takes z");
    assert_contains(warnings, "arpg.ini:3:8: warning: quit has no key, since left takes Q");
    assert_runs((KeyEvent){.key = 'Q'}, ACTION_LEFT);
}

Test(keyboards, on_esdf_the_panes_keys_give_way_to_running_and_only_the_pane_names_them) {
    const char *warnings =
        desk_configure("[keys]\nup = e\nleft = s\ndown = d\nright = f\nattack = a\ninteract = r\n");
    cr_assert_str_eq(warnings, "");
    desk_play(FIELD);
    desk_type("\t");
    cr_assert(desk_shows("none for path, search, follow, freeze."));
    desk_type("\t");
    assert_runs((KeyEvent){.key = 'E'}, ACTION_UP);
    desk_configure(ARPG("config", "--config", desk.options.config).output);
    assert_runs((KeyEvent){.key = 'E'}, ACTION_UP);
}

Test(keyboards, a_direction_that_is_no_latin_letter_runs_too) {
    desk_configure("[keys]\nup = ц\nleft = Comma\nright = Semicolon\ndown = 2\nup_left = F5\n");
    assert_runs((KeyEvent){.key = U'Ц'}, ACTION_UP);
    assert_runs((KeyEvent){.key = '<'}, ACTION_LEFT);
    assert_runs((KeyEvent){.key = ':'}, ACTION_RIGHT);
    assert_runs((KeyEvent){.key = '@'}, ACTION_DOWN);
    assert_runs((KeyEvent){.key = KEY_MOD_SHIFT | (KEY_NAMED_F1 + 4)}, ACTION_UP_LEFT);
    assert_runs((KeyEvent){.key = '9', .unshifted = '9'}, ACTION_UP_RIGHT); // the keypad, in kitty
    assert_runs((KeyEvent){.key = '?', .unshifted = ','}, ACTION_LEFT);     // a French keyboard
}

Test(keyboards, alt_runs_where_the_terminal_cannot_send_shift) {
    assert_runs((KeyEvent){.key = KEY_MOD_ALT | KEY_NAMED_LEFT, .may_be_escape = true},
                ACTION_LEFT);
    desk_type("\t?");
    cr_assert(desk_shows("Shift+w/a/s/d"));
}

Test(keyboards, a_shifted_key_that_the_player_has_bound_wins_with_a_warning) {
    assert_contains(desk_configure("[keys]\nquit = Q\nleft = q\n"),
                    "is already the key for running");
    desk_play(FIELD);
    desk_type("Q");
    cr_assert(desk.app.done);
}

Test(keyboards, a_swing_with_shift_still_down_does_not_quit) {
    desk_configure("[keys]\nattack = q\n");
    desk_play(FIELD);
    desk_type("Q");
    cr_assert(!desk.app.done && desk.app.seat.command.attack);
}

Test(keyboards, a_key_that_most_terminals_send_as_another_gets_a_warning) {
    static const char *const PAIRS[][2] = {
        {"Ctrl+h", "Backspace"},  {"Ctrl+i", "Tab"}, {"Ctrl+m", "Enter"}, {"Ctrl+[", "Escape"},
        {"Shift+Enter", "Enter"}, {"Ctrl+1", "1"},   {"Alt+[", "Up"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++)
        assert_contains(desk_configure(scratch_format("[keys]\nmap = %s\n", PAIRS[i][0])),
                        scratch_format("cannot tell %s from %s;", PAIRS[i][0], PAIRS[i][1]));
    cr_assert_str_empty(
        desk_configure("[keys]\nmap = Ctrl+g Alt+Space Shift+Tab Ctrl+Up\nzoom = none\n"));
}

Test(keyboards, alt_space_fires_if_it_is_bound_and_is_escape_and_space_if_not) {
    const KeyEvent chord = {.key = KEY_MOD_ALT | ' ', .may_be_escape = true};
    desk_play(FIELD);
    desk_type("p");
    desk_press(chord);
    cr_assert(!desk_shows("Paused") && desk.app.seat.command.attack);
    desk_configure("[keys]\ninventory = Alt+Space\n");
    desk_press(chord);
    cr_assert(desk_shows("You carry nothing"));
}

Test(keyboards, with_caps_lock_on_the_letters_still_work) {
    desk_play(FIELD);
    desk_type("I");
    cr_assert(desk_shows("You carry nothing"));
    desk_type("IPJJE");
    cr_assert(desk_shows("where to go"));
}

Test(keyboards, a_letter_that_means_nothing_gets_a_notice_until_the_next_key) {
    desk_type("ц");
    cr_assert(desk_shows("The key ц does nothing. Is the keyboard on another layout?"));
    desk_type("j");
    cr_assert_not(desk_shows("does nothing"));
    desk_play(FIELD);
    desk_type("g");
    cr_assert(desk_shows("until Tab opens the debug pane"));
    desk_type("\tg");
    cr_assert_not(desk_shows("does nothing"));
}

Test(keyboards, a_keys_character_comes_before_its_place) {
    desk_configure("[keys]\nmap = ü\n");
    desk_play(FIELD);
    desk_type("\t");
    desk_press((KeyEvent){.key = U'ü', .latin = '['});
    cr_assert(desk_shows("where to go"));
}

Test(keyboards, the_keypad_moves_in_menus_whatever_walks) {
    desk_configure("[keys]\nup = F5\ndown = F6\n");
    desk_type("22222228\r");
    cr_assert(desk_shows("Small levels"));
    desk_type("q188\r");
    cr_assert(desk_shows("walk up"));
}

Test(keyboards, each_preset_leaves_no_action_without_a_key_and_each_direction_runs) {
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        cr_assert_str_empty(
            desk_configure(scratch_format("[input]\npreset = %s\n", PRESET_NAMES[preset])));
        for (Action action = 0; action < ACTION_COUNT; action++) {
            const Binding *binding = &keymap()->bindings[action];
            cr_assert_gt(binding->count, 0);
            for (int i = 0; i < binding->count; i++) {
                const Key key = binding->keys[i];
                cr_assert_eq(keymap_find(keymap(), ACTIONS[action].section, key), action);
                cr_assert(ACTIONS[action].section != KEYS_GAME ||
                          keymap_find(keymap(), KEYS_DEBUG, key) == ACTION_NONE);
                if (action_is_direction(action) && key < 0x80 &&
                    (key == ',' || text_is_letter(key)))
                    assert_runs((KeyEvent){.key = key == ',' ? '<' : text_capital(key)}, action);
            }
        }
    }
}

Test(keyboards, a_binding_changes_the_preset_even_from_above_it) {
    desk_configure("[keys]\nmap = F5\n[input]\npreset = azerty\n");
    cr_assert_eq(keymap_find(keymap(), KEYS_GAME, KEY_NAMED_F1 + 4), ACTION_MAP);
    cr_assert_eq(keymap_find(keymap(), KEYS_GAME, 'z'), ACTION_UP);
}

Test(keyboards, the_keys_screen_chooses_a_preset_and_loses_no_line_of_the_players) {
    desk_configure("[keys]\nup = i ; mine\n");
    desk_type("jjjjjjj\rk\rj\r\r");
    cr_assert_str_eq(ini(), "[keys]\n;up = i ; mine\n\n[input]\npreset = azerty\n");
    cr_assert(desk_shows("Up, z, k, 8"));
}

Test(keyboards, the_keys_screen_changes_one_key_and_keeps_the_others) {
    desk_type("jjjjjjj\r\ri");
    assert_contains(ini(), "up = Up, i, k, 8\n");
    cr_assert(desk_shows("\"inventory\" now has no key"));
    desk_type("l\rx");
    assert_contains(ini(), "up = Up, i, x, 8\n");
    desk_type("-+w");
    assert_contains(ini(), "up = Up, i, 8, w\n");
}

Test(keyboards, an_option_with_one_dash_is_named_as_it_was_typed) {
    assert_contains(ARPG("-debug").errors, "unknown option -debug; did you mean --debug?");
    assert_contains(ARPG("a.json", "--seed", "-1x").errors, "--seed cannot be");
    assert_contains(ARPG("a.json", "--seed", "1", "-xy").errors, "unknown option -xy");
}

Test(keyboards, xdg_config_dirs_are_searched_in_order_after_the_users_own) {
    unlink(desk.options.config);
    scratch_write("second/arpg/arpg.ini", "[display]\nfps = 22\n");
    scratch_write("third/arpg/arpg.ini", "[display]\nfps = 33\n");
    setenv("XDG_CONFIG_DIRS",
           scratch_format("third:%s:%s:%s", scratch_path("first"), scratch_path("second"),
                          scratch_path("third")),
           1);
    assert_contains(ARPG("config").output, "fps = 22");
    scratch_write(".config/arpg/arpg.ini", "[display]\nfps = 11\n");
    assert_contains(ARPG("config").output, "fps = 11");
}

Test(keyboards, keys_that_are_held_with_shift_combine_and_outlast_a_swing) {
    desk_configure("[input]\nmode = release\n");
    desk_play(FIELD);
    desk_type("DS ");
    const Heading heading = held_keys_take(&desk.app.seat.keys, 2);
    cr_assert(heading.dx == 1 && heading.dy == 1);
}

Test(keyboards, the_players_own_letters_win_in_menus) {
    desk_configure("[keys]\nup = e\ndown = d\ninteract = r\n");
    desk_type("ddddddder");
    cr_assert(desk_shows("Small levels"));
}

Test(keyboards, a_second_try_on_the_keys_screen_changes_the_same_key) {
    desk_type("jjjjjjj\r\r\t\r");
    cr_assert(desk_shows("in place of Tab"));
    desk_type("x");
    assert_contains(ini(), "up = Up, x, k, 8\n");
}

Test(keyboards, a_key_of_the_pane_that_hides_an_actions_only_one_gets_a_warning) {
    assert_contains(desk_configure("[keys.debug]\ngrid = Tab\n"),
                    "debug has no key while the pane is open");
}

Test(keyboards, the_game_names_every_action_that_has_no_key) {
    desk_configure("[keys]\nup = z\nleft = q\n");
    app_notice_lost_keys(&desk.app);
    cr_assert(desk_shows("No key for zoom, quit."));
}
