// Text on a canvas. Whatever it holds, it stays text: a control character shows as "?", and wide
// and combining characters take their true room. "{attack}" shows as the key that is bound to
// attack.
#pragma once

#include "arpg/view/canvas.h"

int prose_width(const Canvas *canvas, const char *text);
// One line, cut at the canvas's edge with an ellipsis. Returns the column after it.
int prose_line(const Canvas *canvas, int x, int y, Look look, const char *text);
int prose_format(const Canvas *canvas, int x, int y, Look look, const char *format, ...)
    PRINTF_LIKE(5);
void prose_centered(const Canvas *canvas, int y, Look look, const char *text);
// Wraps between words, from row `y` on, which may be negative. Returns the rows that all of it
// takes.
int prose_wrap(const Canvas *canvas, int y, Look look, const char *text);
int prose_height(const Canvas *canvas, int width, const char *text);
// Draws as many of the phrases, which are parted by two spaces, as fit whole on the first row.
void prose_phrases(const Canvas *canvas, Look look, const char *text);
