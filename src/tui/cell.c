#include "arpg/tui/cell.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <stdlib.h>
#include <string.h>

void cell_add_text(const Cell *cell, Buffer *text) {
    if (cell->glyph != GLYPH_CONTINUED)
        utf8_add(text, cell->glyph);
    if (cell->accent)
        utf8_add(text, cell->accent);
}

void frame_resize(Frame *frame, int width, int height) {
    if (frame->cells && frame->width == width && frame->height == height)
        return;
    free(frame->cells);
    frame->cells = memory_new((size_t)width * (size_t)height, sizeof(Cell));
    frame->width = width;
    frame->height = height;
    const size_t strips = (size_t)(width / STRIP_COLUMNS + 1) * (size_t)height;
    frame->drawn_at = memory_resize(frame->drawn_at, strips, sizeof *frame->drawn_at);
    for (size_t i = 0; i < strips; i++)
        frame->drawn_at[i] = frame->clock;
}

void frame_free(Frame *frame) {
    free(frame->cells);
    free(frame->drawn_at);
    *frame = (Frame){0};
}

Color color_mix(Color from, Color to, int percent) {
    const int red = (color_red(from) * (100 - percent) + color_red(to) * percent) / 100;
    const int green = (color_green(from) * (100 - percent) + color_green(to) * percent) / 100;
    const int blue = (color_blue(from) * (100 - percent) + color_blue(to) * percent) / 100;
    return (Color)(red << 16 | green << 8 | blue);
}

const char *const COLOR_NAMES[] = {"black", "red",  "green", "yellow", "blue",  "magenta", "cyan",
                                   "white", "grey", "gray",  "orange", "brown", NULL};

bool color_parse(const char *text, Color *color) {
    static const Color NAMED[] = {0x000000, 0xff5f5f, 0x5fd75f, 0xffd75f, 0x5f87ff, 0xd787ff,
                                  0x5fd7d7, 0xffffff, 0x9e9e9e, 0x9e9e9e, 0xff8700, 0xaf875f};
    const int named = text_find_name(text, COLOR_NAMES);
    if (named >= 0) {
        *color = NAMED[named];
        return true;
    }
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return false;
    *color = (Color)strtoul(text + 1, NULL, 16);
    return true;
}
