// arpg path: a pathfinder on a Moving AI benchmark, as JSON Lines.
#include "app/commands.h"
#include "app/report.h"
#include "arpg/io/file.h"
#include "arpg/io/moving_ai.h"
#include "arpg/nav/pathfinder.h"
#include "arpg/nav/route_check.h"

#include <stdio.h>

// One map as the game's grid, a cell for a cell, all of it explored.
typedef struct Course {
    const char *path;
    BenchmarkMap map;
    NavGrid grid;
    CellSet explored, walkable;
} Course;

static const Vec SPECK = {NAV_CELL_UNITS / 4, NAV_CELL_UNITS / 4};

static bool is_passable(const Course *field, GridCell cell) {
    assert(field->map.passable);
    return field->map.passable[cell.y * field->map.width + cell.x];
}

static void find_obstacles(void *context, Aabb area, ObbArray *found) {
    const Course *field = context;
    const GridRect cells = nav_grid_cells_in(&field->grid, area);
    for (GridCell cell = cells.min; cell.y <= cells.max.y; cell.y++)
        for (cell.x = cells.min.x; cell.x <= cells.max.x; cell.x++)
            if (!is_passable(field, cell))
                array_push(found, obb_axis_aligned(nav_grid_center(&field->grid, cell), SPECK));
}

static void close_field(Course *field) {
    free(field->map.passable);
    nav_grid_free(&field->grid);
    *field = (Course){0};
}

static bool open_field(Course *field, const char *path, Problems *problems) {
    close_field(field);
    field->path = path;
    if (file_exists(path) && !file_is_ordinary(path))
        return problems_fail(problems, path,
                             "the scenarios name this as their map, but it holds none");
    if (!moving_ai_read_map(path, &field->map, problems))
        return false;
    NavGrid *grid = &field->grid;
    const Vec size = vec_scale((Vec){field->map.width, field->map.height}, NAV_CELL_UNITS);
    nav_grid_init(grid, (Aabb){{0, 0}, size}, SPECK, find_obstacles, field);
    cell_set_add(&field->explored, &grid->arena, (GridRect){{0, 0}, grid->last});
    for (TilePlace at = {0, 0}; at.y <= tile_of(grid->last).y; at.y++)
        for (at.x = 0; at.x <= tile_of(grid->last).x; at.x++)
            *cell_set_open_tile(&field->walkable, &grid->arena, at) = *nav_grid_free_tile(grid, at);
    return true;
}

static RouteCheck run(Course *field, const Pathfinder *pathfinder, const Scenario *scenario,
                      PathTrace *trace) {
    const GridCell start = {scenario->start_x, scenario->start_y};
    const GridCell goal = {scenario->goal_x, scenario->goal_y};
    const PathQuery query = {&field->grid,
                             &field->explored,
                             start,
                             nav_grid_center(&field->grid, goal),
                             &field->walkable,
                             goal};
    trace_clear(trace);
    if (!is_passable(field, start) || !is_passable(field, goal))
        return (RouteCheck){0};
    if (!grid_cell_equal(start, goal))
        pathfinder->search(&query, trace);
    return route_check(&query, trace, pathfinder->is_eight_way);
}

static void print_result(const Scenario *scenario, const RouteCheck *check, int expanded) {
    printf("{\"start\":[%d,%d],\"goal\":[%d,%d],\"optimal\":%.12g,\"length\":", scenario->start_x,
           scenario->start_y, scenario->goal_x, scenario->goal_y, scenario->optimal);
    if (check->arrives)
        printf("%.8f", check->length);
    else
        fputs("null", stdout);
    printf(",\"expanded\":%d", expanded);
    if (check->fault)
        printf(",\"illegal\":{\"cell\":[%d,%d],\"reason\":\"%s\"}", check->cell.x, check->cell.y,
               check->fault);
    puts("}");
}

static bool fits(const Course *field, const Scenario *scenario, const char *path,
                 Problems *problems) {
    const bool same = scenario->width == field->map.width && scenario->height == field->map.height;
    if (!same)
        problems_add(
            problems, SEVERITY_ERROR, (Place){.file = path, .line = scenario->line, .column = 1},
            "this scenario is for a map of %d x %d, but %s is %d x %d", scenario->width,
            scenario->height, file_base_name(field->path), field->map.width, field->map.height);
    return same;
}

ExitStatus command_path(const Options *options) {
    const int chosen = engine_change_get(options->engine, ENGINE_PATHFINDER);
    const Pathfinder *pathfinder = &PATHFINDERS[int_max(chosen - 1, 0)];
    Problems problems = {0};
    ScenarioArray scenarios = {0};
    Course field = {0};
    PathTrace trace = {0};
    bool good = moving_ai_read_scenarios(options->files[0], &scenarios, &problems);
    for (int i = 0; good && i < scenarios.count && !ferror(stdout); i++) {
        const Scenario *scenario = &scenarios.items[i];
        good = (scenario->map_path == field.path ||
                open_field(&field, scenario->map_path, &problems)) &&
               fits(&field, scenario, options->files[0], &problems);
        if (!good)
            break;
        const RouteCheck check = run(&field, pathfinder, scenario, &trace);
        print_result(scenario, &check, trace_cells_expanded(&trace));
        if (check.fault)
            problems_add(&problems, SEVERITY_ERROR,
                         (Place){.file = options->files[0], .line = scenario->line, .column = 1},
                         "%s fails at cell %d,%d: %s", pathfinder->name, check.cell.x, check.cell.y,
                         check.fault);
    }
    fflush(stdout); // or the problems could land in the middle of a line
    good &= report_problems(&problems);
    trace_free(&trace);
    close_field(&field);
    moving_ai_free_scenarios(&scenarios);
    return good ? EXIT_OK : EXIT_UNUSABLE;
}
