#include "arpg/term/palette.h"

#include "arpg/base/random.h"
#include "support/suite.h"

SUITE(palette);

static ColorPair pair_at(ColorDepth depth, bool plain, Color fg, Color bg) {
    Palette palette;
    palette_init(&palette, depth, plain);
    return palette_pair(&palette, fg, bg);
}

Test(palette, text_never_takes_the_colour_of_its_background) {
    static const int COUNTS[] = {
        [DEPTH_8] = 8, [DEPTH_16] = 16, [DEPTH_256] = 256, [DEPTH_TRUE] = 256};
    int wrong = 0;
    for (ColorDepth depth = DEPTH_8; depth <= DEPTH_TRUE; depth++)
        for (int i = 0; i < 20000; i++) {
            const Color bg = hash_point(i, 0) & 0xffffff;
            const Color fg = bg ^ (hash_point(i, 1) & (i % 2 ? 0xffffffU : 0x010101U));
            const ColorPair pair = pair_at(depth, false, fg, bg);
            wrong += pair.fg == pair.bg || pair.fg >= COUNTS[depth] || pair.bg >= COUNTS[depth];
        }
    cr_assert_eq(wrong, 0);
}

Test(palette, colours_of_the_cube_and_the_grey_ramp_are_exact) {
    const ColorPair pair = pair_at(DEPTH_256, false, 0xff875f, 0x1c1c1c);
    cr_assert(pair.fg == 209 && pair.bg == 234);
}

Test(palette, of_eight_colours_the_bright_ones_are_bold) {
    const ColorPair eight = pair_at(DEPTH_8, false, 0xff0000, 0);
    const ColorPair sixteen = pair_at(DEPTH_16, false, 0xff0000, 0);
    cr_assert(eight.fg == 1 && eight.bright);
    cr_assert(sixteen.fg == 9 && !sixteen.bright);
}

Test(palette, the_plain_look_never_puts_white_or_yellow_on_what_may_be_a_white_background) {
    cr_assert_eq(pair_at(DEPTH_256, true, 0xffffff, 0).fg, PALETTE_DEFAULT);
    cr_assert_eq(pair_at(DEPTH_256, true, 0xffd75f, 0).fg, PALETTE_DEFAULT);
}

Test(palette, a_full_table_of_true_colours_gives_the_nearest_and_says_so) {
    Palette palette;
    palette_init(&palette, DEPTH_TRUE, false);
    for (Color step = 1; palette.slot_count < PALETTE_SIZE; step++)
        palette_pair(&palette, step % 8 * 0x20 + step / 8 % 8 * 0x2000 + step / 64 * 0x200000, 0);
    cr_assert_eq(palette.slots[palette_pair(&palette, 0x010061, 0).fg], 0x60);
    cr_assert_not(palette.overflowed, "a shade that is nearly the same will do");
    cr_assert_eq(palette.slots[palette_pair(&palette, 0xff0000, 0).fg], 0x600000);
    cr_assert(palette.overflowed);
}
