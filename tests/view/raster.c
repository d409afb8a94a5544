#include "studio.h"
#include "support/suite.h"

SUITE(raster);

enum { SIDE = 200 };

typedef struct Plotted {
    uint32_t cells[SIDE][SIDE];
    int count;
} Plotted;

static void plot(void *context, int x, int y, uint32_t slope) {
    Plotted *plotted = context;
    plotted->count += !plotted->cells[y][x];
    plotted->cells[y][x] = slope ? slope : '#';
}

// Rubs out all that touches the cell, corners included, and returns how many that was.
static int erase_from(Plotted *plotted, int x, int y) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || !plotted->cells[y][x])
        return 0;
    plotted->cells[y][x] = 0;
    int erased = 1;
    for (int near = 0; near < 9; near++)
        erased += erase_from(plotted, x + near % 3 - 1, y + near / 3 - 1);
    return erased;
}

static bool is_one_piece(Plotted *plotted) {
    for (int i = 0; i < SIDE * SIDE; i++)
        if (plotted->cells[i / SIDE][i % SIDE])
            return erase_from(plotted, i % SIDE, i / SIDE) == plotted->count;
    return false;
}

static Vec random_point(Random *random) {
    const double x = random_between(random, 100, 2300) / 100.0;
    return (Vec){x, random_between(random, 100, 2300) / 100.0};
}

Test(raster, a_chain_of_thin_walls_has_no_gap_at_any_zoom) {
    Random random = {1};
    static Plotted plotted;
    for (int trial = 0; trial < 600; trial++) {
        const Camera camera = {1 << trial % 3, 0, 0, SIDE, SIDE};
        plotted = (Plotted){0};
        Vec from = random_point(&random);
        for (int segment = 0; segment < 3; segment++) {
            const Vec to = random_point(&random);
            const Obb wall = obb_along_segment(from, to, 0.1);
            raster_box(&camera, &wall, plot, &plotted);
            from = to;
        }
        cr_assert(is_one_piece(&plotted), "trial %d", trial);
    }
}

Test(raster, a_thin_wall_has_the_glyph_of_its_slope) {
    const struct {
        double degrees;
        uint32_t glyph;
    } cases[] = {{0, U'─'}, {10, U'─'}, {45, U'╱'}, {90, U'│'}, {135, U'╲'}, {-45, U'╲'}};
    static Plotted plotted;
    for (int i = 0; i < COUNT_OF(cases) * 3; i++) {
        const Camera camera = {1 << i % 3, 0, 0, SIDE, SIDE};
        const Obb wall = {{10.3, 10.3}, {5, 0.05}, vec_from_degrees(cases[i / 3].degrees)};
        plotted = (Plotted){0};
        raster_box(&camera, &wall, plot, &plotted);
        cr_assert_geq(plotted.count, 10);
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            cr_assert(!plotted.cells[cell / SIDE][cell % SIDE] ||
                      plotted.cells[cell / SIDE][cell % SIDE] == cases[i / 3].glyph);
    }
}

Test(raster, a_unit_square_is_twice_as_many_columns_as_rows_wherever_it_lies) {
    static Plotted plotted;
    for (int i = 0; i < 24; i++) {
        const int zoom = 1 << i % 3;
        const Camera camera = {zoom, 0, 0, SIDE, SIDE};
        const Obb square = obb_axis_aligned((Vec){5 + i / 8.0, 5 + i / 8.0}, (Vec){0.5, 0.5});
        plotted = (Plotted){0};
        raster_box(&camera, &square, plot, &plotted);
        cr_assert_eq(plotted.count, 2 * zoom * zoom, "case %d", i);
    }
}

Test(raster, a_rotated_box_has_slanted_edges_and_empty_corners) {
    static Plotted plotted;
    const Camera camera = {2, 0, 0, SIDE, SIDE};
    const Obb box = {{10, 10}, {3, 3}, vec_from_degrees(45)};
    raster_box(&camera, &box, plot, &plotted);
    const Spot corner = camera_spot(&camera, (Vec){7, 7});
    const Spot edge = camera_spot(&camera, (Vec){10 - 2.12, 10 - 2.12});
    cr_assert_eq(plotted.cells[20][40], '#');
    cr_assert_eq(plotted.cells[corner.y][corner.x], 0);
    cr_assert_eq(plotted.cells[edge.y][edge.x], U'╱');
}

static int moves_in_a_walk(bool jumps, int *longest) {
    const Rect area = {0, 0, 80, 21};
    Camera camera = {0};
    int moves = 0;
    camera_follow(&camera, (Vec){0, 0}, area, 1, jumps, NULL);
    for (int tick = 0; tick < 1000; tick++) {
        const Vec point = {tick * 0.04, 0};
        const int before = camera.x;
        camera_follow(&camera, point, area, 1, jumps, NULL);
        cr_assert(aabb_holds(camera_view(&camera), aabb_around(point, (Vec){5, 5})));
        cr_assert(tick > 50 || camera.x == before, "it left the dead zone too soon");
        moves += camera.x != before;
        *longest = int_max(*longest, camera.x - before);
    }
    return moves;
}

Test(raster, the_camera_follows_cell_by_cell_or_in_rare_jumps) {
    int longest = 0;
    cr_assert_gt(moves_in_a_walk(false, &longest), 70);
    cr_assert_eq(longest, 1);
    cr_assert_leq(moves_in_a_walk(true, &longest), 4);
    cr_assert_geq(longest, 20);
}

Test(raster, the_camera_stays_within_its_limits_and_keeps_the_player_in_view) {
    const Aabb limits = {{0, 0}, {100, 60}};
    Camera camera = {0};
    for (int tick = 0; tick < 2 * 2400; tick++) {
        const Vec point = {0.5 + tick % 2400 * 0.04, 0.5 + tick % 2400 * 0.024};
        camera_follow(&camera, point, (Rect){0, 0, 80, 21}, 1, tick >= 2400, &limits);
        const Spot spot = camera_spot(&camera, point);
        cr_assert(rect_holds((Rect){0, 0, 80, 21}, spot.x, spot.y));
        cr_assert(camera.x >= 0 && camera.y >= 0 && camera.x + 80 <= 200 && camera.y + 21 <= 60);
    }
}
