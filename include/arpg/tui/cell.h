// A picture as coloured character cells: what `view` draws and `term` shows.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Color; // 0xRRGGBB

typedef enum CellStyle {
    STYLE_PLAIN = 0,
    STYLE_BOLD = 1,
    STYLE_REVERSE = 2,
    STYLE_UNDERLINE = 4
} CellStyle;

// The cell under the right half of a wide character.
enum { GLYPH_CONTINUED = 0 };

typedef struct Cell {
    uint32_t glyph;
    uint32_t accent; // a combining character, or 0
    Color fg;
    Color bg;
    uint32_t style; // CellStyle bits
} Cell;

// Adds the cell's characters as UTF-8.
void cell_add_text(const Cell *cell, Buffer *text);

typedef struct Rect {
    int x, y, width, height;
} Rect;

// Says that the picture in `area` has moved since the last frame, so that it need not be sent
// again.
typedef struct Scroll {
    Rect area;
    int dx, dy; // how far the camera went, in cells
} Scroll;

// A frame notes when each strip of a row was last drawn on, so that its readers can skip the rest.
enum { STRIP_COLUMNS = 32 };

typedef struct Frame {
    int width, height;
    Cell *cells;        // row by row
    int focus_row;      // where the player is looking, which a slow connection gets first
    uint64_t *drawn_at; // of each strip
    uint64_t clock;     // a reader keeps it, to ask later what has been drawn since
    uint64_t finished_at;
} Frame;

// A frame starts as {0}. Resizing leaves its cells undefined.
void frame_resize(Frame *frame, int width, int height);
void frame_free(Frame *frame);

static inline uint64_t *frame_drawn_at(const Frame *frame, int x, int y) {
    return &frame->drawn_at[y * (frame->width / STRIP_COLUMNS + 1) + x / STRIP_COLUMNS];
}

// The column after the strip that holds x.
static inline int frame_strip_end(const Frame *frame, int x) {
    const int end = (x / STRIP_COLUMNS + 1) * STRIP_COLUMNS;
    return end < frame->width ? end : frame->width;
}

// To read. Whoever draws on it must set frame_drawn_at, as canvas_at does.
static inline Cell *frame_at(const Frame *frame, int x, int y) {
    return &frame->cells[y * frame->width + x];
}

static inline bool rect_holds(Rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline int color_red(Color color) {
    return (int)(color >> 16 & 0xff);
}
static inline int color_green(Color color) {
    return (int)(color >> 8 & 0xff);
}
static inline int color_blue(Color color) {
    return (int)(color & 0xff);
}

// `percent` of the way from one colour to the other.
Color color_mix(Color from, Color to, int percent);
extern const char *const COLOR_NAMES[]; // ends in NULL
// Reads "#rrggbb" or a name such as "red".
bool color_parse(const char *text, Color *color);
