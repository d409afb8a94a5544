// Two logins on one save.
#include "arpg/io/save.h"
#include "arpg/io/save_folder.h"
#include "pty/yard.h"

#include <signal.h>

SUITE(logins);

static int64_t saved_tick(void) {
    SaveFileArray files = save_folder_list(scratch_path(".local/state/arpg"));
    int64_t tick = -1;
    ARRAY_EACH (const SaveFile, file, &files) {
        cr_assert(!strstr(file->suffix, "other") && !strstr(file->suffix, "kept"), "%s",
                  file->path);
        Problems problems = {0};
        Run *run = *file->suffix ? NULL : save_read_file(file->path, &problems);
        tick = run ? run->world->tick : tick;
        run_free(run);
    }
    save_files_free(&files);
    return tick;
}

static int64_t recorded_tick(void) {
    const char *line = yard_recording() + strlen(yard_recording()) - 1;
    while (line[-1] != '\n')
        line--;
    return strtoll(line, NULL, 10);
}

static void log_in_again(void) {
    user_switch();
    PLAY(YARD, "--continue");
    user_await("Paused");
}

static void assert_the_older_login_has_ended(void) {
    user_switch();
    cr_assert_eq(user_finish(), 0);
    cr_assert(user_sees("a newer login has taken this game over"), "%s",
              emulator_text(&user.screen));
    user_assert_restored();
    user_switch();
}

Test(logins, the_newer_one_takes_over_a_running_game_at_its_last_tick) {
    yard_enter((Seat){0});
    user_ask("D", "East end.");
    cr_assert_eq(saved_tick(), -1);
    log_in_again();
    assert_the_older_login_has_ended();
    user_leave();
    cr_assert_gt(saved_tick(), 0);
    cr_assert_eq(saved_tick(), recorded_tick());
}

Test(logins, an_older_one_that_is_paused_gives_way_too) {
    yard_enter((Seat){0});
    user_ask("Dp", "Paused");
    log_in_again();
    assert_the_older_login_has_ended();
}

Test(logins, an_older_one_that_is_hung_up_late_leaves_the_newer_game_alone) {
    yard_enter((Seat){0});
    user_ask("Sp", "Paused");
    user_ask("pD", "East end.");
    kill(user.game, SIGSTOP);
    AWAIT(user.stops == 1);
    log_in_again();
    user_ask("pD", "East end.");
    user_ask("p", "Paused");
    const int64_t newer = saved_tick();
    user_switch();
    kill(user.game, SIGHUP);
    kill(user.game, SIGCONT);
    user_switch();
    assert_the_older_login_has_ended();
    cr_assert_eq(saved_tick(), newer);
}

Test(logins, the_title_offers_a_game_that_an_older_one_has_not_saved_yet) {
    PLAY("--seed", "1");
    user_await("New game");
    user_ask("\r", "sword");
    user_switch();
    PLAY("--seed", "1");
    user_await("New game");
    user_ask("\r", "Paused");
    assert_the_older_login_has_ended();
}
