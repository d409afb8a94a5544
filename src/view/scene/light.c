// Light and shadow in dark areas.
//
// Light is worked out for tiles of one unit and in a few steps of brightness. So it changes only
// when a lamp enters another tile, and a walk through a cave stays cheap to send.
#include "view/scene/parts.h"

#include <string.h>

enum { MAX_BRIGHTNESS = 3, SHADE_BIT = 0x80 };
static const Vec MAX_LAMP_UNITS = {16, 16};
static const Color LAMPLIGHT = 0xffb050;

// The tiles in view. Each holds its brightness, and SHADE_BIT if it casts a shadow.
typedef struct Tiles {
    Rect area;
    uint8_t *values;
} Tiles;

static uint8_t *tile_at(const Tiles *tiles, int x, int y) {
    return rect_holds(tiles->area, x, y)
               ? &tiles->values[(y - tiles->area.y) * tiles->area.width + x - tiles->area.x]
               : NULL;
}

static void plot_dark(void *context, int x, int y, uint32_t slope) {
    (void)slope;
    *scene_mark(context, x, y) |= MARK_DARK;
}

static bool mark_darkness(Scene *scene) {
    bool any = false;
    ARRAY_EACH (const int, index, &scene->scenery) {
        const Scenery *scenery = &scene->world->level->scenery.items[*index];
        if (scenery->kind == SCENERY_DARK) {
            raster_fill(scene->camera, &scenery->box, plot_dark, scene);
            any = true;
        }
    }
    return any;
}

static Tiles find_shade(Scene *scene) {
    const Aabb view = camera_view(scene->camera);
    const Spot corner = {real_floor(view.min.x), real_floor(view.min.y)};
    const Rect area = {corner.x, corner.y, real_floor(view.max.x) - corner.x + 1,
                       real_floor(view.max.y) - corner.y + 1};
    array_reserve(&scene->light, area.width * area.height);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            const Spot spot = camera_spot(scene->camera, (Vec){area.x + x + 0.5, area.y + y + 0.5});
            scene->light.items[y * area.width + x] =
                scene_marked(scene, spot.x, spot.y, MARK_OPAQUE) ? SHADE_BIT : 0;
        }
    return (Tiles){area, scene->light.items};
}

// The two ends cast no shadow, so the face of a wall is lit.
static bool is_shaded(const Tiles *tiles, Spot lamp, Spot way) {
    const int steps = int_max(abs(way.x), abs(way.y));
    for (int step = 1; step < steps; step++) {
        // Just short of the line, so that light grazing along a wall is not stopped by that wall.
        const double part = (step - 0.3) / steps;
        const uint8_t *tile =
            tile_at(tiles, lamp.x + (int)lround(way.x * part), lamp.y + (int)lround(way.y * part));
        if (tile && *tile & SHADE_BIT)
            return true;
    }
    return false;
}

static void shine(const Tiles *tiles, Vec position, double radius) {
    const Spot lamp = {real_floor(position.x), real_floor(position.y)};
    const int reach = (int)radius;
    for (int dy = -reach; dy <= reach && radius > 0; dy++)
        for (int dx = -reach; dx <= reach; dx++) {
            uint8_t *tile = tile_at(tiles, lamp.x + dx, lamp.y + dy);
            const double part = vec_length((Vec){dx, dy}) / radius;
            const int brightness = (part <= 1) + (part <= 0.78) + (part <= 0.5);
            if (tile && brightness > (*tile & MAX_BRIGHTNESS) &&
                !is_shaded(tiles, lamp, (Spot){dx, dy}))
                *tile = (uint8_t)((*tile & SHADE_BIT) | brightness);
        }
}

// A lamp that moves is dear to send, so on a slow connection an enemy's shows only the enemy.
static double light_of(const Scene *scene, const Entity *entity) {
    const Player *player = player_of(entity);
    if (player)
        return player_light(player, scene->world->level);
    return scene->canvas->theme->options.lean && entity_is_in(entity, GROUP_ENEMY)
               ? 0
               : entity_appearance(entity)->light;
}

void scene_light_key(Scene *scene, Buffer *key) {
    bool dark = false;
    ARRAY_EACH (const int, index, &scene->scenery)
        dark |= scene->world->level->scenery.items[*index].kind == SCENERY_DARK;
    if (!dark)
        return;
    query_area(&scene->world->physics, aabb_grow(camera_view(scene->camera), MAX_LAMP_UNITS),
               ALL_GROUPS, &scene->scratch);
    ARRAY_EACH (const int, index, &scene->scratch) {
        const Entity *entity = world_peek(scene->world, *index);
        const double lamp[] = {light_of(scene, entity), floor(entity_position(entity).x),
                               floor(entity_position(entity).y)};
        if (lamp[0] > 0)
            buffer_add(key, lamp, sizeof lamp);
    }
}

static void shine_all(Scene *scene, const Tiles *tiles) {
    const World *world = scene->world;
    const Aabb near = aabb_grow(camera_view(scene->camera), MAX_LAMP_UNITS);
    quadtree_query(&world->level->scenery_tree, near, &scene->scratch);
    ARRAY_EACH (const int, index, &scene->scratch)
        shine(tiles, world->level->scenery.items[*index].box.center,
              world->level->scenery.items[*index].appearance->light);
    query_area(&world->physics, near, ALL_GROUPS, &scene->scratch);
    ARRAY_EACH (const int, index, &scene->scratch) {
        const Entity *entity = world_peek(world, *index);
        shine(tiles, entity_position(entity), light_of(scene, entity));
    }
}

static void dim(const Scene *scene, int x, int y, int brightness) {
    static const int SHADOW_PERCENT[] = {100, 58, 28, 0};
    static const int WARMTH_PERCENT[] = {0, 0, 5, 12};
    Cell *cell = canvas_at(scene->canvas, x, y);
    if (!brightness) {
        *cell = (Cell){.glyph = ' ', .fg = WHITE, .bg = BLACK};
        *scene_mark(scene, x, y) |= MARK_UNLIT;
    } else if (!scene->canvas->theme->options.plain) {
        brightness = scene->canvas->theme->options.lean ? MAX_BRIGHTNESS : brightness;
        // With fewer colours a warm grey comes out pink.
        const int warmth =
            scene->canvas->theme->options.palette == PALETTE_FULL ? WARMTH_PERCENT[brightness] : 0;
        cell->fg = color_mix(color_mix(cell->fg, LAMPLIGHT, 2 * warmth), BLACK,
                             SHADOW_PERCENT[brightness] * 3 / 4);
        cell->bg =
            color_mix(color_mix(cell->bg, LAMPLIGHT, warmth), BLACK, SHADOW_PERCENT[brightness]);
    }
}

void scene_light(Scene *scene) {
    if (scene->ignores_darkness || !mark_darkness(scene))
        return;
    const Tiles tiles = find_shade(scene);
    shine_all(scene, &tiles);
    for (int y = 0; y < scene->camera->height; y++)
        for (int x = 0; x < scene->camera->width; x++) {
            const Vec point = camera_unproject(scene->camera, x, y);
            const uint8_t *tile = tile_at(&tiles, real_floor(point.x), real_floor(point.y));
            if (tile && scene_marked(scene, x, y, MARK_DARK))
                dim(scene, x, y, *tile & MAX_BRIGHTNESS);
        }
}
