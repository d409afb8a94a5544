// Reads the keys that say how an object looks and behaves, by its category's tables.
#include "compiler.h"

#include "arpg/base/text.h"
#include "arpg/tui/cell.h"

#include <string.h>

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
    case PROPERTY_MINION:
    case PROPERTY_PHASES: break; // read_traits has them, since they are traits themselves
    }
}

static bool is_listed(const char *key, const char *const *keys) {
    return !keys || text_find_name(key, keys) >= 0;
}

// Reads those in `only`, or with NULL all.
static void read_properties(Compiler *compiler, const cJSON *object, const Property *properties,
                            const char *const *only, Traits *traits) {
    for (const Property *property = properties; property->key; property++) {
        const cJSON *value = is_listed(property->key, only)
                                 ? get_since(compiler, object, property->key, property->format)
                                 : NULL;
        if (value)
            read_property(compiler, property, value, (char *)traits + property->offset);
    }
}

// Each starts as a copy of the one before.
static Phases read_phases(Compiler *compiler, const cJSON *value, const Kind *kind,
                          const Traits *before) {
    const char *const *keys = PHASES_FIELD.item->names;
    const List list = list_open(compiler, value, &PHASES_FIELD);
    const Traits **items = arena_new(&compiler->level->arena, (size_t)list.count, sizeof(Traits *));
    int count = 0;
    for (const cJSON *item = list.first; item; item = item->next) {
        const cJSON *object = json_object(&compiler->json, item, keys);
        const cJSON *health = json_need(&compiler->json, object, "health");
        Traits *phase = copy_traits(compiler, kind, before);
        phase->effect = (Effect){0};
        read_properties(compiler, object, kind->properties, keys, phase);
        kind->finish_traits(phase, compiler->level);
        if (health && phase->health >= before->health)
            json_report(&compiler->json, SEVERITY_ERROR, health,
                        "a phase begins when health has fallen this low, so give less than %d",
                        before->health);
        before = items[count++] = phase;
    }
    return (Phases){items, count};
}

// Its appearance comes last, to overrule any that its other keys imply.
static void finish_traits(Compiler *compiler, const cJSON *object, const Category *category,
                          Traits *traits) {
    if (category->kind && category->kind->finish_traits)
        category->kind->finish_traits(traits, compiler->level);
    read_properties(compiler, object, category_appearance_properties(category), NULL, traits);
}

static Traits *start_traits(Compiler *compiler, const Category *category) {
    const Kind *kind = category->kind;
    Traits *traits = copy_traits(compiler, kind, kind ? kind->defaults : &(Traits){0});
    traits->appearance.look = category->look;
    return traits;
}

static const Traits *read_minion(Compiler *compiler, const cJSON *value, const Category *category) {
    const cJSON *object = json_object(&compiler->json, value, MINION_FIELD.names);
    Traits *traits = start_traits(compiler, category);
    read_properties(compiler, object, category->kind->properties, MINION_FIELD.names, traits);
    finish_traits(compiler, object, category, traits);
    return traits;
}

// `object` may be NULL.
static const Traits *read_traits(Compiler *compiler, const cJSON *object,
                                 const Category *category) {
    const Property *own = category_own_properties(category);
    Traits *traits = start_traits(compiler, category);
    read_properties(compiler, object, own, NULL, traits);
    for (const Property *property = own; property->key; property++) {
        const cJSON *value =
            compiler->level->format >= property->format ? json_get(object, property->key) : NULL;
        void *field = (char *)traits + property->offset;
        if (value && property->type == PROPERTY_MINION)
            *(const Traits **)field = read_minion(compiler, value, category);
        else if (value && property->type == PROPERTY_PHASES)
            *(Phases *)field = read_phases(compiler, value, category->kind, traits);
    }
    finish_traits(compiler, object, category, traits);
    return traits;
}

static int add_keys(const char *keys[MAX_FIELDS + 1], int count, const Property *properties) {
    for (const Property *property = properties; property->key; property++) {
        assert(count < MAX_FIELDS);
        keys[count++] = property->key;
    }
    return count;
}

// Checks the object's keys, and returns whether it has any of its category's own.
static bool check_keys(Compiler *compiler, const cJSON *object, const Category *category,
                       const Field *field) {
    const char *keys[MAX_FIELDS + 1] = {0};
    int first_own = 0;
    for (const Field *member = field->members; member->key; member++)
        keys[first_own++] = member->key;
    add_keys(keys, add_keys(keys, first_own, category_appearance_properties(category)),
             category_own_properties(category));
    json_object(&compiler->json, object, keys);
    bool found = false;
    for (const cJSON *value = object->child; value; value = value->next)
        if (text_find_name(value->string, keys) >= first_own)
            found |= get_since(compiler, object, value->string, 1) != NULL;
    return found;
}

Prototype read_prototype(Compiler *compiler, const cJSON *object, const Category *category,
                         const Field *field) {
    const char *name = keep_text(compiler, json_get(object, "name"), MAX_NAME_BYTES);
    Prototype prototype = {.category = category, .name = name ? name : ""};
    if (check_keys(compiler, object, category, field)) {
        prototype.traits = read_traits(compiler, object, category);
        return prototype;
    }
    // A hundred thousand plain walls share one set of traits.
    const Traits **plain = &compiler->plain_traits[category - CATEGORIES];
    prototype.traits = *plain = *plain ? *plain : read_traits(compiler, NULL, category);
    return prototype;
}
