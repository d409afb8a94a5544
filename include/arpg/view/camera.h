// Which part of the world is on the screen. The camera moves by whole cells, so the picture shifts
// and never shimmers.
#pragma once

#include "arpg/geom/aabb.h"
#include "arpg/tui/cell.h"

// A cell is twice as tall as it is wide, so a unit takes twice as many columns as rows.
typedef struct Camera {
    double rows_per_unit; // 1, 2 or 4 for the game; the pane goes further each way
    int x, y;             // the top-left cell, counted from the world's origin
    int width, height;
} Camera;

typedef struct Spot {
    int x, y;
} Spot;

// In cells from the camera's corner, with fractions.
static inline Vec camera_project(const Camera *camera, Vec point) {
    return (Vec){point.x * 2 * camera->rows_per_unit - camera->x,
                 point.y * camera->rows_per_unit - camera->y};
}

// The middle of a cell, in the world.
static inline Vec camera_unproject(const Camera *camera, int x, int y) {
    return (Vec){(camera->x + x + 0.5) / (2 * camera->rows_per_unit),
                 (camera->y + y + 0.5) / camera->rows_per_unit};
}

Spot camera_spot(const Camera *camera, Vec point);
Aabb camera_view(const Camera *camera);
// The cells in view that `area` touches; the width or height is 0 or less if there are none.
Rect camera_cells(const Camera *camera, Aabb area);

void camera_center(Camera *camera, Vec point);
// Keeps `point` in view at that size and zoom: cell by cell beyond a dead zone, or in rare jumps.
// It shows nothing beyond `limits`, which may be NULL, unless they are smaller than the view.
void camera_follow(Camera *camera, Vec point, Rect area, double rows_per_unit, bool jumps,
                   const Aabb *limits);
// The closest of the game's zooms that still shows enough of the world.
int camera_fitting_zoom(Rect area);
