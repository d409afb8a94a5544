// Walls and the soldier's grid. A character is twice as tall as it is wide, so it shows two square
// pixels. Its glyph alone says which of them are obstacles, and so it reads without colour too.
#include "view/pane/parts.h"

#include <string.h>

// Of the 256-colour cube, or they would come out grey.
static const Color BLOCKED_BG = 0x5f0000;
static const Color WALL_BG = 0x6c6c6c;
static const Color UNEXPLORED_BG = 0x24243a;
// Puts a point that is on the border of two pixels or cells in only one.
static const Vec NUDGE = {1e-6, 1e-6};

typedef enum Pixel {
    PIXEL_EMPTY, // outside the world, or with no grid shown
    PIXEL_UNEXPLORED,
    PIXEL_FREE,
    PIXEL_MIXED, // from afar: free cells and blocked ones
    PIXEL_BLOCKED,
    PIXEL_WALL,
} Pixel;

static double pixel_units(const Sheet *sheet) {
    return 0.5 / sheet->camera->rows_per_unit;
}

static Vec pixel_center(const Sheet *sheet, int x, int pixel_y) {
    const Vec middle = camera_unproject(sheet->camera, x, pixel_y / 2);
    return (Vec){middle.x, middle.y + (pixel_y % 2 - 0.5) * pixel_units(sheet)};
}

bool cells_of_pixel(const Sheet *sheet, int x, int pixel_y, GridRect *cells) {
    const Vec center = vec_sub(pixel_center(sheet, x, pixel_y), NUDGE);
    const double reach = real_max(0, (pixel_units(sheet) - NAV_CELL_UNITS) / 2);
    const Aabb centers = aabb_around(center, (Vec){reach, reach});
    *cells = nav_grid_cells_in(&sheet->world->navigator.grid, centers);
    return aabb_meets(sheet->world->level->bounds, centers);
}

bool carries_glyph(const Sheet *sheet, int x, int y, GridCell cell) {
    const Spot middle =
        camera_spot(sheet->camera, nav_grid_center(&sheet->world->navigator.grid, cell));
    return sheet->camera->rows_per_unit <= 1 || (middle.x == x && middle.y == y);
}

bool walls_are_outlined(const Pane *pane) {
    return layers_have(pane->layers, LAYER_SAT) ||
           (pane->zoom >= 2 && !layers_have(pane->layers, LAYER_GRID));
}

// One that is thinner than a pixel is drawn a pixel thick.
static void mark_wall(const Sheet *sheet, Obb box, bool *pixels) {
    const double least = pixel_units(sheet) / 2;
    box.half = (Vec){real_max(box.half.x, least), real_max(box.half.y, least)};
    const Rect cells = camera_cells(sheet->camera, obb_bounds(&box));
    for (int y = 2 * cells.y; y < 2 * (cells.y + cells.height); y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            pixels[y * sheet->camera->width + x] |=
                obb_holds(&box, vec_add(pixel_center(sheet, x, y), NUDGE));
}

static const bool *find_wall_pixels(const Sheet *sheet) {
    Pane *pane = sheet->pane;
    const int count = 2 * sheet->camera->width * sheet->camera->height;
    array_reserve(&pane->wall_pixels, count + 1);
    memset(pane->wall_pixels.items, 0, (size_t)count * sizeof(bool));
    if (layers_have(pane->layers, LAYER_COLLIDERS) && !walls_are_outlined(pane))
        ARRAY_EACH (const int, index, &pane->bodies)
            if (entity_is_in(world_peek(sheet->world, *index), GROUP_WALL))
                mark_wall(sheet, world_peek(sheet->world, *index)->body->box,
                          pane->wall_pixels.items);
    return pane->wall_pixels.items;
}

static Pixel pixel_of_cells(NavGrid *grid, const CellSet *explored, GridRect cells) {
    bool free = false;
    bool blocked = false;
    for (int y = cells.min.y; y <= cells.max.y && !(free && blocked); y++)
        for (int word = cells.min.x / WORD_CELLS; word <= cells.max.x / WORD_CELLS; word++) {
            const uint64_t known =
                cell_set_word(explored, word, y) & cell_span_bits(word, cells.min.x, cells.max.x);
            if (!known)
                continue;
            const uint64_t open =
                nav_grid_free_tile(grid, (TilePlace){word, y / TILE_CELLS})->rows[y % TILE_CELLS];
            free |= (known & open) != 0;
            blocked |= (known & ~open) != 0;
        }
    if (free)
        return blocked ? PIXEL_MIXED : PIXEL_FREE;
    return blocked ? PIXEL_BLOCKED : PIXEL_UNEXPLORED;
}

static Pixel pixel_at(const Sheet *sheet, const bool *walls, int x, int y) {
    static const CellSet NOTHING = {0};
    const Soldier *soldier = shown_soldier(sheet->pane, sheet->world);
    GridRect cells;
    Pixel pixel = PIXEL_EMPTY;
    if (layers_have(sheet->pane->layers, LAYER_GRID) && cells_of_pixel(sheet, x, y, &cells))
        pixel = pixel_of_cells(&sheet->pane->path_debug.grid,
                               soldier ? &soldier->steering.exploration.explored : &NOTHING, cells);
    // A wall that is drawn thicker than it is must not hide a free cell. One that a stale grid
    // knows nothing of does stand on free cells.
    const bool has_free_cell = pixel == PIXEL_FREE || pixel == PIXEL_MIXED;
    const bool may_cover =
        !has_free_cell || (sheet->world->stale_walls.count && pixel == PIXEL_FREE);
    return walls[y * sheet->camera->width + x] && may_cover ? PIXEL_WALL : pixel;
}

// The last four are for ASCII.
static const uint32_t OBSTACLE_GLYPHS[] = U"#▓▀▄▒X\"_:";

bool shows_obstacle(const Cell *cell) {
    for (const uint32_t *glyph = OBSTACLE_GLYPHS; *glyph; glyph++)
        if (cell->glyph == *glyph)
            return true;
    return false;
}

static uint32_t obstacle_glyph(Pixel upper, Pixel lower, bool ascii) {
    const bool upper_is_solid = upper >= PIXEL_BLOCKED;
    const bool lower_is_solid = lower >= PIXEL_BLOCKED;
    if (upper_is_solid && lower_is_solid && upper != PIXEL_WALL && lower != PIXEL_WALL)
        return '#';
    if (upper_is_solid && lower_is_solid)
        return ascii ? 'X' : U'▓';
    if (upper == PIXEL_MIXED || lower == PIXEL_MIXED)
        return ascii ? ':' : U'▒';
    if (upper_is_solid)
        return ascii ? '"' : U'▀';
    return ascii ? '_' : U'▄';
}

static void draw_character(const Sheet *sheet, int x, int y, Pixel upper, Pixel lower) {
    const Theme *theme = sheet->canvas->theme;
    const Pixel most = upper > lower ? upper : lower;
    const Pixel least = upper > lower ? lower : upper;
    Color bg = least == PIXEL_UNEXPLORED ? UNEXPLORED_BG : BLACK;
    if (least >= PIXEL_BLOCKED)
        bg = least == PIXEL_WALL ? WALL_BG : BLOCKED_BG;
    bg = theme->options.plain ? BLACK : bg;
    if (most >= PIXEL_MIXED) {
        const Color fg = most == PIXEL_WALL ? color_mix(theme_color(theme, LOOK_WALL), BLACK, 25)
                                            : color_mix(theme_color(theme, LOOK_BAD), BLACK, 32);
        canvas_paint(sheet->canvas, x, y, obstacle_glyph(upper, lower, theme->options.ascii), fg,
                     bg);
    } else if (most != PIXEL_EMPTY) {
        const GridCell cell =
            nav_grid_cell_at(&sheet->world->navigator.grid, camera_unproject(sheet->camera, x, y));
        const bool dot = most == PIXEL_FREE && carries_glyph(sheet, x, y, cell);
        const bool costs =
            most == PIXEL_FREE && nav_grid_cost(&sheet->pane->path_debug.grid, cell) > 0;
        const uint32_t glyph = costs ? '~' : U'·';
        canvas_paint(sheet->canvas, x, y, dot ? glyph : ' ',
                     costs ? theme_color(theme, LOOK_BOMBER)
                           : color_mix(theme_color(theme, LOOK_FAINT), BLACK, 35),
                     bg);
    }
}

void draw_ground(const Sheet *sheet) {
    const bool *walls = find_wall_pixels(sheet);
    for (int y = 0; y < sheet->camera->height; y++)
        for (int x = 0; x < sheet->camera->width; x++)
            draw_character(sheet, x, y, pixel_at(sheet, walls, x, 2 * y),
                           pixel_at(sheet, walls, x, 2 * y + 1));
}
