// Draws worlds for tests, and reads the cells back.
#pragma once

#include "arpg/view/view.h"
#include "support/runs.h"

typedef struct Studio {
    Theme theme;
    Frame frame;
    Canvas canvas;
    View view;
    Buffer text;
} Studio;

Studio *studio_new(int width, int height, ThemeOptions options);
void studio_free(Studio *studio);
// Draws a frame, and returns it as lines of text that last until the next.
const char *studio_draw(Studio *studio, const World *world);
const char *studio_text(Studio *studio);

// These count from the corner of the game's picture.
uint32_t studio_glyph(const Studio *studio, Spot spot);
// Fails the test unless the glyph is in the picture exactly once.
Spot studio_find(const Studio *studio, uint32_t glyph);
int studio_count(const Studio *studio, Rect area, uint32_t glyph);

// The cell of the pane's map that holds a point, or NULL.
const Cell *studio_pane_cell(const Studio *studio, Vec point);
