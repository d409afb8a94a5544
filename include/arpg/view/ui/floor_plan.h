// A dungeon floor as a plan, with two tiles to a cell.
#pragma once

#include "arpg/view/canvas.h"

// `tiles` has the characters of the dungeon's legend, row by row. `marks` has a letter or 0 for
// each. A plan that is too big for the canvas is squeezed.
void floor_plan_draw(const Canvas *canvas, const char *tiles, const char *marks, int width,
                     int height);
