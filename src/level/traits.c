// Reads the keys that say how an object looks and behaves, by its category's tables.
#include "compiler.h"

#include "arpg/base/text.h"
#include "arpg/game/combat/attack.h"
#include "arpg/tui/cell.h"

#include <string.h>

enum { MAX_ATTACKS = 16, MAX_KEYS = 64 };

Traits *copy_traits(Compiler *compiler, const Kind *kind, const Traits *model) {
    const size_t size = kind ? kind->traits_size : sizeof(Traits);
    assert(size >= sizeof(Traits));
    return memcpy(arena_new(&compiler->level->arena, 1, size), model, size);
}

static uint32_t read_glyph(Json *json, const cJSON *value) {
    const char *text = json_text(json, value, MAX_NAME_BYTES);
    const uint32_t glyph = text && *text ? utf8_next(&text) : 0;
    if (text && (*text || !text_is_printable(glyph)))
        json_report(json, SEVERITY_ERROR, value, "glyph must be one printable character");
    return glyph;
}

static void read_color(Json *json, const cJSON *value, Appearance *appearance) {
    const char *text = json_text(json, value, MAX_NAME_BYTES);
    appearance->colored = text && color_parse(text, &appearance->color);
    if (text && !appearance->colored)
        json_report(json, SEVERITY_ERROR, value, "color must be like \"#ffd75f\" or \"yellow\"");
}

static Attack read_attack(Json *json, const cJSON *value) {
    static const char *const KEYS[] = {"style", "range", "windup", "recover", "bolts", NULL};
    static const char *const STYLES[] = {
        [ATTACK_LUNGE] = "lunge", [ATTACK_SHOOT] = "shoot", [ATTACK_SPIN] = "spin", NULL};
    const cJSON *object = json_object(json, value, KEYS);
    Attack attack =
        DEFAULT_ATTACKS[json_choice(json, json_get(object, "style"), ATTACK_LUNGE, STYLES)];
    attack.range = json_real(json, json_get(object, "range"), attack.range, 0.5, 30);
    attack.windup = json_real(json, json_get(object, "windup"), attack.windup, 0.05, 10);
    attack.recover = json_real(json, json_get(object, "recover"), attack.recover, 0.05, 10);
    attack.bolts = json_int(json, json_get(object, "bolts"), attack.bolts, 1, MAX_BOLTS);
    return attack;
}

static Attacks read_attacks(Compiler *compiler, const cJSON *value) {
    const cJSON *list = json_list(&compiler->json, value, MAX_ATTACKS);
    Attack *items =
        arena_new(&compiler->level->arena, (size_t)cJSON_GetArraySize(list), sizeof *items);
    int count = 0;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next)
        items[count++] = read_attack(&compiler->json, item);
    return (Attacks){items, count};
}

static const Pathfinder *read_pathfinder(Json *json, const cJSON *value) {
    const char *names[MAX_PATHFINDERS + 1];
    pathfinder_list_names(names);
    return &PATHFINDERS[json_choice(json, value, 0, names)];
}

static void read_property(Compiler *compiler, const Property *property, const cJSON *value,
                          void *field) {
    Json *json = &compiler->json;
    const double low = property->low;
    const double high = property->high;
    // A number needs RANGED_PROPERTY.
    assert(low < high || (property->type != PROPERTY_INT && property->type != PROPERTY_REAL));
    switch (property->type) {
    case PROPERTY_BOOL: *(bool *)field = json_bool(json, value, *(bool *)field); break;
    case PROPERTY_INT:
        *(int *)field = json_int(json, value, *(int *)field, (int)low, (int)high);
        break;
    case PROPERTY_REAL:
        *(double *)field = json_real(json, value, *(double *)field, low, high);
        break;
    case PROPERTY_TEXT: *(const char **)field = keep_text(compiler, value, (int)high); break;
    case PROPERTY_LOOK:
        *(Look *)field = (Look)json_choice(json, value, (int)*(Look *)field, LOOK_NAMES);
        break;
    case PROPERTY_GLYPH: *(uint32_t *)field = read_glyph(json, value); break;
    case PROPERTY_COLOR: read_color(json, value, field); break;
    case PROPERTY_CONDITION: *(Requirements *)field = read_condition(compiler, value); break;
    case PROPERTY_EFFECT: *(Effect *)field = read_effect(compiler, value); break;
    case PROPERTY_ITEM: *(int *)field = read_item(compiler, value); break;
    case PROPERTY_KEY: *(int *)field = read_key(compiler, value); break;
    case PROPERTY_DIALOG: *(DialogPages *)field = read_dialog(compiler, value); break;
    case PROPERTY_ATTACKS: *(Attacks *)field = read_attacks(compiler, value); break;
    case PROPERTY_PATHFINDER: *(const Pathfinder **)field = read_pathfinder(json, value); break;
    }
}

static void read_properties(Compiler *compiler, const cJSON *object, const Property *properties,
                            Traits *traits) {
    for (const Property *property = properties; property->key; property++) {
        const cJSON *value = json_get(object, property->key);
        if (value)
            read_property(compiler, property, value, (char *)traits + property->offset);
    }
}

// `object` may be NULL. Its appearance comes last, to overrule any that its other keys imply.
static const Traits *read_traits(Compiler *compiler, const cJSON *object,
                                 const Category *category) {
    const Kind *kind = category->kind;
    Traits *traits = copy_traits(compiler, kind, kind ? kind->defaults : &(Traits){0});
    traits->appearance.look = category->look;
    read_properties(compiler, object, category_own_properties(category), traits);
    if (kind && kind->finish_traits)
        kind->finish_traits(traits, compiler->level);
    read_properties(compiler, object, category_appearance_properties(category), traits);
    return traits;
}

static int add_keys(const char *keys[MAX_KEYS], int count, const Property *properties) {
    for (const Property *property = properties; property->key; property++) {
        assert(count < MAX_KEYS - 1);
        keys[count++] = property->key;
    }
    return count;
}

// Checks the object's keys, and returns whether it has any of its category's own.
static bool check_keys(Compiler *compiler, const cJSON *object, const Category *category,
                       const char *const *other_keys) {
    const char *keys[MAX_KEYS] = {"category", "name"};
    int first_own = 2;
    for (const char *const *key = other_keys; *key; key++)
        keys[first_own++] = *key;
    add_keys(keys, add_keys(keys, first_own, category_appearance_properties(category)),
             category_own_properties(category));
    json_object(&compiler->json, object, keys);

    bool found = false;
    for (const cJSON *value = object->child; value; value = value->next) {
        if (text_find_name(value->string, keys) < first_own)
            continue;
        found = compiler->extended;
        if (!compiler->extended)
            json_report(&compiler->json, SEVERITY_WARNING, value,
                        "\"%s\" does nothing unless the level has \"arpg\": %d at its top",
                        value->string, LEVEL_FORMAT);
    }
    return found;
}

Prototype read_prototype(Compiler *compiler, const cJSON *object, const Category *category,
                         const char *const *other_keys) {
    const char *name = keep_text(compiler, json_get(object, "name"), MAX_NAME_BYTES);
    Prototype prototype = {.category = category, .name = name ? name : ""};
    if (check_keys(compiler, object, category, other_keys)) {
        prototype.traits = read_traits(compiler, object, category);
        return prototype;
    }
    // A hundred thousand plain walls share one set of traits.
    const Traits **plain = &compiler->plain_traits[category - CATEGORIES];
    prototype.traits = *plain = *plain ? *plain : read_traits(compiler, NULL, category);
    return prototype;
}
