// A rectangle of a frame to draw in. Coordinates count from its corner, and what falls outside is
// dropped.
#pragma once

#include "arpg/base/buffer.h"
#include "arpg/view/theme.h"

// The name of an action, and the key to show for it.
typedef struct KeyLabel {
    const char *action;
    char key[32];
} KeyLabel;

typedef struct Canvas {
    Frame *frame;
    Rect area;
    const Theme *theme;
    const KeyLabel *keys; // ends with a NULL action
} Canvas;

// The part of `canvas` within `rect`.
Canvas canvas_part(const Canvas *canvas, Rect rect);
// These cut a strip off one side of the canvas, and return it.
Canvas canvas_take_top(Canvas *canvas, int rows);
Canvas canvas_take_bottom(Canvas *canvas, int rows);
Canvas canvas_take_left(Canvas *canvas, int columns);
Canvas canvas_take_right(Canvas *canvas, int columns);

// NULL outside.
static inline Cell *canvas_at(const Canvas *canvas, int x, int y) {
    const bool inside = x >= 0 && y >= 0 && x < canvas->area.width && y < canvas->area.height;
    if (!inside)
        return NULL;
    *frame_drawn_at(canvas->frame, canvas->area.x + x, canvas->area.y + y) = canvas->frame->clock;
    return frame_at(canvas->frame, canvas->area.x + x, canvas->area.y + y);
}

void canvas_clear(const Canvas *canvas, Color bg);
// Clears to the colour of panels.
void canvas_panel(const Canvas *canvas);
// A glyph one column wide, on the background that is there.
void canvas_put(const Canvas *canvas, int x, int y, uint32_t glyph, Color fg);
void canvas_put_bold(const Canvas *canvas, int x, int y, uint32_t glyph, Color fg);
void canvas_paint(const Canvas *canvas, int x, int y, uint32_t glyph, Color fg, Color bg);
void canvas_reverse(const Canvas *canvas, Rect rect);
void canvas_border(const Canvas *canvas, Color fg);

// The last touch to a frame: mends wide characters that were half covered, and folds it to ASCII
// if the theme asks.
void canvas_finish(const Canvas *canvas);
