// The cells that a soldier can stand on.
#include "view/editor/parts.h"

#include "arpg/physics/physics.h"

typedef struct Walls {
    const Physics *physics;
    IntArray found;
} Walls;

static void find_walls(void *context, Aabb area, ObbArray *boxes) {
    Walls *walls = context;
    query_area(walls->physics, area, GROUP_WALL, &walls->found);
    ARRAY_EACH (const int, index, &walls->found)
        array_push(boxes, physics_body(walls->physics, *index)->box);
}

// A character can cover two rows of cells, so each half is drawn for itself.
static void draw_cell(const Scene *scene, NavGrid *grid, int x, int y) {
    static const uint32_t BLOCKS[] = {U'·', U'▀', U'▄', U'▒'};
    static const uint32_t LETTERS[] = {'.', '"', '_', 'X'};
    const Theme *theme = scene->canvas->theme;
    const Vec middle = camera_unproject(scene->camera, x, y);
    if (scene_marked(scene, x, y, MARK_ACTOR) ||
        !aabb_holds(scene->world->level->bounds, (Aabb){middle, middle}))
        return;
    int blocked = 0;
    for (int half = 0; half < 2; half++) {
        const Vec point = {middle.x, middle.y + (half - 0.5) / (2 * scene->camera->rows_per_unit)};
        blocked |= !nav_grid_is_free(grid, nav_grid_cell_at(grid, point)) << half;
    }
    const Color color = theme_color(theme, blocked ? LOOK_BAD : LOOK_GOOD);
    if (blocked != 3 || !scene_marked(scene, x, y, MARK_WALL)) // a wall speaks for itself

        canvas_put(scene->canvas, x, y, (theme->options.ascii ? LETTERS : BLOCKS)[blocked], color);
}

// It has a grid of its own, since the world's fills as it is read.
void draw_soldiers_grid(const Scene *scene) {
    const Level *level = scene->world->level;
    Walls walls = {.physics = &scene->world->physics};
    NavGrid grid;
    nav_grid_init(&grid, level->bounds, level->agent_half, find_walls, &walls);
    for (int y = 0; y < scene->camera->height; y++)
        for (int x = 0; x < scene->camera->width; x++)
            draw_cell(scene, &grid, x, y);
    nav_grid_free(&grid);
    array_free(&walls.found);
}
