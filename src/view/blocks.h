// Drawing in quarters of a cell, with block elements.
#pragma once

#include "arpg/view/raster.h"

// Bits of a cell: top-left, top-right, bottom-left, bottom-right.
enum { QUARTERS_TOP = 3, QUARTERS_BOTTOM = 12, ALL_QUARTERS = 15 };

// The same view with twice the rows and columns, so that each of its cells is a quarter.
static inline Camera blocks_camera(const Camera *camera) {
    return (Camera){2 * camera->rows_per_unit, 2 * camera->x, 2 * camera->y, 2 * camera->width,
                    2 * camera->height};
}
// Fills the quarter that is at x, y in that view, keeping others of the same colour. Returns all
// that its cell then has. Terminals with few colours may lack quadrants, so they get half blocks.
int blocks_plot(const Canvas *canvas, int x, int y, Color color);
