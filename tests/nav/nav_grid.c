#include "nav/field.h"

SUITE(nav_grid);

Test(nav_grid, a_cell_is_free_just_when_the_agent_fits_there_however_the_walls_change) {
    Random random = {1};
    Field *field = field_new((Aabb){{-20.3, 5.2}, {19.7, 40.2}});
    for (int round = 0; round < 60; round++) {
        if (field->walls.count && one_in(&random, 3))
            field_remove_wall(field, random_between(&random, 0, field->walls.count - 1));
        else
            field_add_wall(field, some_box(&random, field->bounds, 5));
        int wrong = 0;
        for (GridCell cell = {0, 0}; cell.y <= field->grid.last.y; cell.y++)
            for (cell.x = 0; cell.x <= field->grid.last.x; cell.x++)
                wrong += nav_grid_is_free(&field->grid, cell) != field_is_clear(field, cell);
        cr_assert_eq(wrong, 0, "round %d", round);
    }
    field_free(field);
}

Test(nav_grid, no_cell_outside_the_bounds_is_free) {
    Field *field = field_new((Aabb){{0, 0}, {5, 5}});
    const GridCell outside[] = {{-1, 0}, {0, -1}, {10, 9}, {9, 10}};
    cr_assert(nav_grid_is_free(&field->grid, (GridCell){9, 9}));
    for (int i = 0; i < COUNT_OF(outside); i++)
        cr_assert_not(nav_grid_is_free(&field->grid, outside[i]));
    field_free(field);
}

Test(nav_grid, the_window_reaches_25_units_each_way_and_stops_at_the_bounds) {
    Field *field = field_new((Aabb){{0, 0}, {100, 100}});
    const GridRect window = nav_grid_window(&field->grid, (Vec){10.2, 80.7});
    cr_assert(grid_cell_equal(window.min, (GridCell){0, 111}));
    cr_assert(grid_cell_equal(window.max, (GridCell){70, 199}));
    field_free(field);
}

Test(nav_grid, only_tiles_that_are_explored_are_worked_out_and_only_once) {
    Field *field = field_new((Aabb){{0, 0}, {4096, 4096}});
    cr_assert_eq(field->tiles_filled, 0);
    field_search(field, (Vec){2048, 2048}, (Vec){0, 0});
    field_search(field, (Vec){2049, 2048}, (Vec){0, 0});
    cr_assert_eq(field->tiles_filled, 4);
    field_block(field, (GridCell){4110, 4110});
    field_search(field, (Vec){2049, 2048}, (Vec){0, 0});
    cr_assert_eq(field->tiles_filled, 5);
    field_free(field);
}
