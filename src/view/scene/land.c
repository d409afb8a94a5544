// All that stands still: ground, walls, doorways, and the things that lie about.
#include "arpg/game/actors/switch.h"
#include "view/scene/parts.h"

enum { PATCH_RARITY = 4, PATCH_LIGHTER_PERCENT = 6 };

typedef struct Brush {
    const Scene *scene;
    Ink ink;
    int marks;
    int cells; // how many it has painted
} Brush;

// Here and there a unit of ground is a little lighter.
static void paint_ground(const Scene *scene, const Ink *ink, int x, int y) {
    const Camera *camera = scene->camera;
    const ThemeOptions options = scene->canvas->theme->options;
    scene_paint(scene, ink, x, y);
    *scene_mark(scene, x, y) = ink->density && ink->density < 100 ? MARK_GROUND : 0;
    if (scene->crowd_beat && !options.colorless && ink->density < 100)
        canvas_at(scene->canvas, x, y)->glyph = ' ';
    if (options.lean || options.plain || options.palette != PALETTE_FULL ||
        camera->rows_per_unit < 1)
        return;
    const Vec point = camera_unproject(camera, x, y);
    Cell *cell = canvas_at(scene->canvas, x, y);
    if (hash_point(real_floor(point.y), real_floor(point.x)) % PATCH_RARITY == 0)
        cell->bg = color_mix(cell->bg, ink->fg, PATCH_LIGHTER_PERCENT);
}

static void plot_ground(void *context, int x, int y, uint32_t slope) {
    (void)slope;
    const Brush *brush = context;
    paint_ground(brush->scene, &brush->ink, x, y);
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
                paint_ground(scene, &scene->canvas->theme->inks[look], x, y);
        }
    }
}

static void draw_scenery(const Scene *scene, SceneryKind kind) {
    ARRAY_EACH (const int, index, &scene->scenery) {
        const Scenery *scenery = &scene->world->level->scenery.items[*index];
        Brush brush = {.scene = scene, .ink = theme_ink(scene->canvas->theme, scenery->appearance)};
        if (scenery->kind == kind)
            raster_fill(scene->camera, &scenery->box, plot_ground, &brush);
    }
}

static void mark_thing(const Scene *scene, int x, int y) {
    uint8_t *mark = scene_mark(scene, x, y);
    if (mark)
        *mark = (uint8_t)((*mark & ~MARK_GROUND) | MARK_THING);
}

static void plot_trigger(void *context, int x, int y, uint32_t slope) {
    (void)slope;
    Brush *brush = context;
    scene_paint(brush->scene, &brush->ink, x, y);
    mark_thing(brush->scene, x, y);
    brush->cells++;
}

static void put_beside(const Scene *scene, int x, int y, uint32_t glyph, Color color) {
    if (scene_marked(scene, x, y, MARK_WALL | MARK_THING))
        return;
    canvas_put_bold(scene->canvas, x, y, glyph, color);
    mark_thing(scene, x, y);
}

// One cell, and what makes it easier to tell.
static void draw_small_thing(const Scene *scene, Look look, const Ink *ink, Spot spot) {
    scene_put_letter(scene, spot, ink->glyphs[0], ink->fg);
    mark_thing(scene, spot.x, spot.y);
    if (look == LOOK_KEY && !ink->own_glyph) {
        put_beside(scene, spot.x - 1, spot.y, KEY_BOW_GLYPH, ink->fg);
    } else if (scene->camera->rows_per_unit > 1) {
        put_beside(scene, spot.x - 1, spot.y, '(', color_mix(ink->fg, BLACK, 40));
        put_beside(scene, spot.x + 1, spot.y, ')', color_mix(ink->fg, BLACK, 40));
    }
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
        raster_box(scene->camera, &trigger->body->box, plot_trigger, &brush);
    scene_prop(scene, trigger, &brush.ink);
    if (!brush.cells)
        draw_small_thing(scene, look, &brush.ink,
                         camera_spot(scene->camera, entity_position(trigger)));
}

void scene_land(Scene *scene) {
    canvas_clear(scene->canvas, scene->canvas->theme->inks[LOOK_VOID].bg);
    draw_scenery(scene, SCENERY_BACKGROUND);
    ARRAY_EACH (const Terrain, terrain, &scene->world->level->terrain)
        draw_terrain(scene, terrain);
    scene_tint(scene, false);
    draw_scenery(scene, SCENERY_GROUND);
    scene_surfaces(scene);
    draw_scenery(scene, SCENERY_CLIPPER);
    // Terrain first, so that a level's own objects stand in front of it.
    for (int tiled = 1; tiled >= 0; tiled--)
        ARRAY_EACH (const int, index, &scene->bodies) {
            const Entity *entity = world_peek(scene->world, *index);
            if (entity_is_in(entity, GROUP_WALL) && entity->body->tiled == tiled)
                scene_wall(scene, entity);
        }
    scene_tint(scene, true);
    scene_finish_walls(scene);
    ARRAY_EACH (const int, index, &scene->bodies)
        if (entity_is_in(world_peek(scene->world, *index), GROUP_TRIGGER))
            draw_trigger(scene, world_peek(scene->world, *index));
}
