#include "arpg/term/palette.h"

#include "arpg/base/number.h"

#include <limits.h>

enum {
    ANSI_BLACK,
    ANSI_RED,
    ANSI_GREEN,
    ANSI_YELLOW,
    ANSI_BLUE,
    ANSI_MAGENTA,
    ANSI_CYAN,
    ANSI_WHITE,
    ANSI_BRIGHT
};
enum { EXACT_SLOTS = 100, SLACK_A_SLOT = 6 }; // at most about 10 in each channel
enum { CUBE_START = 16, GREYS_START = 232, GREY_COUNT = 24 };

void palette_init(Palette *palette, ColorDepth depth, bool plain) {
    *palette = (Palette){.depth = depth, .plain = plain, .slot_count = PALETTE_FIRST_SLOT};
}

static int difference(Color a, Color b) {
    const int red = color_red(a) - color_red(b);
    const int green = color_green(a) - color_green(b);
    const int blue = color_blue(a) - color_blue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static int true_slot(Palette *palette, Color color) {
    int nearest = PALETTE_FIRST_SLOT;
    int least = INT_MAX;
    for (int slot = PALETTE_FIRST_SLOT; slot < palette->slot_count && least; slot++)
        if (difference(palette->slots[slot], color) < least) {
            least = difference(palette->slots[slot], color);
            nearest = slot;
        }
    // Light makes many shades that are nearly alike, so the fuller it is, the less exact it is.
    const bool will_do = least <= SLACK_A_SLOT * int_max(0, palette->slot_count - EXACT_SLOTS);
    palette->overflowed |= !will_do && palette->slot_count == PALETTE_SIZE;
    if (will_do || palette->slot_count == PALETTE_SIZE)
        return nearest;
    palette->slots[palette->slot_count] = color;
    return palette->slot_count++;
}

static int cube_step(int channel) {
    return channel < 48 ? 0 : int_max(1, (channel - 35) / 40);
}
static Color cube_level(int step) {
    return step ? (Color)(55 + 40 * step) : 0;
}

static int nearest_of_256(Color color) {
    const int red = cube_step(color_red(color));
    const int green = cube_step(color_green(color));
    const int blue = cube_step(color_blue(color));
    const int grey =
        int_clamp(((color_red(color) + color_green(color) + color_blue(color)) / 3 - 3) / 10, 0,
                  GREY_COUNT - 1);
    const Color in_cube = cube_level(red) << 16 | cube_level(green) << 8 | cube_level(blue);
    return difference(color, in_cube) <= difference(color, (Color)(8 + 10 * grey) * 0x010101)
               ? CUBE_START + 36 * red + 6 * green + blue
               : GREYS_START + grey;
}

static int strongest(Color color) {
    return int_max(color_red(color), int_max(color_green(color), color_blue(color)));
}
static int weakest(Color color) {
    return int_min(color_red(color), int_min(color_green(color), color_blue(color)));
}

// With so few colours the nearest is nearly always a grey, so these go by hue.
static int basic_hue(Color color) {
    const int middle = (strongest(color) + weakest(color)) / 2;
    if (5 * (strongest(color) - weakest(color)) <= strongest(color))
        return ANSI_WHITE;
    return (color_red(color) >= middle) | (color_green(color) >= middle) << 1 |
           (color_blue(color) >= middle) << 2;
}

static ColorPair basic_pair(const Palette *palette, Color fg, Color bg) {
    const bool vivid = strongest(bg) >= 0x70 && strongest(bg) - weakest(bg) >= 0x50;
    ColorPair pair = {basic_hue(fg), vivid ? basic_hue(bg) : ANSI_BLACK, strongest(fg) >= 0xd0};
    pair.bg = pair.bg == ANSI_CYAN ? ANSI_BLUE : pair.bg;
    if (pair.fg == ANSI_BLUE)
        pair.fg = ANSI_CYAN; // plain blue is all but invisible on black
    if (vivid && (pair.fg == pair.bg || strongest(fg) < 0x70)) {
        pair.bright = strongest(fg) > strongest(bg) && pair.bg != ANSI_YELLOW;
        pair.fg = pair.bright ? ANSI_WHITE : ANSI_BLACK;
    }
    // The terminal's own background may be white.
    const bool pale = pair.fg == ANSI_WHITE || pair.fg == ANSI_YELLOW || pair.fg == ANSI_CYAN;
    if (palette->plain && !vivid)
        return (ColorPair){pale ? PALETTE_DEFAULT : pair.fg, PALETTE_DEFAULT, false};
    if (palette->depth > DEPTH_8 && !vivid && pair.fg == ANSI_WHITE && strongest(fg) < 0x70)
        return (ColorPair){ANSI_BLACK + ANSI_BRIGHT, pair.bg, false};
    if (palette->depth > DEPTH_8)
        return (ColorPair){pair.fg + (pair.bright ? ANSI_BRIGHT : 0), pair.bg, false};
    return pair;
}

ColorPair palette_pair(Palette *palette, Color fg, Color bg) {
    if (palette->depth == DEPTH_NONE)
        return (ColorPair){PALETTE_DEFAULT, PALETTE_DEFAULT, false};
    if (palette->depth <= DEPTH_16 || palette->plain)
        return basic_pair(palette, fg, bg);
    const Color apart = strongest(bg) < 0x80 ? 0xffffff : 0;
    if (palette->depth == DEPTH_TRUE) {
        const int slot = true_slot(palette, fg == bg ? color_mix(fg, apart, 30) : fg);
        return (ColorPair){slot, true_slot(palette, bg), false};
    }
    const bool merges = nearest_of_256(fg) == nearest_of_256(bg);
    return (ColorPair){nearest_of_256(merges ? color_mix(fg, apart, 40) : fg), nearest_of_256(bg),
                       false};
}
