// A level as plain data. `io` fills one in; any number of worlds can then be made from it.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/memory.h"
#include "arpg/game/story/flags.h"
#include "arpg/geom/obb.h"
#include "arpg/tui/cell.h"

enum { MIN_TICK_RATE = 20, DEFAULT_TICK_RATE = 100, MAX_TICK_RATE = 1000 };
enum { NO_BODY = -1, NO_PAGE = -1, MAX_HEALTH = 999, MAX_OPTIONS = 9, MAX_BOLTS = 7 };
#define MAX_WORLD_UNITS 8192.0
#define MAX_COORDINATE 1e6 // from the origin
#define WALL_THICKNESS_UNITS 0.1

typedef enum BodyKind {
    BODY_STATIC,
    BODY_LINK,
    BODY_SOLDIER,
    BODY_NPC,
    BODY_PORTAL,
    BODY_ITEM,
    BODY_SWITCH,
    BODY_BOLT,
    BODY_SWORD,
    BODY_KIND_COUNT
} BodyKind;

typedef struct DialogOption {
    const char *text;
    Requirements when;
    Effect effect;
    int next; // a page, or NO_PAGE to close
} DialogOption;

typedef struct DialogPage {
    const char *text;
    bool opening; // a talk can start here
    Requirements when;
    Effect effect;
    const DialogOption *options;
    int option_count;
    int next; // for a page without options
} DialogPage;

typedef enum AttackStyle { ATTACK_LUNGE, ATTACK_SHOOT, ATTACK_SPIN } AttackStyle;

typedef struct Attack {
    AttackStyle style;
    double range;   // units
    double windup;  // seconds of warning
    double recover; // seconds of standing open afterwards
    int bolts;
} Attack;

// All that a level can say of a body beyond its shape. Its kind's rules have the defaults.
typedef struct Traits {
    Look look;
    const char *title; // what the player sees it called, or NULL
    uint32_t glyph;    // 0 leaves it to the theme
    bool colored;
    Color color;
    double light;      // radius
    Requirements when; // it is there only while this holds
    Effect effect;     // when it is killed, cut, opened, taken or stepped on
    int drops;         // a flag, or NO_FLAG

    // Statics
    bool cuttable;
    bool low;   // sight and bolts pass over it
    bool tiled; // made from terrain, so it has no seams with others that are
    int key;    // the flag that opens it, or NO_FLAG
    const char *locked;

    // Items and switches
    int item;
    bool repeats;

    // Link and soldiers
    int health;
    Requirements armed; // Link has his sword while this holds

    // Soldiers
    int damage;
    double sight, give_up, wake; // units
    double chase_speed, patrol_speed;
    bool watchful, sleeper, steady;
    const Attack *attacks;
    int attack_count;
    Effect wounded; // on falling to half health

    // NPCs
    bool fixed;
    const DialogPage *pages;
    int page_count;
} Traits;

typedef struct BodySpec {
    BodyKind kind;
    int id;       // the index of its object
    int segment;  // which of that object's bodies it is
    bool dormant; // absent until something brings it in: a drop, a bolt, the sword
    int partner;  // a portal's other end, or the body that this one drops; else NO_BODY
    Obb box;
    Aabb patrol;
    const char *name;
    const Traits *traits;
    size_t offset; // in the level's text, for messages
} BodySpec;

typedef enum SceneryKind {
    SCENERY_GROUND,
    SCENERY_CLIPPER,
    SCENERY_DARK,
    SCENERY_LIGHT
} SceneryKind;

// Seen, but touched by nothing.
typedef struct Scenery {
    SceneryKind kind;
    Obb box;
    const Traits *traits;
} Scenery;

// Ground as rows of one-unit tiles. Its walls have become bodies.
typedef struct Terrain {
    Vec origin;
    int width, height;
    const uint8_t *looks; // row by row
} Terrain;

static inline Aabb terrain_area(const Terrain *terrain) {
    return (Aabb){terrain->origin,
                  vec_add(terrain->origin, (Vec){terrain->width, terrain->height})};
}

typedef struct Goal {
    Requirements when;
    const char *text;
    bool placed;
    Vec at;
} Goal;

typedef struct Level {
    Aabb scene;
    Aabb bounds;
    int tick_rate;
    int object_count;
    ARRAY(BodySpec) bodies; // by id, then segment
    ARRAY(Scenery) scenery;
    ARRAY(Terrain) terrain;
    ARRAY(FlagSpec) flags;
    ARRAY(Goal) goals;
    const char *title; // these four may be NULL
    const char *ending;
    const char *lesson;
    const char *lesson_layers;
    Effect on_retry;
    Arena arena; // holds all that the above point to
} Level;

// The box of one wall of a multiline: the segment is one of its long edges.
Obb level_wall_box(Vec from, Vec to);
// Widens the scene to the smallest box of whole cells that also holds `extent`.
Aabb level_bounds(Aabb scene, Aabb extent);
// The first goal whose condition holds, or NULL.
const Goal *level_goal(const Level *level, const Flags *flags);
void level_free(Level *level);
