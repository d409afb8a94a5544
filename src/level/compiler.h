// What the parts of the level reader share.
#pragma once

#include "arpg/game/entity.h"
#include "arpg/level/compile.h"
#include "arpg/parse/json_fields.h"

enum {
    MAX_KNOWN_CATEGORIES = 32,
    MAX_BODIES = 500000,
    MAX_ACTORS = 20000,
    MAX_NAME_BYTES = 255,
    MAX_LINE_BYTES = 255,
    MAX_TEXT_BYTES = 4000,
};

typedef enum Becomes { BECOMES_NOTHING, BECOMES_BODY, BECOMES_SCENERY } Becomes;

typedef struct Category {
    const char *name;
    Becomes becomes;
    int kind; // a BodyKind or a SceneryKind
    Look look;
    bool extension; // known only to levels with "arpg"
    const char *const *keys;
} Category;

// An object without its place: what the `objects` list and the legend both describe.
typedef struct Thing {
    const Category *category;
    const char *name;
    const Traits *traits;
    double roam;
} Thing;

typedef struct FlagUse {
    const cJSON *tested; // the first place that asks for it
    bool given;
} FlagUse;

typedef struct LevelReader {
    Json json;
    Level *level;
    bool extended;
    ARRAY(const char *) category_names; // ends in NULL
    ARRAY(const char *) unknown_categories;
    const Traits *plain_traits[MAX_KNOWN_CATEGORIES];
    FlagUse flag_uses[MAX_FLAGS];
    Aabb extent;
    bool too_wide;
    bool too_many;
    int actors;
    int link; // its place in `level->bodies`, or NO_BODY
} LevelReader;

// level_shapes.c
Vec read_point(LevelReader *reader, const cJSON *value);
Aabb read_rect(LevelReader *reader, const cJSON *value, bool size_matters);
Obb read_rotated_rect(LevelReader *reader, const cJSON *value);
// Grows the world to hold the box, unless that makes it too wide.
void extend_world(LevelReader *reader, Aabb box, size_t offset);

// level_objects.c
const Category *read_category(LevelReader *reader, const cJSON *value);
void read_objects(LevelReader *reader, const cJSON *list);
// `spec` gives the id, box and offset. Adds the thing, with any bolts and drop that go with it.
void place_thing(LevelReader *reader, const Thing *thing, BodySpec spec);
void add_body(LevelReader *reader, BodySpec spec);
void pair_portals(LevelReader *reader);

// level_traits.c
extern const Category CATEGORIES[];
Thing read_thing(LevelReader *reader, const cJSON *object, const Category *category,
                 const char *const *other_keys);
Traits *copy_traits(LevelReader *reader, const Traits *model);

// level_story.c
const char *keep_text(LevelReader *reader, const cJSON *value, int max_bytes);
int read_flag(LevelReader *reader, const cJSON *value, bool gives);
Requirements read_condition(LevelReader *reader, const cJSON *value);
Effect read_effect(LevelReader *reader, const cJSON *value);
void read_dialog(LevelReader *reader, const cJSON *value, Traits *traits);
void read_items(LevelReader *reader, const cJSON *value);
void read_goals(LevelReader *reader, const cJSON *value);
void report_flags_never_given(LevelReader *reader);

// level_terrain.c
void read_terrain(LevelReader *reader, const cJSON *list, const cJSON *legend, int first_id);
