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
    MARK_GROUND = 8,  // nothing but ground
    MARK_THING = 16,  // a thing that keeps its own colours in any light
    MARK_EDGE = 32,   // a wall's line or slanted edge
    MARK_SOLID = 64,  // a wall covers all of it
    MARK_FACED = 128, // and that wall has a front face
} Mark;

typedef ARRAY(uint8_t) ByteArray;

// An actor, and the cell that its letter got.
typedef struct Placed {
    const Entity *entity;
    Spot spot;
    Cell posture;         // its letter, as it was drawn
    bool is_plain_to_see; // and not only remembered, or a pair of eyes
    bool is_crowded;      // so there is no room for a figure round its letter
    bool fights;          // the player, or an enemy; it can be asked when the entity is gone
} Placed;

// Where one of a crowd was on that beat.
typedef struct ShownPlace {
    Vec at;
    int64_t beat;
} ShownPlace;

// The land as last drawn, before any light. A frame in which it is the same only copies it.
typedef struct Backdrop {
    Buffer key, next_key; // all that it depends on
    ARRAY(Cell) cells;
    ByteArray marks;
    uint64_t shown_at; // by the frame's clock
} Backdrop;

typedef enum Visibility { UNSEEN, REMEMBERED, IN_SIGHT } Visibility;
enum { MAX_GLOW = 3 };

// How a patch of the picture is lit. Each change of colour costs bytes, so there are few steps.
typedef struct Shade {
    Visibility visibility;
    bool is_dim; // at the edge of a lamp's light, in the dark
    int glow;    // how much of the tint it takes
    Color tint;
} Shade;

typedef struct PatchLight {
    double sum, strongest;
    Color color; // of the strongest lamp
} PatchLight;

// The picture is lit in patches of half a unit, or of one cell where that is bigger.
typedef struct Lighting {
    Buffer key, next_key;  // all that it depends on, besides the land
    Vec eyes[MAX_PLAYERS]; // by number
    PlayerSet lookers;     // whose sight may reach into the picture
    int patch_columns, patch_rows;
    Rect area;           // the patches in view and a margin, counted from the world's origin
    ARRAY(Shade) shades; // row by row; empty in a scene with no fog, darkness or lamp
    ARRAY(Shade) of_ground;
    ARRAY(PatchLight) sums;
    LampArray lamps;
    IntArray dark; // scenery
} Lighting;

// Working memory. It starts as {0}. No frame depends on those before it, except that with a lean
// theme the shadows and a great crowd move only now and then.
typedef struct Scene {
    // These point to the copies, so that a scene can still be asked about after it has been drawn.
    const Canvas *canvas;
    const Camera *camera;
    Canvas canvas_copy;
    Camera camera_copy;
    const World *world;
    const Player *player; // whose picture it is
    bool shows_all;       // with no fog, darkness or secret, as in the editor
    ByteArray marks;
    IntArray bodies; // in view, and a little beyond
    IntArray scenery;
    IntArray nearby;
    IntArray scratch;
    ARRAY(Placed) placed;
    ARRAY(ShownPlace) crowd; // by entity
    int64_t crowd_beat;      // 0 while all are drawn where they are
    Backdrop backdrop;
    Lighting lighting;
} Scene;

static inline bool scene_has_fog(const Scene *scene) {
    return scene->world->level->has_fog && !scene->shows_all;
}

// light.c. The cell must be in view.
Shade scene_shade(const Scene *scene, int x, int y);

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
// action.c: it covers no fighter, and no mark of a blow.
void scene_put_spark(const Scene *scene, Vec point, uint32_t glyph, Look look);
