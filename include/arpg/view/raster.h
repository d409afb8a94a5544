// Turns lines and oriented boxes into cells. Only cells in the camera's view are visited.
#pragma once

#include "arpg/geom/obb.h"
#include "arpg/view/camera.h"
#include "arpg/view/canvas.h"

// `slope` is the glyph of the line or edge that passes here, or 0 inside a box.
typedef void Plot(void *context, int x, int y, uint32_t slope);

// One of ─ │ ╱ ╲, for a direction in the world.
uint32_t raster_slope_glyph(Vec direction);
// A line with no gaps.
void raster_line(const Camera *camera, Vec from, Vec to, Plot *plot, void *context);
// The cells whose middles are in the box.
void raster_fill(const Camera *camera, const Obb *box, Plot *plot, void *context);
// The box as it reads best: a line if it is thinner than a cell, and with edges if it is rotated.
void raster_box(const Camera *camera, const Obb *box, Plot *plot, void *context);

// Fine lines: braille dots, 2 by 4 to a cell, or slope glyphs where the theme is ASCII.
typedef struct Pen {
    const Canvas *canvas;
    const Camera *camera;
    Color color;
    bool dotted;
} Pen;

void pen_line(Pen pen, Vec from, Vec to);
void pen_box(Pen pen, const Obb *box);
void pen_rect(Pen pen, Aabb rect);
// A glyph in the cell that holds the point.
void pen_mark(Pen pen, Vec point, uint32_t glyph);
