// What a host holds each login to, through the real binary.
#include "pty/user.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(kiosk);

#define HOSTED(folder)                                                                             \
    "--kiosk", "--host-dir", "host", "--max-players", "1", "--save-dir", folder, "--name", folder

Test(kiosk, a_newer_login_ends_the_older_wherever_it_is_and_gets_its_seat) {
    PLAY(HOSTED("ann"));
    user_await("New game");
    user_switch();
    PLAY(HOSTED("ann"));
    user_await("New game");
    user_switch();
    user_finish();
    assert_contains(user.heard.data, "a newer login has taken");

    PLAY(HOSTED("bob"));
    cr_assert_eq(user_finish(), 1);
    assert_contains(user.heard.data, "this host is full");
    user_switch();
    user_leave();
    PLAY(HOSTED("bob"));
    user_await("New game");
    user_leave();
}

Test(kiosk, a_player_sees_no_path_of_the_servers) {
    scratch_write("private/ann/arpg.ini", "[display]\nzom = 1\n");
    scratch_write("private/ann/quest.save", "damaged");
    scratch_write("private/scores.sqlite", "damaged, and for good");
    PLAY("--kiosk", "--host-dir", scratch_path("private"), "--save-dir",
         scratch_path("private/ann"), "--name", "Ann");
    user_await("New game");
    user_ask("\r", "damaged");
    user_leave();
    assert_contains(user.heard.data, "arpg.ini:2:1");
    assert_lacks(user.heard.data, "private");
}
