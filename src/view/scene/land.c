// All that stands still: ground, walls, doorways, and the things that lie about.
#include "arpg/game/actors/switch.h"
#include "view/blocks.h"
#include "view/scene/parts.h"

typedef struct Brush {
    const Scene *scene;
    Ink ink;
    int marks;
    int cells;   // how many it has painted
    bool smooth; // too thin for its texture to read
} Brush;

static void paint(const Scene *scene, const Ink *ink, int x, int y) {
    canvas_paint(scene->canvas, x, y, ink_glyph_at(ink, scene->camera->x + x, scene->camera->y + y),
                 ink->fg, ink->bg);
}

static void plot_surface(void *context, int x, int y, uint32_t slope) {
    (void)slope;
    Brush *brush = context;
    paint(brush->scene, &brush->ink, x, y);
    brush->cells++;
}

static void plot_wall(void *context, int x, int y, uint32_t slope) {
    const Brush *brush = context;
    *scene_mark(brush->scene, x, y) |= (uint8_t)(brush->marks | (slope ? MARK_EDGE : MARK_SOLID));
    if (slope)
        canvas_paint(brush->scene->canvas, x, y, slope, brush->ink.fg, brush->ink.bg);
    else
        paint(brush->scene, &brush->ink, x, y);
}

static void draw_terrain(const Scene *scene, const Terrain *terrain) {
    const Rect cells = camera_cells(scene->camera, terrain_area(terrain));
    const double column_units = 1 / (2 * scene->camera->rows_per_unit);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const Vec first = vec_sub(camera_unproject(scene->camera, 0, y), terrain->origin);
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Vec tile = {first.x + x * column_units, first.y};
            if (tile.x < 0 || tile.y < 0 || tile.x >= terrain->width || tile.y >= terrain->height)
                continue;
            const Look look = terrain->looks[(int)tile.y * terrain->width + (int)tile.x];
            if (look != LOOK_VOID)
                paint(scene, &scene->canvas->theme->inks[look], x, y);
        }
    }
}

static void draw_scenery(const Scene *scene, SceneryKind kind) {
    ARRAY_EACH (const int, index, &scene->scenery) {
        const Scenery *scenery = &scene->world->level->scenery.items[*index];
        Brush brush = {.scene = scene, .ink = theme_ink(scene->canvas->theme, scenery->appearance)};
        if (scenery->kind == kind)
            raster_fill(scene->camera, &scenery->box, plot_surface, &brush);
    }
}

static void plot_quarter(void *context, int x, int y, uint32_t slope) {
    (void)slope;
    const Brush *brush = context;
    const Scene *scene = brush->scene;
    const bool solid = scene->canvas->theme->options.colorless || brush->ink.bg == SEE_THROUGH;
    uint8_t *mark = scene_mark(scene, x / 2, y / 2);
    if (*mark & MARK_SOLID)
        return;
    const int quarters = blocks_plot(scene->canvas, x, y, solid ? brush->ink.fg : brush->ink.bg);
    if (quarters & (quarters - 1)) // two or more
        *mark |= (uint8_t)brush->marks;
    if (quarters == ALL_QUARTERS && !solid) {
        paint(scene, &brush->ink, x / 2, y / 2);
        if (brush->smooth)
            canvas_put(scene->canvas, x / 2, y / 2, ' ', brush->ink.fg);
        *mark |= MARK_SOLID;
    }
}

static void plot_line_quarter(void *context, int x, int y, uint32_t slope) {
    const Brush *brush = context;
    (void)slope;
    blocks_plot(brush->scene->canvas, x, y, brush->ink.fg);
    *scene_mark(brush->scene, x / 2, y / 2) |= (uint8_t)(brush->marks | MARK_EDGE);
}

static void draw_slope(Brush *brush, const Obb *box) {
    const Camera fine = blocks_camera(brush->scene->camera);
    const double quarters_thick = 2 * real_min(box->half.x, box->half.y) * fine.rows_per_unit;
    brush->smooth = quarters_thick < 4 && !brush->ink.own_glyph;
    if (quarters_thick >= 1.2) {
        raster_fill(&fine, box, plot_quarter, brush);
        return;
    }
    const bool along_x = box->half.x >= box->half.y;
    const Vec reach =
        vec_scale(along_x ? box->axis : vec_perp(box->axis), along_x ? box->half.x : box->half.y);
    raster_line(&fine, vec_sub(box->center, reach), vec_add(box->center, reach), plot_line_quarter,
                brush);
}

static void draw_wall(const Scene *scene, const Entity *wall) {
    const Appearance *appearance = entity_appearance(wall);
    const Obb *box = &wall->body->box;
    Brush brush = {.scene = scene,
                   .ink = theme_ink(scene->canvas->theme, appearance),
                   .marks = MARK_WALL | (entity_is_in(wall, GROUP_OPAQUE) ? MARK_OPAQUE : 0)};
    if (appearance->look == LOOK_HIDDEN)
        return;
    // A door or a crack keeps its glyphs, which tell it from the wall round it.
    const bool is_masonry = !scene->canvas->theme->inks[appearance->look].title;
    if (scene->canvas->theme->options.blocks && is_masonry &&
        fabs(box->axis.x * box->axis.y) > 1e-9)
        draw_slope(&brush, box);
    else
        raster_box(scene->camera, box, plot_wall, &brush);
    scene_prop(scene, wall, &brush.ink);
}

// It covers its box, unless its kind fixes its size, as an item's does: then it takes one cell.
// None is ever too small to see.
static void draw_trigger(const Scene *scene, const Entity *trigger) {
    const Theme *theme = scene->canvas->theme;
    const Look look = entity_appearance(trigger)->look;
    Brush brush = {.scene = scene,
                   .ink = switch_is_pressed(trigger) && look == LOOK_SWITCH
                              ? theme->inks[LOOK_PRESSED]
                              : theme_ink(theme, entity_appearance(trigger))};
    if (look == LOOK_HIDDEN)
        return;
    if (trigger->kind->collider.x == 0)
        raster_box(scene->camera, &trigger->body->box, plot_surface, &brush);
    scene_prop(scene, trigger, &brush.ink);
    if (brush.cells)
        return;
    const Spot spot = camera_spot(scene->camera, entity_position(trigger));
    scene_put_letter(scene, spot, brush.ink.glyphs[0], brush.ink.fg);
    if (scene->camera->rows_per_unit > 1) {
        canvas_put(scene->canvas, spot.x - 1, spot.y, '(', color_mix(brush.ink.fg, BLACK, 40));
        canvas_put(scene->canvas, spot.x + 1, spot.y, ')', color_mix(brush.ink.fg, BLACK, 40));
    }
}

static bool is_open_ground(const Scene *scene, int x, int y) {
    return scene_mark(scene, x, y) && !scene_marked(scene, x, y, MARK_WALL);
}

// On a slow connection a wall is only its outline, and what is inside costs nothing to send.
static void hollow_walls(const Scene *scene) {
    for (int y = 0; y < scene->camera->height; y++)
        for (int x = 0; x < scene->camera->width; x++) {
            bool outline = scene_marked(scene, x, y, MARK_EDGE);
            for (int near = 0; near < 9 && !outline; near++)
                outline = is_open_ground(scene, x + near % 3 - 1, y + near / 3 - 1);
            if (!outline)
                canvas_put(scene->canvas, x, y, ' ', WHITE);
        }
}

void scene_land(Scene *scene) {
    canvas_clear(scene->canvas, scene->canvas->theme->inks[LOOK_VOID].bg);
    draw_scenery(scene, SCENERY_BACKGROUND);
    ARRAY_EACH (const Terrain, terrain, &scene->world->level->terrain)
        draw_terrain(scene, terrain);
    draw_scenery(scene, SCENERY_GROUND);
    draw_scenery(scene, SCENERY_CLIPPER);
    // Terrain first, so that a level's own objects stand in front of it.
    for (int tiled = 1; tiled >= 0; tiled--)
        ARRAY_EACH (const int, index, &scene->bodies) {
            const Entity *entity = world_peek(scene->world, *index);
            if (entity_is_in(entity, GROUP_WALL) && entity->body->tiled == tiled)
                draw_wall(scene, entity);
        }
    if (scene->canvas->theme->options.plain)
        hollow_walls(scene);
    ARRAY_EACH (const int, index, &scene->bodies)
        if (entity_is_in(world_peek(scene->world, *index), GROUP_TRIGGER))
            draw_trigger(scene, world_peek(scene->world, *index));
}
