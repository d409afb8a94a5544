// A compiled level: plain data, from which any number of worlds can be made.
#pragma once

#include "arpg/game/ground/surface.h"
#include "arpg/game/kind.h"
#include "arpg/game/story/items.h"

enum { MIN_TICK_RATE = 20, DEFAULT_TICK_RATE = 100, MAX_TICK_RATE = 1000 };
#define MAX_WORLD_UNITS 8192.0
#define MAX_COORDINATE 1e6 // either way from the origin

// How an entity starts.
typedef struct EntitySpec {
    const Kind *kind;
    const Traits *traits;
    const char *name;
    int id;       // the index of its object
    int segment;  // which of that object's entities it is
    int part;     // which of the level's files has that object
    bool dormant; // absent until something brings it in: a drop, a bolt, the sword
    bool tiled;   // a wall that was made from terrain
    Obb box;
    const Aabb *patrol; // or NULL

    // Other entities, by index, or NO_BODY.
    int owner; // of a bolt, a bomb, a minion or a drop
    int drop;
    int weapon; // its sword
    int exit;   // a portal's other end, or the landing of one that leads one way

    size_t offset; // in the level's text, for messages
} EntitySpec;

#define NO_TIES .owner = NO_BODY, .drop = NO_BODY, .weapon = NO_BODY, .exit = NO_BODY

typedef enum SceneryKind {
    SCENERY_BACKGROUND, // under the terrain
    SCENERY_GROUND,
    SCENERY_CLIPPER,
    SCENERY_DARK,
    SCENERY_LIGHT
} SceneryKind;

// Seen, but touched by nothing.
typedef struct Scenery {
    SceneryKind kind;
    Obb box;
    const Appearance *appearance;
} Scenery;

// Ground as rows of one-unit tiles. Its walls have become entities.
typedef struct Terrain {
    Vec origin;
    int width, height;
    const uint8_t *looks;    // row by row
    const uint8_t *surfaces; // likewise, or NULL if it has none
} Terrain;

static inline Aabb terrain_area(const Terrain *terrain) {
    return (Aabb){terrain->origin,
                  vec_add(terrain->origin, (Vec){terrain->width, terrain->height})};
}

// Colours for the ground and the plain walls, one for each unit.
typedef struct Tint {
    Vec origin;
    int width, height;
    const uint8_t *colors;   // row by row, into the palette; 0 for none
    const uint32_t *palette; // each 0xRRGGBB
} Tint;

// One of the files that a level was joined from.
typedef struct LevelPart {
    const char *file; // as the one that holds it names it; "" for the first
    int holder;       // an index, or -1 for the first
    Vec origin;
    Aabb extent;
} LevelPart;

typedef struct Goal {
    Requirements when;
    const char *text;
    bool placed;
    Vec at;
    int entity; // that it follows instead, or NO_BODY
} Goal;

// A name on the map.
typedef struct Landmark {
    const char *name;
    Vec at;
} Landmark;

// What the score counts besides items. All zeros is nothing.
typedef struct Scoring {
    int par, second; // a win earns `second` for each second that it is under par
    int hit;         // lost for each
    int bonus;       // percent, on the whole
} Scoring;

// What a generated level was made for, besides its seed.
typedef struct Variant {
    const char *hero; // or NULL
    int step;
    int locked; // a bit for each deed whose upgrades were left out
    bool is_for_party;
} Variant;

struct Level {
    Aabb scene;
    Aabb bounds;
    int format;         // its "arpg"; 0 is upstream's
    int needed_format;  // the newest that any of its keys belongs to
    uint64_t text_hash; // tells one level from another
    int tick_rate;
    Vec agent_half;      // of the collider that the navigation grid is made for
    double widest_light; // no lamp has a greater radius
    int object_count;
    ARRAY(EntitySpec) entities; // by id, then segment
    ARRAY(Scenery) scenery;
    Quadtree scenery_tree; // holds indexes into `scenery`
    ARRAY(Terrain) terrain;
    ARRAY(Tint) tints;
    ARRAY(LevelPart) parts;
    ARRAY(Surface) surfaces; // empty, or else the first is NO_SURFACE
    ARRAY(FlagSpec) flags;
    ARRAY(Goal) goals;
    ARRAY(Landmark) landmarks;
    Requirements secrets; // each is found once it is met
    const char *title;    // these five may be NULL
    const char *ending;
    const char *lesson;
    const char *lesson_layers;
    const char *lesson_zoom;
    size_t ending_offset; // in the level's text
    const char *seed;     // that generated it, or NULL
    Variant variant;
    Scoring scoring;
    bool one_life;
    bool has_fog;
    bool can_be_won; // some effect says so
    Effect on_retry;
    Arena arena; // holds all that the above point to
};

// Those that decide which bodies the level has, and their sizes, are the same in every version.
static inline Rules level_rules(const Level *level) {
    return rules_for(level->format, RULES_VERSION);
}

// The flag with that id, in any case, or NO_FLAG.
int level_find_flag(const Level *level, const char *id);
// Whether some body has that name, in any case.
bool level_has_name(const Level *level, const char *name);
// The last part whose terrain and objects lie round the point, or else the first.
int level_part_at(const Level *level, Vec point);
void level_free(Level *level);
