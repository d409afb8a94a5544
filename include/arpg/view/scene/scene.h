// The game's picture: ground, walls, light and actors, as a camera sees them.
#pragma once

#include "arpg/game/world.h"
#include "arpg/physics/query.h"
#include "arpg/view/raster.h"

// What is known of each cell while a scene is drawn.
typedef enum Mark {
    MARK_WALL = 1,
    MARK_OPAQUE = 2,
    MARK_ACTOR = 4,
    MARK_DARK = 8,   // in a dark area
    MARK_UNLIT = 16, // and no light reaches it
    MARK_EDGE = 32,  // a wall's line or slanted edge
} Mark;

typedef ARRAY(uint8_t) ByteArray;

// An actor, and the cell that its letter got.
typedef struct Placed {
    const Entity *entity;
    Spot spot;
} Placed;

// Working memory. It starts as {0}, and keeps nothing from one frame to the next.
typedef struct Scene {
    const Canvas *canvas;
    const Camera *camera;
    const World *world;
    const Player *player; // whose picture it is
    ByteArray marks;
    ByteArray light;
    IntArray bodies; // in view, and a little beyond
    IntArray scenery;
    IntArray nearby;
    IntArray scratch;
    ARRAY(Placed) placed;
} Scene;

// The camera must be the canvas's size.
void scene_draw(Scene *scene, const Canvas *canvas, const Camera *camera, const World *world,
                const Player *player);
// Only the ground and the walls.
void scene_draw_land(Scene *scene, const Canvas *canvas, const Camera *camera, const World *world,
                     const Player *player);
// Whether the last scene drawn showed that point, in the light.
bool scene_shows(const Scene *scene, Vec point);
void scene_free(Scene *scene);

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

// Its parts, in the order they are drawn.
void scene_land(Scene *scene);
void scene_light(Scene *scene);
void scene_threats(Scene *scene);
void scene_actors(Scene *scene);
void scene_action(Scene *scene);
