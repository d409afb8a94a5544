#include "term/wire.h"

#include "support/scratch.h"
#include "support/suite.h"

SUITE(wire);

static const char *relay(const Palette *palette, const char *written) {
    Wire wire;
    Buffer text = {0};
    Buffer output = {0};
    wire_init(&wire, true);
    wire.known = true;
    wire.sent = wire.wanted;
    buffer_add_text(&text, written);
    wire_relay(&wire, palette, &text, &output);
    const char *sent = scratch_format("%s", buffer_text(&output));
    buffer_free(&text);
    buffer_free(&output);
    return sent;
}

static const Palette INDEXED = {.depth = DEPTH_256};

Test(wire, only_the_colour_that_changed_is_sent) {
    cr_assert_str_eq(relay(&INDEXED, "\033[31m\033[44ma\033(B\033[m\033[32m\033[44mb"),
                     "\033[31;44ma\033[32mb");
}

Test(wire, a_blank_does_not_need_its_foreground) {
    cr_assert_str_eq(relay(&INDEXED, "\033[31ma\033[37m  \033[31mb"), "\033[31ma  b");
}

Test(wire, a_reversed_blank_needs_its_foreground) {
    cr_assert_str_eq(relay(&INDEXED, "\033[7;31m "), "\033[7;31m ");
}

Test(wire, whatever_erases_or_scrolls_gets_its_background_first) {
    static const char *const ERASERS[] = {"\033[K", "\033[3X", "\033[2S", "\033[2T", "\033M", "\n"};
    for (size_t i = 0; i < sizeof ERASERS / sizeof *ERASERS; i++)
        cr_assert_str_eq(relay(&INDEXED, scratch_format("\033[44ma\033[m%s", ERASERS[i])),
                         scratch_format("\033[44ma\033[49m%s", ERASERS[i]));
}

Test(wire, a_long_run_of_blanks_is_erased_unless_it_has_a_colour) {
    cr_assert_str_eq(relay(&INDEXED, scratch_format("a%30sb", "")), "a\033[29X\033[29C b");
    const char *colored = scratch_format("\033[44m%30s", "");
    cr_assert_str_eq(relay(&INDEXED, colored), colored);
}

Test(wire, slots_become_true_colours) {
    Palette palette;
    palette_init(&palette, DEPTH_TRUE, false);
    const ColorPair pair = palette_pair(&palette, 0x010203, 0x040506);
    cr_assert_str_eq(
        relay(&palette, scratch_format("\033[38;5;%dm\033[48;5;%dmx", pair.fg, pair.bg)),
        "\033[38;2;1;2;3;48;2;4;5;6mx");
}
