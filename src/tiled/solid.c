// Tiled has no standard for what is solid, so this goes by what games usually call it.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_values.h"

#include <stdio.h>
#include <string.h>

#define SOLID_WORDS                                                                                \
    "collision collide collidable collider colliding solid blocked blocking blocker obstacle "     \
    "obstruction barrier impassable unwalkable unpassable"
#define SOLID_PROPERTY_WORDS SOLID_WORDS " block wall static"
#define SOLID_OBJECT_WORDS "wall water block boundary boundaries"
#define LIKELY_WORDS SOLID_OBJECT_WORDS " tree fence cliff rock building house"
#define OPEN_WORDS                                                                                 \
    "walkable passable nonblocking nonsolid noncollidable nocollision nocollide unblocked"
#define OVERHEAD_WORDS "above overhead"
#define MARKER_WORDS                                                                               \
    "player spawn start trigger exit warp teleport checkpoint enemy monster mob zombie npc item "  \
    "pickup health coin"
#define OTHER_MATTER_WORDS "light sight vision sound color colour id projectile bullet"
#define NOT_WORDS "non no not"
#define DECORATION_WORDS                                                                           \
    "deco decor decoration decorative shadow above over overlay top background bg"

enum { MAX_REASONS = 200 };

int solid_reason(Map *map, const char *what, const char *name) {
    Reason reason = {0};
    if (map->reasons.count >= MAX_REASONS)
        snprintf(reason.text, sizeof reason.text, "others");
    else
        snprintf(reason.text, sizeof reason.text, *name ? "%s \"%.60s\"" : "%s%s", what, name);
    for (int i = 0; i < map->reasons.count; i++)
        if (strcmp(map->reasons.items[i].text, reason.text) == 0)
            return i;
    array_push(&map->reasons, reason);
    return map->reasons.count - 1;
}

// An empty one is true, since many games only ask whether the property is there.
static bool is_true(const cJSON *value) {
    static const char *const DENIALS[] = {"false", "0", "no", "none", NULL};
    if (cJSON_IsString(value))
        return text_find_name(value->valuestring, DENIALS) < 0;
    return cJSON_IsTrue(value) || (cJSON_IsNumber(value) && value->valuedouble != 0);
}

static bool is_chosen(Map *map, const char *name) {
    const bool chosen = cJSON_HasObjectItem(map->solid_names, name);
    if (chosen && !cJSON_HasObjectItem(map->solid_names_met, name))
        json_with(map->solid_names_met, name, cJSON_CreateTrue());
    return chosen;
}

// Such as `walkable`, `canWalk` and `noCollision`, but not `notWalkable`.
static bool means_open(const char *name) {
    const bool says_open = name_has_word(name, OPEN_WORDS) ||
                           (name_has_word(name, "can") && name_has_word(name, "walk pass"));
    return says_open != name_has_word(name, NOT_WORDS);
}

static bool speaks_of_solidity(const char *name, const char *solid_words) {
    return name_has_word(name, solid_words) || name_has_word(name, OPEN_WORDS) ||
           (means_open(name) && !name_has_word(name, NOT_WORDS));
}

// As in `bodyType` static, or `type` wall.
static bool value_says_solid(Map *map, const char *name, const char *text) {
    if (!name_has_word(name, "type kind body"))
        return false;
    return map->solid_names ? is_chosen(map, text)
                            : name_has_word(text, SOLID_WORDS " wall static");
}

static Solidity by_property(Map *map, const char *name, const cJSON *value) {
    if (cJSON_IsString(value) && value_says_solid(map, name, value->valuestring))
        return SOLIDITY_SOLID;
    if (map->solid_names ? !is_chosen(map, name)
                         : !speaks_of_solidity(name, SOLID_PROPERTY_WORDS) ||
                               name_has_word(name, OTHER_MATTER_WORDS))
        return SOLIDITY_UNSAID;
    if (means_open(name) && is_true(value))
        return SOLIDITY_OPEN;
    // A tile with `collides` false is still solid in a layer of collisions.
    const bool is_solid = name_has_word(name, NOT_WORDS) ? !means_open(name) && is_true(value)
                                                         : means_open(name) != is_true(value);
    return is_solid ? SOLIDITY_SOLID : SOLIDITY_UNSAID;
}

// A rectangle that is called a wall is there to be one. A tile may be only its picture.
static Solidity by_name(Map *map, const char *name, bool is_drawn) {
    if (map->solid_names)
        return is_chosen(map, name) ? SOLIDITY_SOLID : SOLIDITY_UNSAID;
    if (speaks_of_solidity(name, SOLID_WORDS))
        return means_open(name) ? SOLIDITY_OPEN : SOLIDITY_SOLID;
    if (is_drawn && name_has_word(name, OVERHEAD_WORDS))
        return SOLIDITY_OPEN; // the player walks under it
    if (!name_has_word(name, is_drawn ? LIKELY_WORDS : SOLID_OBJECT_WORDS) ||
        name_has_word(name, DECORATION_WORDS))
        return SOLIDITY_UNSAID;
    return is_drawn ? SOLIDITY_LIKELY : SOLIDITY_SOLID;
}

static Verdict verdict_of(Map *map, Solidity solidity, const char *what, const char *name) {
    // That the water is solid says nothing of the walls.
    map->names_solids |= solidity == SOLIDITY_SOLID && look_of_name(name) != LOOK_WATER;
    const bool needs_reason = solidity == SOLIDITY_SOLID || solidity == SOLIDITY_LIKELY;
    return (Verdict){solidity, needs_reason ? solid_reason(map, what, name) : 0};
}

Verdict solid_first(Verdict first, Verdict second) {
    return first.solidity >= SOLIDITY_SOLID || second.solidity == SOLIDITY_UNSAID ? first : second;
}

Verdict solid_judge_properties(Map *map, Node first) {
    Verdict verdict = {0};
    for (Node property = first; property.json && map_afford(map, property, WORK_OF_A_SHAPE);
         property = node_next(property)) {
        const char *name = property_name(property);
        verdict = solid_first(
            verdict,
            verdict_of(map, by_property(map, name, property_value_of(property)), "property", name));
    }
    return verdict;
}

Verdict solid_judge(Map *map, Node node, const char *what) {
    Verdict verdict = solid_judge_properties(map, node_first(node, "properties"));
    const bool is_object = strcmp(what, "object") == 0;
    const bool is_drawn = !is_object && strcmp(node_text(node, "type"), "objectgroup") != 0;
    verdict = solid_first(verdict, verdict_of(map, by_name(map, node_class(node), is_drawn),
                                              "class", node_class(node)));
    // An object's own name is more often that of one thing, such as "wall torch".
    const char *name = node_text(node, "name");
    if (is_object && !map->solid_names && !name_has_word(name, SOLID_WORDS) &&
        !text_same_name(name, "wall"))
        return verdict;
    return solid_first(verdict, verdict_of(map, by_name(map, name, is_drawn), what, name));
}

bool solid_is_denied(Map *map, Node node) {
    for (Node property = node_first(node, "properties"); property.json;
         property = node_next(property)) {
        const char *name = property_name(property);
        const bool means_solid =
            !means_open(name) &&
            (map->solid_names ? is_chosen(map, name) : name_has_word(name, SOLID_WORDS));
        if (means_solid && !is_true(property_value_of(property)))
            return true;
    }
    return false;
}

bool solid_is_marker(const char *name) {
    return name_has_word(name, MARKER_WORDS) && !name_has_word(name, SOLID_PROPERTY_WORDS);
}

bool solid_counts(Map *map, Verdict verdict) {
    if (verdict.solidity != SOLIDITY_LIKELY)
        return verdict.solidity == SOLIDITY_SOLID;
    map->reasons.items[verdict.reason].passed_over = map->names_solids;
    return !map->names_solids;
}

void solid_read_names(Map *map) {
    if (!map->import->solid)
        return;
    map->solid_names = cJSON_CreateObject();
    map->solid_names_met = cJSON_CreateObject();
    cJSON *names = field_from_text(&(Field){.type = FIELD_FLAGS}, map->import->solid);
    for (const cJSON *name = cJSON_IsArray(names) ? names->child : names; name; name = name->next)
        json_with(map->solid_names, name->valuestring, cJSON_CreateTrue());
    cJSON_Delete(names);
}

static void report_unmet_name(Map *map, const char *name) {
    ARRAY(const char *) names = {0};
    ARRAY_EACH (const Layer, layer, &map->layers)
        array_push(&names, node_text(layer->node, "name"));
    array_push(&names, NULL);
    Buffer advice = {0};
    text_add_suggestion(&advice, name, names.items);
    node_fail(map->root,
              "--solid names \"%.60s\", which is no layer, class or property of this map; %s", name,
              buffer_text(&advice));
    buffer_free(&advice);
    array_free(&names);
}

static void add_count(Buffer *notes, const char *before, int count, const char *noun) {
    if (count)
        buffer_format(notes, "%s%d %s%s", before, count, noun, count == 1 ? "" : "s");
}

void solid_explain(Map *map) {
    for (const cJSON *name = map->solid_names ? map->solid_names->child : NULL; name;
         name = name->next)
        if (!cJSON_HasObjectItem(map->solid_names_met, name->string))
            report_unmet_name(map, name->string);
    Buffer *notes = map->import->notes;
    int told = 0;
    ARRAY_EACH (const Reason, reason, &map->reasons) {
        if (!reason->tiles && !reason->shapes)
            continue;
        buffer_add_text(notes, "solid: ");
        text_add_escaped(notes, reason->text);
        add_count(notes, ", ", reason->tiles, "tile");
        add_count(notes, ", ", reason->shapes, "shape");
        buffer_add_byte(notes, '\n');
        told++;
    }
    ARRAY_EACH (const Reason, reason, &map->reasons) {
        if (!reason->passed_over || reason->tiles || reason->shapes)
            continue;
        buffer_add_text(notes, "not solid: ");
        text_add_escaped(notes, reason->text);
        buffer_add_text(notes, ", since the map marks what is solid in another way\n");
    }
    if (!told)
        buffer_add_text(notes,
                        "nothing is solid; name layers, classes or properties with --solid\n");
}
