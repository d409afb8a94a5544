// Keeps the land from frame to frame, so that a big window costs by what changed.
#include "arpg/game/actors/switch.h"
#include "view/scene/parts.h"

#include <string.h>

static void write_key(Scene *scene, Buffer *key) {
    buffer_truncate(key, 0);
    buffer_add(key, &scene->world->level->text_hash, sizeof(uint64_t));
    buffer_add(key, scene->camera, sizeof(Camera));
    buffer_add(key, &scene->canvas->area, sizeof(Rect));
    buffer_add(key, &(uintptr_t){(uintptr_t)scene->canvas->frame}, sizeof(uintptr_t));
    buffer_add(key, scene->canvas->theme, sizeof(Theme));
    buffer_add_byte(key, scene->crowd_beat != 0);
    scene_add_patches(scene, key);
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *entity = world_peek(scene->world, *index);
        if (!entity_is_in(entity, GROUP_WALL | GROUP_TRIGGER))
            continue;
        const int state = 2 * *index + switch_is_pressed(entity);
        buffer_add(key, &state, sizeof state);
        buffer_add(key, &entity->body->box, sizeof(Obb));
    }
}

static Cell *kept_at(const Scene *scene, int x, int y) {
    return &scene->backdrop.cells.items[y * scene->camera->width + x];
}

// Wherever something has been drawn over it, or its light has changed.
static void restore(const Scene *scene) {
    const Frame *frame = scene->canvas->frame;
    const Rect area = scene->canvas->area;
    for (int y = 0; y < area.height; y++)
        for (int x = 0, end = 0; x < area.width; x = end) {
            end = int_min(frame_strip_end(frame, area.x + x) - area.x, area.width);
            if (*frame_drawn_at(frame, area.x + x, area.y + y) < scene->backdrop.shown_at)
                continue;
            Cell *strip = canvas_at(scene->canvas, x, y);
            memcpy(strip, kept_at(scene, x, y), (size_t)(end - x) * sizeof(Cell));
            for (int i = 0; scene->lighting.shades.count && i < end - x; i++)
                strip[i] = scene_shaded(scene, strip[i], x + i, y);
        }
}

static void draw_and_keep(Scene *scene, int cells) {
    memset(scene->marks.items, 0, (size_t)cells);
    scene_land(scene);
    array_reserve(&scene->backdrop.cells, cells);
    array_reserve(&scene->backdrop.marks, cells);
    for (int y = 0; y < scene->camera->height; y++)
        memcpy(kept_at(scene, 0, y), canvas_at(scene->canvas, 0, y),
               (size_t)scene->camera->width * sizeof(Cell));
    memcpy(scene->backdrop.marks.items, scene->marks.items, (size_t)cells);
    scene->backdrop.shown_at = 0;
}

void scene_backdrop(Scene *scene) {
    Backdrop *backdrop = &scene->backdrop;
    const int cells = scene->camera->width * scene->camera->height;
    array_reserve(&scene->marks, cells + 1);
    if (!cells)
        return;
    write_key(scene, &backdrop->next_key);
    const bool is_new = key_has_changed(&backdrop->key, &backdrop->next_key);
    if (is_new)
        draw_and_keep(scene, cells);
    else
        memcpy(scene->marks.items, backdrop->marks.items, (size_t)cells);
    scene_light(scene, is_new);
    restore(scene);
    backdrop->shown_at = ++scene->canvas->frame->clock;
}
