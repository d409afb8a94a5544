#include "arpg/nav/bfs.h"

static int index_of(GridRect area, GridCell cell) {
    return (cell.y - area.min.y) * (area.max.x - area.min.x + 1) + cell.x - area.min.x;
}

int bfs_steps(const Bfs *bfs, const BfsWave *wave, GridCell cell) {
    const GridRect area = bfs->area;
    if (!wave->cells_reached || cell.x < area.min.x || cell.x > area.max.x || cell.y < area.min.y ||
        cell.y > area.max.y)
        return BFS_UNREACHED;
    return wave->steps.items[index_of(area, cell)];
}

// Gives each cell its steps from `source`, and leaves the queue in the order they were reached.
static void spread(Bfs *bfs, BfsWave *wave, NavGrid *grid, const CellSet *explored,
                   GridCell source) {
    const int cells = index_of(bfs->area, bfs->area.max) + 1;
    array_reserve(&wave->steps, cells);
    int *steps = wave->steps.items;
    for (int i = 0; i < cells; i++)
        steps[i] = BFS_UNREACHED;

    steps[index_of(bfs->area, source)] = 0;
    bfs->queue.count = 0;
    array_push(&bfs->queue, source);
    for (int head = 0; head < bfs->queue.count; head++) {
        const GridCell cell = bfs->queue.items[head];
        wave->longest = steps[index_of(bfs->area, cell)];
        for (int side = 0; side < NAV_NEIGHBOURS; side++) {
            const GridCell next = nav_neighbour(cell, side);
            if (cell_set_has(explored, next) && steps[index_of(bfs->area, next)] == BFS_UNREACHED &&
                nav_grid_is_free(grid, next)) {
                steps[index_of(bfs->area, next)] = wave->longest + 1;
                array_push(&bfs->queue, next);
            }
        }
    }
    wave->cells_reached = bfs->queue.count;
}

// The reached cell nearest to the target, the first on a tie. The queue's head is the start itself.
static GridCell nearest_reached(const Bfs *bfs, const NavGrid *grid, Vec target) {
    GridCell nearest = bfs->queue.items[1];
    for (int i = 2; i < bfs->queue.count; i++)
        if (nav_grid_squared_distance(grid, bfs->queue.items[i], target) <
            nav_grid_squared_distance(grid, nearest, target))
            nearest = bfs->queue.items[i];
    return nearest;
}

bool bfs_downhill(const Bfs *bfs, GridCell from, GridCell *next) {
    int least = BFS_UNREACHED;
    for (int side = 0; side < NAV_NEIGHBOURS; side++) {
        const int steps = bfs_steps(bfs, &bfs->second, nav_neighbour(from, side));
        if (steps != BFS_UNREACHED && (least == BFS_UNREACHED || steps < least)) {
            least = steps;
            *next = nav_neighbour(from, side);
        }
    }
    return least != BFS_UNREACHED;
}

bool bfs_find_waypoint(Bfs *bfs, NavGrid *grid, const CellSet *explored, GridCell start,
                       Vec target) {
    bfs->area = cell_set_extent(explored);
    bfs->second.cells_reached = bfs->second.longest = 0;
    bfs->found = false;
    spread(bfs, &bfs->first, grid, explored, start);
    if (bfs->first.cells_reached > 1) {
        bfs->goal = nearest_reached(bfs, grid, target);
        spread(bfs, &bfs->second, grid, explored, bfs->goal);
        bfs->found = bfs_downhill(bfs, start, &bfs->waypoint);
    }
    return bfs->found;
}

void bfs_free(Bfs *bfs) {
    array_free(&bfs->first.steps);
    array_free(&bfs->second.steps);
    array_free(&bfs->queue);
    *bfs = (Bfs){0};
}
