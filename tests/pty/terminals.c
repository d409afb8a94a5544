// Terminals that answer or behave unlike xterm.
#include "arpg/term/tty.h"
#include "pty/yard.h"

SUITE(terminals);

Test(terminals, one_that_takes_only_a_part_of_the_kitty_flags_has_no_releases) {
    yard_enter((Seat){.kitty_flags = 1});
    yard_linger();
    user_ask("?", "Input mode: repeat");
    user_leave();
    user_assert_restored();
}

Test(terminals, win32_input_mode_holds_two_keys_and_is_switched_off_again) {
    yard_enter((Seat){.win32_input = true});
    AWAIT(user.screen.win32_input);
    user_ask("\033[68;32;100;1;0;1_\033[87;17;119;1;0;1_", "Far corner.");
    user_type("\033[68;32;100;0;0;1_\033[87;17;119;0;0;1_");
    user_ask("\033[40;80;0;1;256;1_", "East end.");
    user_type("\033[67;46;3;1;8;1_");
    cr_assert_eq(user_finish(), 0);
    user_assert_restored();
    assert_contains(yard_recording(), " right up\n");
    assert_contains(yard_recording(), " down\n");
}

Test(terminals, gnu_screen_gets_no_true_colour_whatever_it_has_inherited) {
    static const char *const SIGNS[][2] = {{"xterm-256color", "STY=1.pts-0.host"},
                                           {"screen-256color", "STY"}};
    for (int i = 0; i < 2; i++) {
        PLAY_AT(((Seat){.term = SIGNS[i][0], .environment = {"COLORTERM=truecolor", SIGNS[i][1]}}),
                "keys");
        user_await("Colours: 256.");
    }
    PLAY_AT(((Seat){.term = "screen-256color", .environment = {"COLORTERM=truecolor", "TMUX=x"}}),
            "keys");
    user_await("Colours: true colour.");
    user_leave();
    cr_assert(user_sees("Shift+w/a/s/d runs"), "what it prints on leaving names the keys too");
}

Test(terminals, where_ambiguous_characters_are_wide_none_is_drawn) {
    PLAY_AT((Seat){.wide_ambiguous = true}, "builtin:quest");
    user_await("***");
    user_ask("p", "Paused");
    for (const char *at = emulator_text(&user.screen); *at; at++)
        cr_assert_lt((unsigned char)*at, 0x80, "%s", emulator_text(&user.screen));
}

Test(terminals, over_ssh_the_clock_waits_until_the_first_picture_has_arrived) {
    PLAY_AT(((Seat){.mute = true, .environment = {"SSH_TTY=/dev/pts/0"}}), "builtin:quest",
            "--record", RECORDING);
    AWAIT(user.screen.queries == 1);
    user_type(user.screen.replies.data);
    user_await("@");
    cr_assert_not(user_sees("quit"), "the whole picture came at once");
    for (const double until = clock_now() + 0.5; clock_now() < until;)
        user_listen(50);
    user_leave();
    assert_contains(yard_recording(), "# hash: 0 ");
    cr_assert_str_eq(strrchr(yard_recording(), ' ') + 17, "\n0\n");
}
