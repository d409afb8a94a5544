// A level's own colours, over the theme's ground and walls.
#include "view/scene/parts.h"

// The theme's ground is dark, so that whatever stands on it shows.
enum { GROUND_DARKER_PERCENT = 42, WALL_DARKER_PERCENT = 12 };
enum { GRAIN_LIGHTER_PERCENT = 18, WALL_GRAIN_DARKER_PERCENT = 50 };

// The cube of 256 colours has nothing between 0 and 95, so the nearest to a dim colour is a grey.
// This keeps its hue, by scaling its strongest channel to one of the cube's.
static Color in_cube(Color color, int top) {
    static const int LEVELS[] = {0, 95, 135, 175, 215};
    const int channels[] = {color_red(color), color_green(color), color_blue(color)};
    const int most = int_max(channels[0], int_max(channels[1], channels[2]));
    const int least = int_min(channels[0], int_min(channels[1], channels[2]));
    if (most < 40 || 5 * (most - least) < most)
        return color;
    Color result = 0;
    for (int i = 0; i < COUNT_OF(channels); i++) {
        const int shortfall = 10 * (most - channels[i]) / most; // in tenths
        result = result << 8 | (Color)LEVELS[int_max(0, top - (shortfall + 1) / 3)];
    }
    return result;
}

static void tint_cell(const Scene *scene, Cell *cell, Color color, bool is_wall) {
    const bool has_cube = scene->canvas->theme->options.palette == PALETTE_256;
    Color back = color_mix(color, BLACK, is_wall ? WALL_DARKER_PERCENT : GROUND_DARKER_PERCENT);
    const int most = int_max(color_red(back), int_max(color_green(back), color_blue(back)));
    back = has_cube ? in_cube(back, int_clamp((most - 35) / 40, 1, 4)) : back;
    cell->bg = back;
    cell->fg = is_wall ? color_mix(back, BLACK, WALL_GRAIN_DARKER_PERCENT)
                       : color_mix(back, WHITE, GRAIN_LIGHTER_PERCENT);
}

static void draw_tint(const Scene *scene, const Tint *tint, bool of_walls) {
    const Aabb area = {tint->origin, vec_add(tint->origin, (Vec){tint->width, tint->height})};
    const Rect cells = camera_cells(scene->camera, area);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Vec tile = vec_sub(camera_unproject(scene->camera, x, y), tint->origin);
            if (tile.x < 0 || tile.y < 0 || tile.x >= tint->width || tile.y >= tint->height)
                continue;
            const int color = tint->colors[(int)tile.y * tint->width + (int)tile.x];
            const bool is_plain_wall =
                scene_marked(scene, x, y, MARK_SOLID) && !scene_marked(scene, x, y, MARK_THING);
            if (!color || (of_walls && !is_plain_wall))
                continue;
            tint_cell(scene, canvas_at(scene->canvas, x, y), tint->palette[color], of_walls);
            if (of_walls) // its picture has a face of its own
                *scene_mark(scene, x, y) &= (uint8_t)~MARK_FACED;
        }
}

void scene_tint(const Scene *scene, bool of_walls) {
    const ThemeOptions options = scene->canvas->theme->options;
    if (options.plain || options.colorless || options.palette == PALETTE_BASIC)
        return;
    ARRAY_EACH (const Tint, tint, &scene->world->level->tints)
        draw_tint(scene, tint, of_walls);
}
