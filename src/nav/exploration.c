#include "arpg/nav/exploration.h"

#include "nav/flood_fast.h"

#include <assert.h>

// An agent moves a cell at a time, so only the strips that its last window left out can be new.
// They go on the stack, if there is one.
static void explore(Exploration *exploration, NavGrid *grid, FloodStack *stack, GridRect window) {
    const GridRect old = exploration->window;
    const GridRect strips[] = {
        {window.min, {int_min(old.min.x - 1, window.max.x), window.max.y}},
        {{int_max(old.max.x + 1, window.min.x), window.min.y}, window.max},
        {window.min, {window.max.x, int_min(old.min.y - 1, window.max.y)}},
        {{window.min.x, int_max(old.max.y + 1, window.min.y)}, window.max},
    };
    for (const GridRect *strip = strips; strip < strips + COUNT_OF(strips); strip++)
        if (strip->min.x <= strip->max.x && strip->min.y <= strip->max.y) {
            cell_set_add(&exploration->explored, &grid->arena, *strip);
            if (stack)
                flood_stack_cells(stack, &exploration->reachable, *strip);
        }
    exploration->window = window;
}

// Explored and free, but not known to be reachable.
static bool is_unclaimed(const Exploration *exploration, NavGrid *grid, GridCell cell) {
    return cell_set_has(&exploration->explored, cell) &&
           !cell_set_has(&exploration->reachable, cell) && nav_grid_is_free(grid, cell);
}

// Whether the region that is known is just what the first steps from `start` lead into.
static bool leads_only_into_known_region(const Exploration *exploration, NavGrid *grid,
                                         GridCell start) {
    bool touches = false;
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        if (is_unclaimed(exploration, grid, nav_neighbour(start, side)))
            return false;
        touches |= cell_set_has(&exploration->reachable, nav_neighbour(start, side));
    }
    return touches;
}

static void flood_afresh(Exploration *exploration, NavGrid *grid, FloodStack *stack,
                         GridCell start) {
    int regions = 0; // a blocked start can lie between several

    cell_set_clear(&exploration->reachable);
    exploration->route.known = 0;
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        const GridCell cell = nav_neighbour(start, side);
        if (!is_unclaimed(exploration, grid, cell))
            continue;
        flood_from(exploration, grid, stack, cell);
        regions++;
    }
    exploration->connected = regions == 1;
}

// Whether all that it has explored, with this window, is one region without an obstacle. One that
// has tiles of its own in `reachable` keeps to them, so that rewinding does not use up the arena.
static bool is_on_open_ground(const Exploration *exploration, NavGrid *grid, GridRect window,
                              GridCell start, bool goes_on) {
    const bool was =
        exploration->explored.bounded
            ? exploration->on_open_ground && goes_on && grid_rect_holds(exploration->window, start)
            : exploration->on_open_ground || !exploration->reachable.tiles;
    return was && nav_grid_is_clear(grid, window);
}

void exploration_update(Exploration *exploration, NavGrid *grid, FloodStack *stack, GridRect window,
                        GridCell start) {
    assert(grid_rect_holds(window, start));
    const bool is_first = !exploration->explored.bounded;
    // What was prepared holds for that very window.
    const bool goes_on = exploration->connected && exploration->revision == grid->revision &&
                         (!is_first || (grid_cell_equal(window.min, exploration->window.min) &&
                                        grid_cell_equal(window.max, exploration->window.max)));
    const bool is_open = is_on_open_ground(exploration, grid, window, start, goes_on);
    if (is_first || !goes_on) {
        cell_set_add(&exploration->explored, &grid->arena, window);
        exploration->window = window;
        exploration->revision = grid->revision;
    }
    if (exploration->on_open_ground && !is_open) {
        exploration->reachable = (CellSet){0};
        cell_set_add_all(&exploration->reachable, &grid->arena, &exploration->explored);
    }
    exploration->on_open_ground = is_open;
    explore(exploration, grid, is_open ? NULL : stack, window);
    if (is_open) {
        exploration->reachable = exploration->explored;
        exploration->connected = true;
        exploration->route.known = 0;
        return;
    }
    flood_stacked(exploration, grid, stack);
    if (!goes_on || !leads_only_into_known_region(exploration, grid, start))
        flood_afresh(exploration, grid, stack, start);
}

void exploration_forget_reachable(Exploration *exploration) {
    exploration->connected = false;
}

Exploration exploration_clone(const Exploration *exploration, NavGrid *grid) {
    return (Exploration){.explored = cell_set_clone(&exploration->explored, &grid->arena)};
}
