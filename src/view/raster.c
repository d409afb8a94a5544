#include "arpg/view/raster.h"

enum { BRAILLE = 0x2800, DOTS_ACROSS = 2, DOTS_DOWN = 4 };
static const double TAN_22_5_DEGREES = 0.4142;
// Taken off a box's upper edges, so that one whose edges pass through cells' middles keeps its
// size.
static const Vec SAMPLE_NUDGE = {1e-6, 1e-6};

uint32_t raster_slope_glyph(Vec direction) {
    if (fabs(direction.y) <= TAN_22_5_DEGREES * fabs(direction.x))
        return U'─';
    if (fabs(direction.x) <= TAN_22_5_DEGREES * fabs(direction.y))
        return U'│';
    return direction.x * direction.y > 0 ? U'╲' : U'╱';
}

typedef struct Walk {
    int width, height;
    uint32_t slope;
    Plot *plot;
    void *context;
} Walk;

static void visit(const Walk *walk, int x, int y) {
    if (x >= 0 && y >= 0 && x < walk->width && y < walk->height)
        walk->plot(walk->context, x, y, walk->slope);
}

// One cell for each step along the longer axis. The two ends take their own cells, so that lines
// which share an end join up.
static void walk_line(const Walk *walk, Vec from, Vec to) {
    const bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    Vec a = steep ? (Vec){from.y, from.x} : from;
    Vec b = steep ? (Vec){to.y, to.x} : to;
    if (a.x > b.x) {
        const Vec first = b;
        b = a;
        a = first;
    }
    const int start = real_floor(a.x);
    const int end = real_floor(b.x);
    const double rise = b.x > a.x ? (b.y - a.y) / (b.x - a.x) : 0;
    for (int along = int_max(start, 0); along <= int_min(end, steep ? walk->height : walk->width);
         along++) {
        const int across = real_floor(a.y + rise * (real_clamp(along + 0.5, a.x, b.x) - a.x));
        visit(walk, steep ? across : along, steep ? along : across);
    }
    visit(walk, real_floor(from.x), real_floor(from.y));
    visit(walk, real_floor(to.x), real_floor(to.y));
}

void raster_line(const Camera *camera, Vec from, Vec to, Plot *plot, void *context) {
    const Walk walk = {camera->width, camera->height, raster_slope_glyph(vec_sub(to, from)), plot,
                       context};
    walk_line(&walk, camera_project(camera, from), camera_project(camera, to));
}

void raster_fill(const Camera *camera, const Obb *box, Plot *plot, void *context) {
    const Rect cells = camera_cells(camera, obb_bounds(box));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (obb_holds(box, vec_add(camera_unproject(camera, x, y), SAMPLE_NUDGE)))
                plot(context, x, y, 0);
}

static bool thinner_than_a_cell(const Camera *camera, double half, Vec normal) {
    return 2 * half * camera->rows_per_unit < fabs(normal.x) / 2 + fabs(normal.y) - 1e-9;
}

void raster_box(const Camera *camera, const Obb *box, Plot *plot, void *context) {
    const Vec down = vec_perp(box->axis);
    const bool flat = thinner_than_a_cell(camera, box->half.y, down);
    const bool narrow = thinner_than_a_cell(camera, box->half.x, box->axis);
    if (flat || narrow) {
        const bool along_x = flat && (!narrow || box->half.x >= box->half.y);
        const Vec reach = vec_scale(along_x ? box->axis : down,
                                    (along_x ? box->half.x : box->half.y) * (1 - 1e-6));
        raster_line(camera, vec_sub(box->center, reach), vec_add(box->center, reach), plot,
                    context);
        return;
    }
    raster_fill(camera, box, plot, context);
    if (fabs(box->axis.x * box->axis.y) < 1e-9)
        return;
    Vec corners[4];
    obb_corners(box, corners);
    for (int i = 0; i < 4; i++)
        raster_line(camera, corners[i], corners[(i + 1) % 4], plot, context);
}

static void plot_dot(void *context, int x, int y, uint32_t slope) {
    static const uint32_t BITS[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    const Pen *pen = context;
    const bool vertical = slope == U'│';
    if (pen->dotted && (vertical ? y : x) % 2)
        return;
    const Cell *cell = canvas_at(pen->canvas, x / DOTS_ACROSS, y / DOTS_DOWN);
    const uint32_t dots = cell && (cell->glyph & ~0xffU) == BRAILLE ? cell->glyph : BRAILLE;
    canvas_put(pen->canvas, x / DOTS_ACROSS, y / DOTS_DOWN,
               dots | BITS[y % DOTS_DOWN][x % DOTS_ACROSS], pen->color);
}

static void plot_slope(void *context, int x, int y, uint32_t slope) {
    const Pen *pen = context;
    canvas_put(pen->canvas, x, y, pen->dotted ? '\'' : slope, pen->color);
}

void pen_line(Pen pen, Vec from, Vec to) {
    if (pen.canvas->theme->options.ascii) {
        raster_line(pen.camera, from, to, plot_slope, &pen);
        return;
    }
    const Walk walk = {pen.camera->width * DOTS_ACROSS, pen.camera->height * DOTS_DOWN,
                       raster_slope_glyph(vec_sub(to, from)), plot_dot, &pen};
    const Vec a = camera_project(pen.camera, from);
    const Vec b = camera_project(pen.camera, to);
    walk_line(&walk, (Vec){a.x * DOTS_ACROSS, a.y * DOTS_DOWN},
              (Vec){b.x * DOTS_ACROSS, b.y * DOTS_DOWN});
}

void pen_box(Pen pen, const Obb *box) {
    // A hair smaller, so that an edge on the border between two dots takes the one inside.
    const Obb inner = {box->center, vec_sub(box->half, SAMPLE_NUDGE), box->axis};
    Vec corners[4];
    obb_corners(&inner, corners);
    const int first = box->half.x >= box->half.y; // long edges last, so that their glyphs win
    for (int i = 0; i < 4; i++) {
        const int edge = (first + i / 2 + 2 * i) % 4;
        pen_line(pen, corners[edge], corners[(edge + 1) % 4]);
    }
}

void pen_rect(Pen pen, Aabb rect) {
    const Obb box = obb_from_aabb(rect);
    pen_box(pen, &box);
}

void pen_mark(Pen pen, Vec point, uint32_t glyph) {
    const Spot spot = camera_spot(pen.camera, point);
    canvas_put_bold(pen.canvas, spot.x, spot.y, glyph, pen.color);
}
