// What the parts of a scene share while it is drawn, and what is drawn over it reads afterwards.
#pragma once

#include "arpg/game/world.h"
#include "arpg/physics/physics.h"
#include "arpg/view/raster.h"

// What is known of each cell while a scene is drawn.
typedef enum Mark {
    MARK_WALL = 1,
    MARK_OPAQUE = 2,
    MARK_ACTOR = 4,
    MARK_DARK = 8,   // in a dark area
    MARK_UNLIT = 16, // and no light reaches it
    MARK_EDGE = 32,  // a wall's line or slanted edge
    MARK_SOLID = 64, // a wall covers all of it
} Mark;

typedef ARRAY(uint8_t) ByteArray;

// An actor, and the cell that its letter got.
typedef struct Placed {
    const Entity *entity;
    Spot spot;
    bool fights; // the player, or an enemy; it can be asked when the entity is gone
} Placed;

// The land and its light as last drawn. A frame in which they are the same only copies them.
typedef struct Backdrop {
    Buffer key, next_key; // all that they depend on
    ARRAY(Cell) cells;
    ByteArray marks;
    uint64_t shown_at; // by the frame's clock
} Backdrop;

// Working memory. It starts as {0}, and no frame depends on those before it.
typedef struct Scene {
    const Canvas *canvas;
    const Camera *camera;
    const World *world;
    const Player *player; // whose picture it is
    bool ignores_darkness;
    ByteArray marks;
    ByteArray light;
    IntArray bodies; // in view, and a little beyond
    IntArray scenery;
    IntArray nearby;
    IntArray scratch;
    ARRAY(Placed) placed;
    Backdrop backdrop;
} Scene;

// The marks of a cell; NULL out of view.
static inline uint8_t *scene_mark(const Scene *scene, int x, int y) {
    const Camera *camera = scene->camera;
    return x >= 0 && y >= 0 && x < camera->width && y < camera->height
               ? &scene->marks.items[y * camera->width + x]
               : NULL;
}

static inline bool scene_marked(const Scene *scene, int x, int y, int marks) {
    const uint8_t *mark = scene_mark(scene, x, y);
    return mark && *mark & marks;
}

// A bold letter that shows on any ground.
static inline void scene_put_letter(const Scene *scene, Spot spot, uint32_t glyph, Color color) {
    const Cell *cell = canvas_at(scene->canvas, spot.x, spot.y);
    if (cell && int_max(color_red(cell->bg), color_green(cell->bg)) >= 0x50)
        canvas_paint(scene->canvas, spot.x, spot.y, ' ', WHITE, BLACK);
    canvas_put_bold(scene->canvas, spot.x, spot.y, glyph, color);
}
