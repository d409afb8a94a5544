// All that stands still: ground, walls, doorways, and the things that lie about.
#include "arpg/game/actors/switch.h"
#include "arpg/view/scene/scene.h"

typedef struct Brush {
    const Scene *scene;
    Ink ink;
    int marks;
    int cells; // how many it has painted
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
    *scene_mark(brush->scene, x, y) |= (uint8_t)(brush->marks | (slope ? MARK_EDGE : 0));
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

static void plot_blank(void *context, int x, int y, uint32_t slope) {
    (void)slope;
    const Brush *brush = context;
    canvas_put(brush->scene->canvas, x, y, ' ', brush->ink.fg);
}

// Close up, one pot should not read as eight: its glyph is kept only in its middle.
static void single_out(Brush *brush, const Entity *entity) {
    const Scene *scene = brush->scene;
    const Look look = entity_appearance(entity)->look;
    const ThemeOptions options = scene->canvas->theme->options;
    const bool is_object =
        look == LOOK_POT || look == LOOK_TORCH || look == LOOK_SHRINE || look == LOOK_SWITCH;
    const bool is_small = real_max(entity->body->box.half.x, entity->body->box.half.y) <= 1;
    if (!is_object || !is_small || scene->camera->rows_per_unit <= 1 || options.colorless ||
        options.plain)
        return;
    raster_fill(scene->camera, &entity->body->box, plot_blank, brush);
    const Spot spot =
        camera_spot(scene->camera, vec_sub(entity_position(entity), (Vec){0.01, 0.01}));
    for (int x = spot.x; x <= spot.x + 1; x++)
        canvas_put_bold(scene->canvas, x, spot.y, brush->ink.glyphs[0], brush->ink.fg);
}

static void draw_wall(const Scene *scene, const Entity *wall) {
    const Appearance *appearance = entity_appearance(wall);
    Brush brush = {.scene = scene,
                   .ink = theme_ink(scene->canvas->theme, appearance),
                   .marks = MARK_WALL | (entity_is_in(wall, GROUP_OPAQUE) ? MARK_OPAQUE : 0)};
    if (appearance->look == LOOK_HIDDEN)
        return;
    // From afar, terrain is sampled: as lines, its many thin boxes would be all that one saw.
    if (wall->body->tiled && scene->camera->rows_per_unit < 1)
        raster_fill(scene->camera, &wall->body->box, plot_wall, &brush);
    else
        raster_box(scene->camera, &wall->body->box, plot_wall, &brush);
    single_out(&brush, wall);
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
    single_out(&brush, trigger);
    if (brush.cells)
        return;
    const Spot spot = camera_spot(scene->camera, entity_position(trigger));
    canvas_put_bold(scene->canvas, spot.x, spot.y, brush.ink.glyphs[0], brush.ink.fg);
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
