// Files that change while the game runs.
#include "pty/yard.h"

#include <stdio.h>

SUITE(files);

// In one step, as editors do it.
static void replace(const char *name, const char *text) {
    cr_assert_eq(rename(scratch_write("draft", text), scratch_path(name)), 0);
}

Test(files, the_keys_screen_writes_arpg_ini_and_keeps_its_comments) {
    const char *path = scratch_write("arpg.ini", "; mine\n[keys]\n; still mine\nstop = x\n");
    PLAY("--seed", "1");
    user_await("Keys");
    user_ask("jjjjjjj\r", "walk up");
    user_ask("\r", "Press the key");
    user_ask("\033OR", "Wrote");
    const char *text = scratch_read(path)->data;
    assert_contains(text, "; mine\n[keys]\n");
    assert_contains(text, "; still mine\nstop = x\n");
    assert_contains(text, "up = Up, F3, k, 8");
}

Test(files, arpg_ini_is_reloaded_and_a_broken_one_does_not_stop_play) {
    yard_enter((Seat){0});
    replace("arpg.ini", "[keys]\nhelp = F2\n[display]\ncolor = none\n");
    user_await("F2 help");
    cr_assert_eq(emulator_cell(&user.screen, 0, 0).bg, SEEN_DEFAULT);
    replace("arpg.ini", "[keys]\nhelp = Nonesuch\n");
    user_await("arpg.ini:2");
    user_ask("\033OQ", "Input mode");
    user_leave();
    user_assert_restored();
}

Test(files, a_level_is_reloaded_and_a_broken_one_does_not_stop_play) {
    char *level = scratch_read(YARD)->data;
    scratch_write("level.json", level);
    PLAY("level.json");
    user_await("The yard");
    *strstr(level, "yard") = 'c';
    replace("level.json", level);
    user_await("The card");
    replace("level.json", "{\n\"objects\": [\n");
    user_await("level.json:");
    user_ask("e", "Fine weather.");
    user_leave();
}
