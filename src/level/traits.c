// Reads the keys that say how an object looks and behaves, by its category's tables.
#include "level/compiler.h"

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

static const Pathfinder *read_pathfinder(Json *json, const cJSON *value) {
    const char *names[MAX_PATHFINDERS + 1];
    pathfinder_list_names(names);
    return &PATHFINDERS[json_choice(json, value, 0, names)];
}

static Drawings read_drawings(Compiler *compiler, const cJSON *value, const Field *field) {
    const List list = list_open(compiler, value, field);
    const char **items = arena_new(&compiler->level->arena, (size_t)list.count, sizeof *items);
    int count = 0;
    for (const cJSON *item = list.first; item; item = item->next) {
        items[count] = keep_text(compiler, item, (int)field->item->high);
        count += items[count] != NULL;
    }
    return (Drawings){items, count};
}

static Effects read_effects(Compiler *compiler, const cJSON *value, const Field *field) {
    const List list = list_open(compiler, value, field);
    Effect *items = arena_new(&compiler->level->arena, (size_t)list.count, sizeof *items);
    int count = 0;
    for (const cJSON *item = list.first; item; item = item->next)
        items[count++] = read_effect(compiler, item);
    return (Effects){items, count};
}

static Destination read_destination(Compiler *compiler, const cJSON *value) {
    if (!cJSON_IsString(value))
        return (Destination){true, .at = read_point(compiler, value)};
    const char *name = keep_text(compiler, value, MAX_NAME_BYTES);
    return (Destination){name != NULL, .name = name};
}

// Stores it in the C type that goes with the field's.
static void read_value(Compiler *compiler, const Field *field, const cJSON *value, void *to) {
    Json *json = &compiler->json;
    assert(field->low < field->high || (field->type != FIELD_INT && field->type != FIELD_REAL));
    switch (field->type) {
    case FIELD_BOOL: *(bool *)to = json_bool(json, value, *(bool *)to); break;
    case FIELD_INT:
        *(int *)to = json_int(json, value, *(int *)to, (int)field->low, (int)field->high);
        break;
    case FIELD_REAL:
        *(double *)to = json_real(json, value, *(double *)to, field->low, field->high);
        break;
    case FIELD_TEXT: *(const char **)to = keep_text(compiler, value, (int)field->high); break;
    case FIELD_ITEM: *(int *)to = read_item(compiler, value); break;
    case FIELD_FLAG: *(int *)to = read_key(compiler, value); break;
    case FIELD_SURFACE: *(int *)to = read_surface(compiler, value); break;
    case FIELD_FLAGS: *(Requirements *)to = read_carried(compiler, value); break;
    case FIELD_CHOICE: *(int *)to = json_choice(json, value, *(int *)to, field->names); break;
    case FIELD_PATHFINDER: *(const Pathfinder **)to = read_pathfinder(json, value); break;
    case FIELD_GLYPH: *(uint32_t *)to = read_glyph(json, value); break;
    case FIELD_COLOR: read_color(json, value, to); break;
    case FIELD_TARGET: *(Destination *)to = read_destination(compiler, value); break;
    case FIELD_CONDITION: *(Requirements *)to = read_condition(compiler, value); break;
    default:
        if (field->members == EFFECT_FIELDS)
            *(Effect *)to = read_effect(compiler, value);
        else if (field->item == &EFFECT_FIELD)
            *(Effects *)to = read_effects(compiler, value, field);
        else if (field->item == &PAGE_FIELD)
            *(DialogPages *)to = read_dialog(compiler, value);
        else if (field->item == &ATTACK_FIELD)
            *(Attacks *)to = read_attacks(compiler, value, field);
        else if (field->item == &PART_FIELD)
            *(TraitsList *)to = read_parts(compiler, value, field);
        else if (field->item == &DRAWING_FIELD)
            *(Drawings *)to = read_drawings(compiler, value, field);
        else // read_traits has a minion and phases, since they are traits themselves
            assert(field->type == FIELD_TRAITS || field->item == &PHASE_FIELD);
    }
}

static bool is_listed(const char *key, const char *const *keys) {
    return !keys || text_find_name(key, keys) >= 0;
}

// Reads those in `only`, or with NULL all.
static void read_fields(Compiler *compiler, const cJSON *object, const Field *table,
                        const char *const *only, Traits *traits) {
    for (const Field *field = table; field->key; field++) {
        const cJSON *value = is_listed(field->key, only)
                                 ? get_since(compiler, object, field->key, field->format)
                                 : NULL;
        if (value)
            read_value(compiler, field, value, (char *)traits + field->offset);
    }
}

// Each starts as a copy of the one before.
static Phases read_phases(Compiler *compiler, const cJSON *value, const Field *field,
                          const Kind *kind, const Traits *before) {
    const char *const *keys = field->item->names;
    const List list = list_open(compiler, value, field);
    const Traits **items = arena_new(&compiler->level->arena, (size_t)list.count, sizeof(Traits *));
    int count = 0;
    for (const cJSON *item = list.first; item; item = item->next) {
        const cJSON *object = json_object(&compiler->json, item, keys);
        const cJSON *health = json_need(&compiler->json, object, "health");
        Traits *phase = copy_traits(compiler, kind, before);
        phase->effect = (Effect){0};
        read_fields(compiler, object, kind->fields, keys, phase);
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
    read_fields(compiler, object, category_appearance_fields(category), NULL, traits);
}

static Traits *start_traits(Compiler *compiler, const Category *category) {
    const Kind *kind = category->kind;
    Traits *traits = copy_traits(compiler, kind, kind ? kind->defaults : &(Traits){0});
    traits->appearance.look = category->look;
    return traits;
}

static const Traits *read_minion(Compiler *compiler, const cJSON *value, const Field *field) {
    const Category *category = category_of_minions();
    const cJSON *object = json_object(&compiler->json, value, field->names);
    Traits *traits = start_traits(compiler, category);
    read_fields(compiler, object, category->kind->fields, field->names, traits);
    finish_traits(compiler, object, category, traits);
    return traits;
}

// `object` may be NULL.
static const Traits *read_traits(Compiler *compiler, const cJSON *object,
                                 const Category *category) {
    const Field *own = category_own_fields(category);
    Traits *traits = start_traits(compiler, category);
    read_fields(compiler, object, own, NULL, traits);
    for (const Field *field = own; field->key; field++) {
        const cJSON *value =
            compiler->level->format >= field->format ? json_get(object, field->key) : NULL;
        void *to = (char *)traits + field->offset;
        if (value && field->type == FIELD_TRAITS)
            *(const Traits **)to = read_minion(compiler, value, field);
        else if (value && field->item == &PHASE_FIELD)
            *(Phases *)to = read_phases(compiler, value, field, category->kind, traits);
    }
    finish_traits(compiler, object, category, traits);
    return traits;
}

static int add_keys(const char *keys[MAX_FIELDS + 1], int count, const Field *table) {
    for (const Field *field = table; field->key; field++) {
        assert(count < MAX_FIELDS);
        keys[count++] = field->key;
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
    add_keys(keys, add_keys(keys, first_own, category_appearance_fields(category)),
             category_own_fields(category));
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
