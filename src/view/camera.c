#include "arpg/view/camera.h"

#include <stdlib.h>

// A body at rest against a wall can differ in its last bit from tick to tick. Were that edge also a
// cell's, the body would flicker between two cells; this moves the cells' edges off round numbers.
static const double NUDGE_CELLS = 1e-5;
static const Vec MIN_VIEW_UNITS = {22, 16};
enum { DEAD_ZONE_SHARE = 12, JUMP_ZONE_SHARE = 4 };

Spot camera_spot(const Camera *camera, Vec point) {
    const Vec cells = camera_project(camera, point);
    return (Spot){real_floor(cells.x + NUDGE_CELLS), real_floor(cells.y + NUDGE_CELLS)};
}

Aabb camera_view(const Camera *camera) {
    return (Aabb){camera_unproject(camera, -1, -1),
                  camera_unproject(camera, camera->width, camera->height)};
}

Rect camera_cells(const Camera *camera, Aabb area) {
    const Spot low = camera_spot(camera, area.min);
    const Spot high = camera_spot(camera, area.max);
    const int left = int_max(low.x, 0);
    const int top = int_max(low.y, 0);
    return (Rect){left, top, int_min(high.x + 1, camera->width) - left,
                  int_min(high.y + 1, camera->height) - top};
}

static Spot off_center(const Camera *camera, Vec point) {
    const Spot spot = camera_spot(camera, point);
    return (Spot){spot.x - camera->width / 2, spot.y - camera->height / 2};
}

void camera_center(Camera *camera, Vec point) {
    const Spot off = off_center(camera, point);
    camera->x += off.x;
    camera->y += off.y;
}

// Where one edge of the view goes, to keep `size` cells between `low` and `high`.
static int keep_between(int edge, int size, double low, double high) {
    const int first = (int)ceil(low);
    const int last = (int)floor(high) - size;
    return last < first ? (first + last) / 2 : int_clamp(edge, first, last);
}

static void keep_within(Camera *camera, const Aabb *limits) {
    if (!limits)
        return;
    const double rows = camera->rows_per_unit;
    camera->x =
        keep_between(camera->x, camera->width, limits->min.x * 2 * rows, limits->max.x * 2 * rows);
    camera->y = keep_between(camera->y, camera->height, limits->min.y * rows, limits->max.y * rows);
}

void camera_follow(Camera *camera, Vec point, Rect area, double rows_per_unit, bool jumps,
                   const Aabb *limits) {
    Camera centered = {.rows_per_unit = rows_per_unit, .width = area.width, .height = area.height};
    camera_center(&centered, point);
    keep_within(&centered, limits);

    const Spot off = off_center(camera, point);
    const bool reshaped = camera->width != area.width || camera->height != area.height ||
                          camera->rows_per_unit != rows_per_unit;
    const bool strayed = (abs(off.x) > area.width / JUMP_ZONE_SHARE && centered.x != camera->x) ||
                         (abs(off.y) > area.height / JUMP_ZONE_SHARE && centered.y != camera->y);
    if (reshaped || strayed) {
        *camera = centered;
    } else if (!jumps) {
        camera->x +=
            off.x - int_clamp(off.x, -area.width / DEAD_ZONE_SHARE, area.width / DEAD_ZONE_SHARE);
        camera->y +=
            off.y - int_clamp(off.y, -area.height / DEAD_ZONE_SHARE, area.height / DEAD_ZONE_SHARE);
    }
    keep_within(camera, limits);
}

int camera_fitting_zoom(Rect area) {
    int rows = 4;
    while (rows > 1 &&
           (area.width < MIN_VIEW_UNITS.x * 2 * rows || area.height < MIN_VIEW_UNITS.y * rows))
        rows /= 2;
    return rows;
}
