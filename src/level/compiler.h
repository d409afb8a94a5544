// What the parts of the level compiler share. Each part calls only those above it.
#pragma once

#include "arpg/game/combat/attack.h"
#include "arpg/game/story/dialog.h"
#include "arpg/level/categories.h"
#include "arpg/level/compile.h"
#include "arpg/parse/json_fields.h"

enum {
    MAX_BODIES = 500000,
    MAX_ACTORS = 20000,
    MAX_NAME_BYTES = 255,
    MAX_TEXT_BYTES = 4000,
};

// An object without its place: what the `objects` list and the legend both describe.
typedef struct Prototype {
    const Category *category;
    const char *name;
    const Traits *traits;
} Prototype;

typedef struct FlagUse {
    const cJSON *tested; // the first place that asks for it
    bool given;
} FlagUse;

typedef struct Compiler {
    Json json;
    Level *level;
    ARRAY(const char *) category_names; // ends in NULL
    ARRAY(const char *) unknown_categories;
    const Traits *plain_traits[MAX_KNOWN_CATEGORIES];
    FlagUse flag_uses[MAX_FLAGS];
    Aabb extent;
    bool too_wide;
    bool too_many;
    int actors;
    int link; // its place in `level->entities`, or NO_BODY
} Compiler;

// shapes.c
Vec read_point(Compiler *compiler, const cJSON *value);
Aabb read_rect(Compiler *compiler, const cJSON *value, bool size_matters);
Obb read_rotated_rect(Compiler *compiler, const cJSON *value);
// Grows the world to hold the box, unless that makes it too wide.
void extend_world(Compiler *compiler, Aabb box, size_t offset);

// keys.c
// The member, if the level's format has it. Else NULL, with a warning if it is there.
const cJSON *get_since(Compiler *compiler, const cJSON *object, const char *key, int format);

// story.c
const char *keep_text(Compiler *compiler, const cJSON *value, int max_bytes);
// The object's "text"; empty if it has none.
const char *need_text(Compiler *compiler, const cJSON *object, int max_bytes);
// The item that something gives, and the flag that something asks for.
int read_item(Compiler *compiler, const cJSON *value);
int read_key(Compiler *compiler, const cJSON *value);
Requirements read_condition(Compiler *compiler, const cJSON *value);
Effect read_effect(Compiler *compiler, const cJSON *value);
DialogPages read_dialog(Compiler *compiler, const cJSON *value);
// Adds it if it is new.
int find_flag(Compiler *compiler, const cJSON *place, const char *id);
void read_items(Compiler *compiler, const cJSON *value);
void report_flags_never_given(Compiler *compiler);

// goals.c
void read_goals(Compiler *compiler, const cJSON *value);
// Gives each goal that names an object its entity. Call it once their order is settled.
void tie_goals(Compiler *compiler, const cJSON *value);
void read_landmarks(Compiler *compiler, const cJSON *value);

// attacks.c
Attacks read_attacks(Compiler *compiler, const cJSON *value);

// traits.c
Prototype read_prototype(Compiler *compiler, const cJSON *object, const Category *category,
                         const char *const *other_keys);
Traits *copy_traits(Compiler *compiler, const Kind *kind, const Traits *model);

// entities.c
void add_entity(Compiler *compiler, EntitySpec spec);
// `spec` gives the id, box and offset. Adds it, with any stock and drop that go with it.
void add_instance(Compiler *compiler, const Prototype *prototype, EntitySpec spec);
// Gives Link his place in the order, his hearts and his sword.
void equip_link(Compiler *compiler);
// Fills in the indexes by which entities know each other, now that their order is settled.
void tie_entities(Compiler *compiler);

// objects.c
const Category *read_category(Compiler *compiler, const cJSON *value);
void read_objects(Compiler *compiler, const cJSON *list);

// terrain.c
void read_terrain(Compiler *compiler, const cJSON *list, const cJSON *legend, int first_id);
