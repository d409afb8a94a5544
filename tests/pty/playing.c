#include "arpg/term/tty.h"
#include "pty/yard.h"

SUITE(playing);

Test(playing, the_title_menu_starts_the_quest) {
    PLAY_AT((Seat){0}, "--seed", "1");
    user_await("New game");
    user_ask("\r", "sword");
    cr_assert(user_sees("@"));
    user_leave();
}

Test(playing, a_shifted_direction_runs_until_the_wall) {
    yard_enter((Seat){0});
    user_ask("D", "East end.");
    yard_linger();
    user_leave();
    const char *after_run = strchr(strstr(yard_recording(), " right\n"), '\n') + 1;
    cr_assert_neq(strchr(after_run, '\n')[1], '\0', "no later line lets the direction go");
}

Test(playing, repeats_walk_and_the_diagonal_keys_go_aslant) {
    yard_enter((Seat){0});
    AWAIT((user_type("u"), user_sees("Far corner.")));
    user_leave();
    assert_contains(yard_recording(), " right up\n");
}

Test(playing, in_sticky_mode_one_key_is_enough) {
    scratch_write("arpg.ini", "[input]\nmode = sticky\n");
    yard_enter((Seat){0});
    user_ask("\033[D", "West end.");
    user_ask("?", "Input mode: sticky");
}

Test(playing, a_dialog_takes_an_answer_and_the_recording_has_it) {
    yard_enter((Seat){0});
    user_ask("e", "Fine weather.");
    user_ask("1", "For ducks.");
    user_type("\r");
    AWAIT(!user_sees("For ducks."));
    user_leave();
    assert_contains(yard_recording(), "interact choose:1");
    assert_recording_is_true(YARD);
}

Test(playing, escape_pauses_and_then_nothing_is_sent) {
    yard_enter((Seat){0});
    yard_linger();
    user_ask("\033", "Paused");
    user_listen(0);
    const size_t heard = user.heard.size;
    for (int i = 0; i < 3; i++)
        user_listen(400);
    const char *since = user.heard.data + heard;
    cr_assert(!*since || strcmp(since, "\033[c") == 0, "more than that frame's own query came");
}

Test(playing, the_help_names_the_input_mode) {
    yard_enter((Seat){0});
    user_ask("?", "Input mode: repeat");
    yard_enter((Seat){.kitty = true});
    user_ask("?", "Input mode: release");
}

Test(playing, with_no_button_bound_the_pane_takes_the_mouse_only_while_it_is_open) {
    scratch_write("arpg.ini", "[keys]\ngo = none\ndash = x\nbow = c\n");
    yard_enter((Seat){0});
    cr_assert_not(user.screen.mouse);
    user_type("\t");
    AWAIT(user.screen.mouse && user_sees("close"));
    user_type("\t");
    AWAIT(!user.screen.mouse);
}

Test(playing, pasted_text_and_unknown_sequences_do_nothing) {
    yard_enter((Seat){0});
    user_ask("\033[200~wasd Q\r\033[201~\033[99;99z\033]11;rgb:0/0/0\007?", "Input mode");
    user_leave();
    assert_lacks(yard_recording(), " up");
    assert_lacks(yard_recording(), "attack");
}

Test(playing, kitty_keys_are_held_together_through_a_swing) {
    yard_enter((Seat){.kitty = true});
    AWAIT(user.screen.kitty_depth[1] == 1);
    user_ask("\033[100;65u\033[1094::119u\033[32u\033[32;1:3u", "Far corner.");
    user_type("\033[1094::119;1:3u\033[100;1:3u");
    user_ask("\033[1;129B", "East end.");
    user_type("\033[99;5u");
    cr_assert_eq(user_finish(), 0);
    assert_contains(yard_recording(), " right up attack\n");
    assert_contains(yard_recording(), " down\n");
}

Test(playing, losing_focus_lets_go_of_every_key) {
    yard_enter((Seat){.kitty = true});
    AWAIT(user.screen.kitty_depth[1] == 1);
    user_ask("\033[100u", "East end.");
    user_ask("\033[O\033[I\033[97u", "West end."); // with right still held, the player would stand
}

Test(playing, the_first_frame_waits_for_no_reply_and_late_ones_are_not_keys) {
    yard_enter((Seat){.kitty = true, .mute = true, .environment = {"LANG"}});
    user.mute = false;
    AWAIT(user.screen.kitty_depth[1] == 1);
    yard_linger();
    user_leave();
    assert_lacks(yard_recording(), " up");
    assert_lacks(yard_recording(), " down");
}

Test(playing, a_stalled_connection_pauses_the_game) {
    yard_enter((Seat){0});
    yard_linger();
    user.mute = true;
    user_await("The link stalled");
    cr_assert(user_sees("Paused"));
    user.mute = false;
    user_listen(0);
    user_type("p");
    user_ask("D", "East end.");
}

static void hold_replies_back_for_a_redraw(void) {
    user.mute = true;
    user_type("\f");
    for (const double until = clock_now() + 1.5; clock_now() < until;)
        user_listen(50);
    user.mute = false;
}

Test(playing, a_slow_connection_gets_the_plain_look_by_itself) {
    scratch_write("arpg.ini", "");
    yard_enter((Seat){0});
    yard_linger();
    user_ask("p", "Paused"); // so that the only replies are to frames
    user_begin_waiting();
    while (emulator_cell(&user.screen, 0, 8).bg != SEEN_DEFAULT) {
        hold_replies_back_for_a_redraw();
        // Another redraw would start the picture afresh before its outer rows had come.
        for (const double until = clock_now() + 0.5; clock_now() < until;)
            user_listen(50);
        user_keep_waiting("the plain look");
    }
    user_await("Paused");
}

Test(playing, arpg_keys_names_keys_and_says_what_the_terminal_can_do) {
    PLAY_AT((Seat){.kitty = true}, "keys");
    user_await("(kitty protocol): yes");
    user_ask("\033[1;1:3A", "released");
    cr_assert(user_sees("[keys] up"));
    user_leave();
    cr_assert(user_sees("Input mode: release"));
    user_assert_restored();
}
