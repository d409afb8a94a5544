// A terminal in memory: libvterm, with the modes and queries that it lacks.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>
#include <vterm.h>

enum { SEEN_DEFAULT = -1, SEEN_RGB = 1 << 24, SCRIBBLE = 0xfe, ALL_KITTY_FLAGS = 15 };

// What shows of a cell. A colour is SEEN_DEFAULT, an index, or SEEN_RGB with 0xRRGGBB.
typedef struct Seen {
    uint32_t glyph;
    int fg, bg;
    bool bold, reverse;
} Seen;

typedef struct Emulator {
    VTerm *vterm;
    int width, height;
    int kitty_flags; // those that it supports
    bool has_win32_input;
    bool wide_ambiguous; // as far as its answers go
    Buffer replies;      // for the caller to pass on
    Buffer sequence;
    Buffer text;
    char last_printed;

    bool alternate_screen, cursor_hidden, focus_reports, bracketed_paste, mouse, in_frame;
    bool win32_input, printed_ambiguous;
    int kitty_depth[2]; // of the main screen's stack, and of the alternate one's
    int frames, queries, clears, shifts;
} Emulator;

void emulator_init(Emulator *emulator, int width, int height, bool utf8);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int width, int height);
void emulator_feed(Emulator *emulator, const char *bytes, size_t size);
// Covers the screen in SCRIBBLE, behind the program's back.
void emulator_scribble(Emulator *emulator);

Seen emulator_cell(const Emulator *emulator, int x, int y);
bool seen_equal(Seen a, Seen b);
// A line for each row. It lasts until the next call.
const char *emulator_text(Emulator *emulator);
// The first cell with that glyph, counting row by row; -1 if there is none.
int emulator_find(const Emulator *emulator, uint32_t glyph);
