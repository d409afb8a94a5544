// Every way out: the terminal is as it was, and the game is not lost.
#include "arpg/io/file.h"
#include "pty/yard.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>

SUITE(leaving);

#define QUEST_SAVE ".local/state/arpg/quest.save"

static void take_over_everything(void) {
    yard_enter((Seat){.kitty = true});
    user_type("\t");
    AWAIT(user.screen.kitty_depth[1] == 1 && user.screen.mouse);
}

Test(leaving, quitting_and_ctrl_c_put_the_terminal_back) {
    take_over_everything();
    user_type("\033[113:81;2u");
    cr_assert_eq(user_finish(), 0);
    user_assert_restored();
    take_over_everything();
    user_leave();
    user_assert_restored();
}

Test(leaving, the_shell_goes_on_from_where_it_was) {
    PLAY("builtin:quest");
    user_await("@");
    AWAIT((user_type("N"), user.screen.shifts > 0));
    user_leave();
    emulator_feed(&user.screen, "next", 4);
    const char *text = emulator_text(&user.screen);
    cr_assert(strstr(text, PROMPT) == text && strstr(text, "next") > strstr(text, "saved"), "%s",
              text);
}

Test(leaving, signals_and_crashes_put_the_terminal_back) {
    static const int SIGNALS[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV, SIGFPE};
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
        take_over_everything();
        kill(user.game, SIGNALS[i]);
        cr_assert_eq(user_finish() == 0, i < 3, "signal %d", SIGNALS[i]);
        user_assert_restored();
    }
}

Test(leaving, ctrl_z_gives_the_terminal_back_and_fg_takes_it_again_paused) {
    take_over_everything();
    user_type("\033[122;5u");
    AWAIT(user.stops == 1);
    user_assert_restored();
    user_resize(100, 30);
    kill(user.game, SIGCONT);
    user_await("Paused");
    cr_assert(user.screen.alternate_screen && user.screen.kitty_depth[1] == 1);
    user_ask("pD", "East end.");
    user_leave();
    user_assert_restored();
}

Test(leaving, ctrl_s_does_not_freeze_the_picture) {
    yard_enter((Seat){0});
    user_ask("\023D", "East end.");
}

static void walk_east(void) {
    yard_enter((Seat){0});
    user_ask("D", "East end.");
    yard_linger();
}

static int column_of_player(void) {
    return emulator_find(&user.screen, '@') % user.screen.width;
}

// The camera follows the player, so it is the place of the wall in the picture that tells.
static void assert_continues_in_the_east(void) {
    PLAY("--continue");
    user_await("Paused");
    user_type("p");
    AWAIT(!user_sees("Paused"));
    const int row = emulator_find(&user.screen, '@') / user.screen.width;
    cr_assert(emulator_cell(&user.screen, column_of_player() + 2, row).glyph == '#', "%s",
              emulator_text(&user.screen));
}

Test(leaving, sigterm_saves_the_game) {
    walk_east();
    kill(user.game, SIGTERM);
    cr_assert_eq(user_finish(), 0);
    assert_continues_in_the_east();
}

Test(leaving, a_hang_up_saves_when_the_signal_comes_first) {
    walk_east();
    kill(user.game, SIGHUP);
    user_cut_line();
    cr_assert_eq(user_finish(), 0);
    assert_continues_in_the_east();
}

Test(leaving, a_dead_line_saves_though_no_signal_comes) {
    walk_east();
    user_cut_line();
    cr_assert_eq(user_finish(), 0);
    assert_continues_in_the_east();
}

Test(leaving, play_is_saved_as_it_goes_so_that_even_a_kill_loses_little) {
    yard_enter((Seat){.fast = true});
    user_type("D");
    AWAIT(strstr(yard_recording(), " right\n")); // it is written along with the save
    kill(user.game, SIGKILL);
    user_finish();
    assert_continues_in_the_east();
}

Test(leaving, a_game_that_was_changed_by_hand_is_saved_like_any_other) {
    walk_east();
    user_ask("\t_HH@", "from before is kept");
    user_type("_");
    user_leave();
    cr_assert(user_sees("saved; go on"));
}

Test(leaving, a_level_leaves_the_quests_save_alone_and_the_title_offers_it) {
    PLAY("--seed", "1");
    user_await("New game");
    user_ask("\r", "sword");
    user_leave();
    const Buffer *before = scratch_read(scratch_path(QUEST_SAVE));
    PLAY("builtin:quest");
    user_await("sword");
    user_ask(" p", "Paused");
    user_leave();
    walk_east();
    user_leave();
    const Buffer *after = scratch_read(scratch_path(QUEST_SAVE));
    cr_assert(before->size == after->size && memcmp(before->data, after->data, after->size) == 0);
    PLAY("--seed", "1");
    user_await("Continue");
    user_ask("\r", "Paused");
}

Test(leaving, a_kiosk_cannot_be_suspended_and_keeps_to_its_folder) {
    scratch_write("arpg.ini", "this would be an error\n");
    scratch_write("guest/arpg.ini", "[keys]\nhelp = F2\n");
    PLAY("--kiosk", "--save-dir", "guest");
    user_await("New game");
    user_ask("\r", "F2 help");
    user_ask("\032\033OQ", "Input mode");
    user_leave();
    cr_assert_eq(user.stops, 0);
    cr_assert(file_exists(scratch_path("guest/quest.save")));
    cr_assert_not(file_exists(scratch_path(".local")));
}

Test(leaving, a_kiosk_ends_an_idle_connection) {
    PLAY("--kiosk", "--save-dir", "guest", "--idle-timeout", "1");
    cr_assert_eq(user_finish(), 0);
    cr_assert(user_sees("no key for 1"));
    user_assert_restored();
}

Test(leaving, a_limit_on_the_size_of_files_is_told_of_at_the_title_and_kills_nothing) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20000, limit.rlim_max});
    PLAY("--seed", "1");
    setrlimit(RLIMIT_FSIZE, &limit);
    user_await("File too large");
    user_ask("\r", "sword");
    user_ask("Q", "Cannot save");
}
