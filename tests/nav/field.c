#include "nav/field.h"

#include "arpg/geom/sat_fast.h"

static const Vec AGENT_HALF = {0.4, 0.4};

static void find_walls(void *context, Aabb area, ObbArray *found) {
    Field *field = context;
    field->tiles_filled++;
    ARRAY_EACH (const Obb, wall, &field->walls)
        if (aabb_meets(obb_bounds(wall), area))
            array_push(found, *wall);
}

Field *field_new(Aabb bounds) {
    Field *field = memory_new(1, sizeof *field);
    field->bounds = bounds;
    nav_grid_init(&field->grid, bounds, AGENT_HALF, find_walls, field);
    return field;
}

void field_free(Field *field) {
    array_free(&field->walls);
    trace_free(&field->plain);
    bfs_fast_free(&field->fast);
    nav_grid_free(&field->grid);
    free(field);
}

void field_add_wall(Field *field, Obb wall) {
    array_push(&field->walls, wall);
    nav_grid_refresh(&field->grid, obb_bounds(&wall));
}

void field_remove_wall(Field *field, int index) {
    nav_grid_refresh(&field->grid, obb_bounds(&field->walls.items[index]));
    field->walls.items[index] = field->walls.items[--field->walls.count];
}

void field_block(Field *field, GridCell cell) {
    field_add_wall(field, obb_axis_aligned(nav_grid_center(&field->grid, cell), (Vec){0.05, 0.05}));
}

bool field_is_clear(const Field *field, GridCell cell) {
    const Obb agent = obb_axis_aligned(nav_grid_center(&field->grid, cell), AGENT_HALF);
    ARRAY_EACH (const Obb, wall, &field->walls)
        if (sat_fast_meets(&agent, wall))
            return false;
    return true;
}

bool field_search(Field *field, Vec position, Vec target) {
    NavGrid *grid = &field->grid;
    GridCell fast = {0, 0};
    const bool found =
        bfs_fast_find_waypoint(&field->fast, grid, &field->exploration, position, target, &fast);
    cell_set_add(&field->explored, &grid->arena, nav_grid_window(grid, position));
    trace_clear(&field->plain);
    bfs_search(
        &(PathQuery){grid, &field->explored, nav_grid_cell_at(grid, position), .target = target},
        &field->plain);
    const bool plain_found = trace_has_route(&field->plain);
    const GridCell plain = plain_found ? trace_waypoint(&field->plain) : fast;
    cr_assert(found == plain_found && grid_cell_equal(fast, plain),
              "from (%g, %g) toward (%g, %g): fast %d (%d, %d), plain %d (%d, %d)", position.x,
              position.y, target.x, target.y, found, fast.x, fast.y, plain_found, plain.x, plain.y);
    return found;
}
