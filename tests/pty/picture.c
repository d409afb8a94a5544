// What is on the screen, on any terminal and at any size.
#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "pty/yard.h"
#include "support/command.h"

SUITE(picture);

// Open country of many kinds of ground, far bigger than the screen.
static const char *write_country(void) {
    enum { SIDE = 160 };
    Buffer json = {0};
    buffer_add_text(&json,
                    "{\"arpg\": 1, \"objects\": [{\"category\": \"Link\", \"at\": [80, 80]}],"
                    "\"legend\": {\"0\": \"grass\", \"1\": \"sand\", \"2\": \"flowers\","
                    "\"3\": \"carpet\", \"4\": \"field\"}, \"terrain\": [{\"at\": [0, 0],"
                    "\"rows\": [");
    for (int y = 0; y < SIDE; y++) {
        buffer_add_text(&json, y ? ",\"" : "\"");
        for (int x = 0; x < SIDE; x++)
            buffer_format(&json, "%u", hash_point(x / 3, y / 2) % 5);
        buffer_add_text(&json, "\"");
    }
    buffer_add_text(&json, "]}]}");
    const char *path = scratch_write("country.json", json.data);
    buffer_free(&json);
    return path;
}

static void assert_redraw_changes_nothing(void) {
    Emulator *screen = &user.screen;
    const int count = screen->width * screen->height;
    Seen *before = memory_new((size_t)count, sizeof *before);
    for (int i = 0; i < count; i++)
        before[i] = emulator_cell(screen, i % screen->width, i / screen->width);
    emulator_scribble(screen);
    user_type("\f");
    AWAIT(emulator_find(screen, SCRIBBLE) < 0);
    int same = 0;
    while (same < count && seen_equal(before[same], emulator_cell(screen, same % screen->width,
                                                                  same / screen->width)))
        same++;
    free(before);
    cr_assert_eq(same, count, "it differs at %d,%d of\n%s", same % screen->width,
                 same / screen->width, emulator_text(screen));
}

static void run_every_way(void) {
    static const char *const RUNS[] = {"L", "N", "J", "B", "H", "Y", "K", "U"};

    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        const int frames = user.screen.frames;
        AWAIT((user_type(RUNS[i]), user.screen.frames >= frames + 7));
        user_ask("p", "Resume");
        assert_redraw_changes_nothing();
        user_type("p");
        AWAIT(!user_sees("Resume"));
    }
}

static void scroll_every_way(Seat seat, const char *first_keys) {
    PLAY_AT(seat, write_country());
    user_await("@");
    user_type(first_keys);
    run_every_way();
    cr_assert_eq(user.screen.clears, 0);
}

Test(picture, a_kiosk_uses_a_part_of_a_huge_window_and_scrolls_only_that) {
    PLAY(write_country(), "--save-dir", "kiosk");
    user_await("@");
    user_ask("p", "Resume");
    user_leave();
    scratch_write("kiosk/arpg.ini", "[display]\nscroll = smooth\ndetail = rich\nzoom = 4x2\n");
    PLAY_AT(((Seat){.width = 60, .height = 140}), "--kiosk", "--save-dir", "kiosk", "--continue");
    user_await("Resume");
    user_type("p");
    run_every_way();
    cr_assert(emulator_cell(&user.screen, 1, 119).glyph == 'A' &&
              emulator_cell(&user.screen, 1, 139).bg == SEEN_DEFAULT);
    user_resize(420, 20);
    AWAIT(emulator_cell(&user.screen, 1, 19).glyph == 'A');
    run_every_way();
    user_leave();
    user_assert_restored();
}

Test(picture, scrolling_under_tmux_leaves_what_a_redraw_would) {
    scroll_every_way((Seat){.term = "tmux-256color"}, "");
    cr_assert_gt(user.screen.shifts, 0);
}

Test(picture, scrolling_in_true_colour_beside_the_sidebar_leaves_what_a_redraw_would) {
    scroll_every_way((Seat){.environment = {"COLORTERM=truecolor"}, .width = 120, .height = 30},
                     "");
    cr_assert(user_sees("In sight"));
}

Test(picture, scrolling_on_the_console_with_the_pane_open_leaves_what_a_redraw_would) {
    scroll_every_way((Seat){.term = "linux", .width = 100, .height = 30}, "\t");
}

Test(picture, scrolling_on_a_vt100_leaves_what_a_redraw_would) {
    scroll_every_way((Seat){.term = "vt100", .environment = {"LANG=C"}}, "");
}

static int highest_color(Seat seat) {
    yard_enter(seat);
    int highest = SEEN_DEFAULT;
    for (int i = 0; i < 80 * 24; i++) {
        const Seen cell = emulator_cell(&user.screen, i % 80, i / 80);
        highest = cell.fg > highest ? cell.fg : highest;
        highest = cell.bg > highest ? cell.bg : highest;
    }
    cr_assert(user_sees("@") && user_sees("#") && !user_sees("unknown"));
    return highest;
}

Test(picture, each_terminal_gets_as_many_colours_as_it_has) {
    cr_assert_geq(highest_color((Seat){.environment = {"COLORTERM=truecolor"}}), SEEN_RGB);
    const int of_256 = highest_color((Seat){0});
    cr_assert(of_256 >= 16 && of_256 < 256);
    const int of_8 = highest_color((Seat){.term = "linux"});
    cr_assert(of_8 >= 0 && of_8 < 8);
    cr_assert_eq(highest_color((Seat){.term = "vt100"}), SEEN_DEFAULT);
    cr_assert_eq(highest_color((Seat){.environment = {"NO_COLOR=1"}}), SEEN_DEFAULT);
    scratch_write("arpg.ini", "[display]\ncolor = 16\n");
    const int of_16 = highest_color((Seat){0});
    cr_assert(of_16 >= 8 && of_16 < 16);
}

Test(picture, under_lang_c_every_byte_is_ascii) {
    PLAY_AT((Seat){.environment = {"LANG=C"}}, "--seed", "1");
    user_await("New game");
    user_ask("\r", "sword");
    user_ask("?", "Input mode");
    user_ask("?m", "where to go");
    user_ask("m\t", "close");
    user_leave();
    size_t ascii = 0;
    while (ascii < user.heard.size && (unsigned char)user.heard.data[ascii] < 0x80)
        ascii++;
    cr_assert_eq(ascii, user.heard.size);
}

Test(picture, with_no_usable_locale_the_terminal_is_asked_about_utf8) {
    PLAY_AT((Seat){.environment = {"LANG"}}, "keys");
    user_await("Glyphs: Unicode.");
    PLAY_AT((Seat){.environment = {"LANG=xx_XX.UTF-8"}}, "keys");
    user_await("Glyphs: Unicode.");
    PLAY_AT(((Seat){.environment = {"LANG"}, .latin1 = true}), "keys");
    user_await("Glyphs: ASCII.");
}

Test(picture, an_unknown_term_falls_back_and_says_so) {
    yard_enter((Seat){.term = "xterm-nonesuch"});
    user_await("so xterm-256color is used");
    yard_enter((Seat){.term = "tmux9"});
    user_await("so screen-256color is used");
}

Test(picture, a_dumb_terminal_or_none_is_told_of_ssh_t) {
    PLAY_AT(((Seat){.term = "dumb", .width = 200}), YARD);
    cr_assert_eq(user_finish(), 1);
    cr_assert(user_sees("ssh -t"));
    const Finished piped = ARPG(YARD);
    cr_assert_eq(piped.status, 1);
    assert_contains(piped.errors, "ssh -t");
}

Test(picture, the_window_can_shrink_to_one_cell_and_grow_again) {
    yard_enter((Seat){0});
    user_resize(30, 8);
    user_await("Too small: 30x8");
    user_resize(1, 1);
    user_await("T\n");
    user_resize(35, 2);
    user_await("Too small: 35x2");
    user_resize(130, 40);
    user_await("In sight");
    cr_assert(user_sees("Paused"));
    assert_redraw_changes_nothing();
    user_leave();
}

Test(picture, stale_lines_and_columns_are_ignored) {
    yard_enter((Seat){.environment = {"LINES=5", "COLUMNS=20"}});
    user_resize(130, 40);
    user_await("In sight");
}
