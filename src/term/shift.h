// Scrolls the picture in the terminal itself, by deleting and inserting characters and lines.
//
// ncurses finds such moves only where lines are otherwise unchanged, and sideways hardly ever. A
// map that scrolls by one cell would be sent again nearly whole.
#pragma once

#include "arpg/base/buffer.h"
#include "arpg/tui/cell.h"

// A cell as the terminal has it.
typedef struct Shown {
    uint32_t glyph;
    uint32_t accent;
    int pair;
    uint32_t style;
} Shown;

// As a style: nobody knows what is there.
enum { STYLE_UNKNOWN = 0x100 };

typedef struct Picture {
    int width, height;
    Shown *cells;
} Picture;

// Whether this terminal can make the move, and the move leaves anything to keep.
bool shift_is_possible(const Picture *picture, Scroll scroll);
// Does to the picture what the bytes below do to the terminal. Lines move whole.
void shift_picture(const Picture *picture, Scroll scroll);
// They leave the cursor at the top left.
void shift_add_bytes(int screen_width, Scroll scroll, Buffer *output);

// Adds a terminfo string, if the terminal has it, with its numbers filled in.
void add_capability(Buffer *output, const char *name, int first, int second);
