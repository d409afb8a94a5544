// The categories, and the keys that say how an object looks and behaves.
#include "compiler.h"

#include "arpg/base/text.h"

enum { MAX_ATTACKS = 16, MAX_KEYS = 64 };
static const double MAX_LIGHT_UNITS = 30;
static const double MAX_WALK_SPEED = 12; // any faster could pass through a thin wall

#define SEEN "look", "title", "glyph", "color", "light"
static const char *const STATIC_KEYS[] = {SEEN,  "when", "do",     "drops", "cuttable",
                                          "low", "key",  "locked", NULL};
static const char *const LINK_KEYS[] = {SEEN, "health", "armed", NULL};
static const char *const SOLDIER_KEYS[] = {
    SEEN,    "when",        "do",   "drops",    "health",  "damage", "sight",   "giveUp",  "wake",
    "speed", "patrolSpeed", "roam", "watchful", "sleeper", "steady", "attacks", "wounded", NULL};
static const char *const NPC_KEYS[] = {SEEN, "when", "dialog", "fixed", NULL};
static const char *const PORTAL_KEYS[] = {SEEN, "when", NULL};
static const char *const ITEM_KEYS[] = {SEEN, "when", "do", "item", NULL};
static const char *const SWITCH_KEYS[] = {SEEN, "when", "do", "repeats", NULL};
static const char *const GROUND_KEYS[] = {"look", "glyph", "color", NULL};
static const char *const LIGHT_KEYS[] = {"light", NULL};
static const char *const NO_KEYS[] = {NULL};

// Upstream's come first.
const Category CATEGORIES[] = {
    {"Static", BECOMES_BODY, BODY_STATIC, LOOK_WALL, false, STATIC_KEYS},
    {"Bush", BECOMES_BODY, BODY_STATIC, LOOK_BUSH, false, STATIC_KEYS},
    {"Cliff", BECOMES_BODY, BODY_STATIC, LOOK_CLIFF, false, STATIC_KEYS},
    {"Portal", BECOMES_BODY, BODY_PORTAL, LOOK_PORTAL, false, PORTAL_KEYS},
    {"Link", BECOMES_BODY, BODY_LINK, LOOK_PLAYER, false, LINK_KEYS},
    {"Soldier", BECOMES_BODY, BODY_SOLDIER, LOOK_SOLDIER, false, SOLDIER_KEYS},
    {"NPC", BECOMES_BODY, BODY_NPC, LOOK_NPC, false, NPC_KEYS},
    {"Clipper", BECOMES_SCENERY, SCENERY_CLIPPER, LOOK_DOORWAY, false, GROUND_KEYS},
    {"Door", BECOMES_BODY, BODY_STATIC, LOOK_DOOR, true, STATIC_KEYS},
    {"Item", BECOMES_BODY, BODY_ITEM, LOOK_ITEM, true, ITEM_KEYS},
    {"Switch", BECOMES_BODY, BODY_SWITCH, LOOK_SWITCH, true, SWITCH_KEYS},
    {"Zone", BECOMES_BODY, BODY_SWITCH, LOOK_HIDDEN, true, SWITCH_KEYS},
    {"Ground", BECOMES_SCENERY, SCENERY_GROUND, LOOK_GRASS, true, GROUND_KEYS},
    {"Dark", BECOMES_SCENERY, SCENERY_DARK, LOOK_VOID, true, NO_KEYS},
    {"Light", BECOMES_SCENERY, SCENERY_LIGHT, LOOK_HIDDEN, true, LIGHT_KEYS},
    {0},
};

Traits *copy_traits(LevelReader *reader, const Traits *model) {
    Traits *traits = arena_new(&reader->level->arena, 1, sizeof *traits);
    *traits = *model;
    return traits;
}

// The object, seen through the keys that its category takes.
typedef struct Fields {
    const cJSON *object;
    const char *const *keys;
} Fields;

static const cJSON *field(Fields fields, const char *key) {
    const cJSON *value = json_get(fields.object, key);
    return value && text_find_name(key, fields.keys) >= 0 ? value : NULL;
}

static void read_appearance(LevelReader *reader, Fields fields, Traits *traits) {
    Json *json = &reader->json;
    if (traits->item != NO_FLAG) {
        traits->look = reader->level->flags.items[traits->item].look;
        traits->title = reader->level->flags.items[traits->item].name;
    }
    traits->look = (Look)json_choice(json, field(fields, "look"), (int)traits->look, LOOK_NAMES);
    if (field(fields, "title"))
        traits->title = keep_text(reader, field(fields, "title"), MAX_NAME_BYTES);
    traits->light = json_real(json, field(fields, "light"), traits->light, 0, MAX_LIGHT_UNITS);

    const char *glyph = json_text(json, field(fields, "glyph"), MAX_NAME_BYTES);
    traits->glyph = glyph && *glyph ? utf8_next(&glyph) : 0;
    if (glyph && (*glyph || !text_is_printable(traits->glyph)))
        json_report(json, SEVERITY_ERROR, field(fields, "glyph"),
                    "glyph must be one printable character");
    const char *color = json_text(json, field(fields, "color"), MAX_NAME_BYTES);
    traits->colored = color && color_parse(color, &traits->color);
    if (color && !traits->colored)
        json_report(json, SEVERITY_ERROR, field(fields, "color"),
                    "color must be like \"#ffd75f\" or \"yellow\"");
}

static Attack read_attack(LevelReader *reader, const cJSON *value) {
    static const char *const KEYS[] = {"style", "range", "windup", "recover", "bolts", NULL};
    static const char *const STYLES[] = {"lunge", "shoot", "spin", NULL};
    static const double DEFAULT_RANGE[] = {
        [ATTACK_LUNGE] = 2.6, [ATTACK_SHOOT] = 8, [ATTACK_SPIN] = 2.4};
    Json *json = &reader->json;
    const cJSON *object = json_object(json, value, KEYS);
    Attack attack = {
        .style = (AttackStyle)json_choice(json, json_get(object, "style"), ATTACK_LUNGE, STYLES)};
    attack.range = json_real(json, json_get(object, "range"), DEFAULT_RANGE[attack.style], 0.5, 30);
    attack.windup = json_real(json, json_get(object, "windup"), 0.8, 0.05, 10);
    attack.recover = json_real(json, json_get(object, "recover"), 0.8, 0.05, 10);
    attack.bolts = json_int(json, json_get(object, "bolts"), 1, 1, MAX_BOLTS);
    return attack;
}

static void read_attacks(LevelReader *reader, const cJSON *value, Traits *traits) {
    const cJSON *list = json_list(&reader->json, value, MAX_ATTACKS);
    Attack *attacks =
        arena_new(&reader->level->arena, (size_t)cJSON_GetArraySize(list) + 1, sizeof(Attack));
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        attacks[traits->attack_count++] = read_attack(reader, item);
    if (!traits->attack_count && traits->damage)
        attacks[traits->attack_count++] = read_attack(reader, NULL);
    traits->attacks = attacks;
}

static void read_soldier(LevelReader *reader, Fields fields, Traits *traits) {
    Json *json = &reader->json;
    const double far = 2 * MAX_WORLD_UNITS;
    traits->damage =
        json_int(json, field(fields, "damage"), field(fields, "attacks") != NULL, 0, MAX_HEALTH);
    traits->sight = json_real(json, field(fields, "sight"), traits->sight, 0, far);
    traits->give_up = json_real(json, field(fields, "giveUp"), traits->sight, 0, far);
    traits->wake = json_real(json, field(fields, "wake"), traits->wake, 0, far);
    traits->chase_speed =
        json_real(json, field(fields, "speed"), traits->chase_speed, 0, MAX_WALK_SPEED);
    traits->patrol_speed =
        json_real(json, field(fields, "patrolSpeed"), traits->patrol_speed, 0, MAX_WALK_SPEED);
    traits->watchful = json_bool(json, field(fields, "watchful"), false);
    traits->sleeper = json_bool(json, field(fields, "sleeper"), false);
    traits->steady = json_bool(json, field(fields, "steady"), false);
    traits->wounded = read_effect(reader, field(fields, "wounded"));
    read_attacks(reader, field(fields, "attacks"), traits);
}

static void read_behaviour(LevelReader *reader, Fields fields, Traits *traits) {
    Json *json = &reader->json;
    traits->when = read_condition(reader, field(fields, "when"));
    traits->effect = read_effect(reader, field(fields, "do"));
    traits->drops = read_flag(reader, field(fields, "drops"), true);
    traits->item = read_flag(reader, field(fields, "item"), true);
    traits->key = read_flag(reader, field(fields, "key"), false);
    traits->locked = keep_text(reader, field(fields, "locked"), MAX_LINE_BYTES);
    if (traits->key != NO_FLAG && !traits->locked)
        traits->locked = "It is locked.";
    traits->cuttable = json_bool(json, field(fields, "cuttable"), false);
    traits->low = json_bool(json, field(fields, "low"), false);
    traits->repeats = json_bool(json, field(fields, "repeats"), false);
    traits->fixed = json_bool(json, field(fields, "fixed"), false);
    traits->health = json_int(json, field(fields, "health"), traits->health, 1, MAX_HEALTH);
    traits->armed = read_condition(reader, field(fields, "armed"));
    read_dialog(reader, field(fields, "dialog"), traits);
    if (fields.keys == SOLDIER_KEYS)
        read_soldier(reader, fields, traits);
}

// Checks the object's keys, and returns whether it has any of its category's own.
static bool check_keys(LevelReader *reader, const cJSON *object, const Category *category,
                       const char *const *other_keys) {
    const char *keys[MAX_KEYS] = {"category", "name"};
    int count = 2;
    for (const char *const *key = other_keys; *key; key++)
        keys[count++] = *key;
    const int first_own = count;
    for (const char *const *key = category->keys; *key; key++)
        keys[count++] = *key;
    json_object(&reader->json, object, keys);

    bool found = false;
    for (const cJSON *value = object->child; value; value = value->next) {
        if (text_find_name(value->string, keys) < first_own)
            continue;
        found = reader->extended;
        if (!reader->extended)
            json_report(&reader->json, SEVERITY_WARNING, value,
                        "\"%s\" does nothing unless the level has \"arpg\": %d at its top",
                        value->string, LEVEL_FORMAT);
    }
    return found;
}

Thing read_thing(LevelReader *reader, const cJSON *object, const Category *category,
                 const char *const *other_keys) {
    const char *name = keep_text(reader, json_get(object, "name"), MAX_NAME_BYTES);
    Thing thing = {.category = category, .name = name ? name : ""};
    Traits traits = category->becomes == BECOMES_BODY ? BODY_RULES[category->kind]->defaults
                                                      : STATIC_RULES.defaults;
    traits.look = category->look;
    if (check_keys(reader, object, category, other_keys)) {
        const Fields fields = {object, category->keys};
        read_behaviour(reader, fields, &traits);
        read_appearance(reader, fields, &traits);
        thing.roam = json_real(&reader->json, field(fields, "roam"), 0, 0, MAX_WORLD_UNITS);
        thing.traits = copy_traits(reader, &traits);
        return thing;
    }
    // A hundred thousand plain walls share one set of traits.
    const Traits **plain = &reader->plain_traits[category - CATEGORIES];
    thing.traits = *plain = *plain ? *plain : copy_traits(reader, &traits);
    return thing;
}
