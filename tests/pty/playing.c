#include "arpg/term/tty.h"
#include "pty/yard.h"

SUITE(playing);

Test(playing, the_title_menu_starts_the_quest) {
    PLAY_AT((Seat){0}, "--seed", "1");
    player_await("New game");
    player_ask("\r", "sword");
    cr_assert(player_sees("@"));
    player_leave();
}

Test(playing, a_shifted_direction_runs_until_the_wall) {
    yard_enter((Seat){0});
    player_ask("D", "East end.");
    yard_linger();
    player_leave();
    const char *after_run = strchr(strstr(yard_recording(), " right\n"), '\n') + 1;
    cr_assert_neq(strchr(after_run, '\n')[1], '\0', "no later line lets the direction go");
}

Test(playing, repeats_walk_and_the_diagonal_keys_go_aslant) {
    yard_enter((Seat){0});
    AWAIT((player_type("u"), player_sees("Far corner.")));
    player_leave();
    assert_contains(yard_recording(), " right up\n");
}

Test(playing, in_sticky_mode_one_key_is_enough) {
    scratch_write("arpg.ini", "[input]\nmode = sticky\n");
    yard_enter((Seat){0});
    player_ask("\033[D", "West end.");
    player_ask("?", "Input mode: sticky");
}

Test(playing, a_dialog_takes_an_answer_and_the_recording_has_it) {
    yard_enter((Seat){0});
    player_ask("e", "Fine weather.");
    player_ask("1", "For ducks.");
    player_type("\r");
    AWAIT(!player_sees("For ducks."));
    player_leave();
    assert_contains(yard_recording(), "interact choose:1");
    assert_recording_is_true(YARD);
}

Test(playing, escape_pauses_and_then_nothing_is_sent) {
    yard_enter((Seat){0});
    yard_linger();
    player_ask("\033", "Paused");
    player_listen(0);
    const size_t heard = player.heard.size;
    for (int i = 0; i < 3; i++)
        player_listen(400);
    const char *since = player.heard.data + heard;
    cr_assert(!*since || strcmp(since, "\033[c") == 0, "more than that frame's own query came");
}

Test(playing, the_help_names_the_input_mode) {
    yard_enter((Seat){0});
    player_ask("?", "Input mode: repeat");
    yard_enter((Seat){.kitty = true});
    player_ask("?", "Input mode: release");
}

Test(playing, the_pane_takes_the_mouse_only_while_it_is_open) {
    yard_enter((Seat){0});
    cr_assert_not(player.screen.mouse);
    player_type("\t");
    AWAIT(player.screen.mouse && player_sees("close"));
    player_type("\t");
    AWAIT(!player.screen.mouse);
}

Test(playing, pasted_text_and_unknown_sequences_do_nothing) {
    yard_enter((Seat){0});
    player_ask("\033[200~wasd Q\r\033[201~\033[99;99z\033]11;rgb:0/0/0\007?", "Input mode");
    player_leave();
    assert_lacks(yard_recording(), " up");
    assert_lacks(yard_recording(), "attack");
}

Test(playing, kitty_keys_are_held_together_through_a_swing) {
    yard_enter((Seat){.kitty = true});
    AWAIT(player.screen.kitty_depth[1] == 1);
    player_ask("\033[100;65u\033[1094::119u\033[32u\033[32;1:3u", "Far corner.");
    player_type("\033[1094::119;1:3u\033[100;1:3u");
    player_ask("\033[1;129B", "East end.");
    player_type("\033[99;5u");
    cr_assert_eq(player_finish(), 0);
    assert_contains(yard_recording(), " right up attack\n");
    assert_contains(yard_recording(), " down\n");
}

Test(playing, losing_focus_lets_go_of_every_key) {
    yard_enter((Seat){.kitty = true});
    AWAIT(player.screen.kitty_depth[1] == 1);
    player_ask("\033[100u", "East end.");
    player_ask("\033[O\033[I\033[97u", "West end."); // with right still held, he would stand
}

Test(playing, the_first_frame_waits_for_no_reply_and_late_ones_are_not_keys) {
    yard_enter((Seat){.kitty = true, .mute = true, .environment = {"LANG"}});
    player.mute = false;
    AWAIT(player.screen.kitty_depth[1] == 1);
    yard_linger();
    player_leave();
    assert_lacks(yard_recording(), " up");
    assert_lacks(yard_recording(), " down");
}

Test(playing, a_stalled_link_pauses_the_game) {
    yard_enter((Seat){0});
    yard_linger();
    player.mute = true;
    player_await("The link stalled");
    cr_assert(player_sees("Paused"));
    player.mute = false;
    player_listen(0);
    player_type("p");
    player_ask("D", "East end.");
}

static void hold_replies_back_for_a_redraw(void) {
    player.mute = true;
    player_type("\f");
    for (const double until = clock_now() + 1.5; clock_now() < until;)
        player_listen(50);
    player.mute = false;
}

Test(playing, a_slow_link_gets_the_plain_look_by_itself) {
    scratch_write("arpg.ini", "");
    yard_enter((Seat){0});
    yard_linger();
    player_ask("p", "Paused"); // so that the only replies are to frames
    player_begin_waiting();
    while (emulator_cell(&player.screen, 0, 0).bg != SEEN_DEFAULT) {
        hold_replies_back_for_a_redraw();
        player_keep_waiting("the plain look");
    }
    player_await("Paused");
}

Test(playing, arpg_keys_names_keys_and_says_what_the_terminal_can_do) {
    PLAY_AT((Seat){.kitty = true}, "keys");
    player_await("(kitty protocol): yes");
    player_ask("\033[1;1:3A", "released");
    cr_assert(player_sees("[keys] up"));
    player_leave();
    cr_assert(player_sees("Input mode: release"));
    player_assert_restored();
}
