// Maps the view's colours to those that a terminal has.
#pragma once

#include "arpg/tui/cell.h"

typedef enum ColorDepth { DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_TRUE } ColorDepth;

enum { PALETTE_DEFAULT = -1, PALETTE_FIRST_SLOT = 16, PALETTE_SIZE = 256 };

// ncurses knows true colour only from terminfo entries that few hosts have. So at DEPTH_TRUE it is
// given numbers from this table, and wire.h turns them back into red, green and blue.
typedef struct Palette {
    ColorDepth depth;
    bool plain; // the terminal's own background and a few basic colours: the fewest bytes
    Color slots[PALETTE_SIZE];
    int slot_count;
    bool overflowed;
} Palette;

typedef struct ColorPair {
    int fg, bg;
    bool bright; // of eight colours, the bright ones are had by bold
} ColorPair;

void palette_init(Palette *palette, ColorDepth depth, bool plain);
// The two never come out the same.
ColorPair palette_pair(Palette *palette, Color fg, Color bg);
