// Tiled has no standard for what is solid, so this goes by what games usually call it.
#include "tiled/map.h"

#include "arpg/base/text.h"

#include <string.h>

#define COLLISION_WORDS                                                                            \
    "collision collide collidable collider colliding solid blocked blocking blocker impassable "   \
    "unwalkable unpassable"
#define SOLID_WORDS COLLISION_WORDS " obstacle obstruction barrier"
#define OTHERS_WORDS "npc enemy enemies monster mob ai animal creature"
#define SOLID_PROPERTY_WORDS SOLID_WORDS " block wall static"
#define SOLID_OBJECT_WORDS "wall water block boundary boundaries"
#define LIKELY_WORDS SOLID_OBJECT_WORDS " tree fence cliff rock building house sea ocean river lake"
#define UNDERFOOT_WORDS "floor ground path road carpet grass"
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

// An empty one is true, since many games only ask whether the property is there.
static bool is_true(const cJSON *value) {
    static const char *const DENIALS[] = {"false", "0", "no", "none", NULL};
    if (cJSON_IsString(value))
        return text_find_name(value->valuestring, DENIALS) < 0;
    return cJSON_IsTrue(value) || (cJSON_IsNumber(value) && value->valuedouble != 0);
}

// As in "NPC collisions" and "blocksMonsters", but not "player and NPC".
static bool is_for_others(const char *name) {
    return name_has_word(name, OTHERS_WORDS) && !name_has_word(name, "player hero all");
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
    return map->project->solid_names ? solid_is_chosen(map->project, text)
                                     : name_has_word(text, SOLID_WORDS " wall static");
}

// As in `npcOnly`, `blocks` npc, or an `enter_from` that lists no side.
static Solidity by_who_may_pass(const char *name, const cJSON *value) {
    const char *text = cJSON_GetStringValue(value);
    if (name_has_word(name, "enter") && name_has_only(name, "enter from"))
        return text && (!*text || !is_true(value)) ? SOLIDITY_SOLID : SOLIDITY_UNSAID;
    const bool spares_player =
        (name_has_word(name, "only") && is_for_others(name) && is_true(value)) ||
        (text && name_has_word(name, SOLID_WORDS " block") && is_for_others(text));
    return spares_player ? SOLIDITY_OPEN : SOLIDITY_UNSAID;
}

static Solidity by_property(Map *map, const char *name, const cJSON *value) {
    const Solidity passage = by_who_may_pass(name, value);
    if (passage && (!map->project->solid_names || solid_is_chosen(map->project, name)))
        return passage;
    if (cJSON_IsString(value) && value_says_solid(map, name, value->valuestring))
        return SOLIDITY_SOLID;
    if (map->project->solid_names
            ? !solid_is_chosen(map->project, name)
            : !speaks_of_solidity(name, SOLID_PROPERTY_WORDS) ||
                  name_has_word(name, OTHER_MATTER_WORDS) || is_for_others(name))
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
    if (map->project->solid_names)
        return solid_is_chosen(map->project, name) ? SOLIDITY_SOLID : SOLIDITY_UNSAID;
    if (is_for_others(name) && name_has_word(name, SOLID_PROPERTY_WORDS " boundary boundaries"))
        return SOLIDITY_OPEN;
    if (speaks_of_solidity(name, SOLID_WORDS) && means_open(name))
        return SOLIDITY_OPEN;
    if (speaks_of_solidity(name, SOLID_WORDS))
        return is_drawn && !speaks_of_solidity(name, COLLISION_WORDS) ? SOLIDITY_PROBABLE
                                                                      : SOLIDITY_SOLID;
    if (is_drawn && name_has_word(name, OVERHEAD_WORDS))
        return SOLIDITY_OPEN; // the player walks under it
    if (!name_has_word(name, is_drawn ? LIKELY_WORDS : SOLID_OBJECT_WORDS) ||
        name_has_word(name, DECORATION_WORDS) || (is_drawn && name_has_word(name, UNDERFOOT_WORDS)))
        return SOLIDITY_UNSAID;
    return is_drawn ? SOLIDITY_LIKELY : SOLIDITY_SOLID;
}

static Verdict verdict_of(Map *map, Solidity solidity, const char *what, const char *name) {
    // That the water is solid says nothing of the walls.
    const bool needs_reason = solidity != SOLIDITY_UNSAID && solidity != SOLIDITY_OPEN;
    const bool is_of_walls = needs_reason && look_of_name(name) != LOOK_WATER;
    map->names_solids |= is_of_walls && solidity != SOLIDITY_LIKELY;
    map->has_collisions |=
        is_of_walls && solidity == SOLIDITY_SOLID && strcmp(what, "property") != 0;
    return (Verdict){solidity, needs_reason ? reason_add(map->project, what, name) : 0};
}

Verdict solid_first(Verdict first, Verdict second) {
    return first.solidity >= SOLIDITY_SOLID || second.solidity < first.solidity ? first : second;
}

Verdict solid_judge_properties(Map *map, Node first, Node holder) {
    Verdict verdict = {0};
    for (Node property = first; property.json && map_afford(map, property, WORK_OF_A_SHAPE);
         property = node_next(property)) {
        const char *name = property_name(property);
        if (!property_find(holder, name).json)
            verdict = solid_first(
                verdict, verdict_of(map, by_property(map, name, property_value_of(property)),
                                    "property", name));
    }
    return verdict;
}

Verdict solid_judge(Map *map, Node node, const char *what) {
    Verdict verdict = solid_judge_properties(map, node_first(node, "properties"), (Node){0});
    verdict = solid_first(
        verdict, solid_judge_properties(map, class_first_default(map, node_class(node)), node));
    const bool is_object = strcmp(what, "object") == 0;
    const bool is_drawn = !is_object && strcmp(node_text(node, "type"), "objectgroup") != 0;
    verdict = solid_first(verdict, verdict_of(map, by_name(map, node_class(node), is_drawn),
                                              "class", node_class(node)));
    // An object's own name is more often that of one thing, such as "wall torch".
    const char *name = node_text(node, "name");
    if (is_object && !map->project->solid_names && !name_has_word(name, SOLID_WORDS) &&
        !is_for_others(name) && !text_same_name(name, "wall"))
        return verdict;
    return solid_first(verdict, verdict_of(map, by_name(map, name, is_drawn), what, name));
}

bool solid_is_denied(Map *map, Node node) {
    for (Node property = node_first(node, "properties"); property.json;
         property = node_next(property)) {
        const char *name = property_name(property);
        const bool means_solid =
            !means_open(name) && (map->project->solid_names ? solid_is_chosen(map->project, name)
                                                            : name_has_word(name, SOLID_WORDS));
        if (means_solid && !is_true(property_value_of(property)))
            return true;
    }
    return false;
}

bool solid_is_marker(const char *name) {
    return name_has_word(name, MARKER_WORDS) && !name_has_word(name, SOLID_PROPERTY_WORDS);
}

bool solid_counts(Map *map, Verdict verdict) {
    if (verdict.solidity != SOLIDITY_LIKELY && verdict.solidity != SOLIDITY_PROBABLE)
        return verdict.solidity == SOLIDITY_SOLID;
    const bool is_overruled =
        verdict.solidity == SOLIDITY_LIKELY ? map->names_solids : map->has_collisions;
    map->project->reasons.items[verdict.reason].passed_over |= is_overruled;
    return !is_overruled;
}

bool solid_is_a_mask(const Map *map, const char *name) {
    return !map->project->solid_names && name_has_word(name, "walkable passable") &&
           name_has_only(name, "walkable passable layer area tile map mask ground");
}
