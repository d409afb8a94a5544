// What the parts of the level compiler share. Each part calls only those above it.
#pragma once

#include "arpg/game/combat/attack.h"
#include "arpg/game/story/dialog.h"
#include "arpg/level/categories.h"
#include "arpg/level/compile.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_fields.h"

enum {
    MAX_BODIES = 500000,
    MAX_ACTORS = 20000,
};

// An object without its place: what the `objects` list and the legend both describe.
typedef struct Prototype {
    const Category *category;
    const char *name;
    const Traits *traits;
} Prototype;

typedef struct FlagUse {
    size_t tested; // where in the text it is first asked for, or 0
    bool given;
    const cJSON *description; // in `items`, or NULL
    int described_in;         // a part
} FlagUse;

// What the reader keeps of one of the level's parts.
typedef struct PartText {
    const cJSON *top;
    ARRAY(const char *) category_names; // ends in NULL
} PartText;

typedef struct GoalText {
    const cJSON *at;
    int part;
} GoalText;

typedef struct Compiler {
    Json json;
    Level *level;
    ARRAY(PartText) parts; // as in the level
    int part;              // that is being read
    Severity missing_name; // only a warning if some of the world's files are not here
    ARRAY(GoalText) goals; // as in the level
    int next_id;
    int tiles, tinted_tiles;
    ARRAY(const char *) unknown_categories;
    const Traits *plain_traits[MAX_KNOWN_CATEGORIES];
    FlagUse flag_uses[MAX_FLAGS];
    Aabb extent;
    bool too_wide;
    bool too_many;
    int actors;
    int link; // its place in `level->entities`, or NO_BODY
} Compiler;

// A JSON object, which may be absent, and the table of its keys.
typedef struct Record {
    Compiler *compiler;
    const cJSON *object;
    const Field *table;
} Record;

typedef struct List {
    const cJSON *value, *first; // either may be NULL
    int count;
    const Field *table; // of each item's keys
} List;

// record.c
void need_format(Compiler *compiler, int format);
// The member, if the level's format has it. Else NULL, with a warning if it is there.
const cJSON *get_since(Compiler *compiler, const cJSON *object, const char *key, int format);
const char *keep_text(Compiler *compiler, const cJSON *value, int max_bytes);
// Warns of keys that are not in the table.
Record record_open(Compiler *compiler, const cJSON *value, const Field *table);
// These assert that the table has the key, with that type, and go by its limits and its format.
const Field *record_field(Record record, const char *key);
const cJSON *record_get(Record record, const char *key);
bool record_bool(Record record, const char *key);
int record_int(Record record, const char *key, int absent);
double record_real(Record record, const char *key, double absent);
int record_choice(Record record, const char *key, int absent);
// NULL for none, or "" if it is required.
const char *record_text(Record record, const char *key);
Record record_part(Record record, const char *key);
void read_color(Json *json, const cJSON *value, Appearance *appearance);
List record_list(Record record, const char *key);
List list_open(Compiler *compiler, const cJSON *value, const Field *field);

// geometry.c: a point or a box is read from the origin of its part.
Vec read_point(Compiler *compiler, const cJSON *value);
Aabb read_rect(Compiler *compiler, const cJSON *value);
// Its size may be left out.
Aabb read_actor_rect(Compiler *compiler, const cJSON *value);
Obb read_rotated_rect(Compiler *compiler, const cJSON *value);
// Grows the world to hold the box, unless that makes it too wide.
void widen_world(Compiler *compiler, Aabb box, size_t offset);
// Likewise, and the part that is being read.
void extend_world(Compiler *compiler, Aabb box, size_t offset);

// parts.c
// Lists the level itself, and all the parts within it.
void list_parts(Compiler *compiler, const cJSON *root, bool may_lack_files);
// Makes it the one that is being read, and gives its keys.
Record open_part(Compiler *compiler, int part);
// The first that has the key, or else the level itself.
Record open_part_with(Compiler *compiler, const char *key);
// For a name that an earlier part has described too, and whose description holds.
void compare_descriptions(Compiler *compiler, const cJSON *earlier, const cJSON *later);

// surfaces.c
// Those of every part, before anything that may name one.
void read_surfaces(Compiler *compiler);
// NO_SURFACE if the value is absent.
int read_surface(Compiler *compiler, const cJSON *value);
int record_surface(Record record, const char *key);

// story.c
// The item that something gives, and the flag that something asks for.
int read_item(Compiler *compiler, const cJSON *value);
int read_key(Compiler *compiler, const cJSON *value);
Requirements read_condition(Compiler *compiler, const cJSON *value);
// Items that are given.
Requirements read_carried(Compiler *compiler, const cJSON *value);
Effect read_effect(Compiler *compiler, const cJSON *value);
DialogPages read_dialog(Compiler *compiler, const cJSON *value);
// Adds it if it is new.
int find_flag(Compiler *compiler, const cJSON *place, const char *id);

void report_flags_never_given(Compiler *compiler);

// items.c
void read_items(Record top);

// goals.c
void read_goals(Record top);
// The entity of that name, from that part if it has one; or NO_BODY.
int find_named(const Level *level, const char *name, int part);
// Gives each goal that names an object its entity. Call it once their order is settled.
void tie_goals(Compiler *compiler);
void read_landmarks(Record top);

// attacks.c
Attacks read_attacks(Compiler *compiler, const cJSON *value, const Field *field);
TraitsList read_parts(Compiler *compiler, const cJSON *value, const Field *field);

// traits.c
Prototype read_prototype(Compiler *compiler, const cJSON *object, const Category *category,
                         const Field *field);
Traits *copy_traits(Compiler *compiler, const Kind *kind, const Traits *model);

// portals.c
void pair_portals(Compiler *compiler);

// entities.c
void add_entity(Compiler *compiler, EntitySpec spec);
// `spec` gives the id, box and offset. Adds it, with any stock and drop that go with it.
void add_instance(Compiler *compiler, const Prototype *prototype, EntitySpec spec);
// Gives the player a place in the order, hearts and a sword.
void equip_link(Compiler *compiler);
// Fills in the indexes by which entities know each other, now that their order is settled.
void tie_entities(Compiler *compiler);

// objects.c
const Category *read_category(Compiler *compiler, const cJSON *value);
void read_objects(Compiler *compiler, const cJSON *list);

// terrain.c
void read_terrain(Record top);

// tints.c
void read_tints(Record top);
