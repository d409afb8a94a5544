// The `objects` list: each object's category and shape, and the bodies that it becomes.
#include "compiler.h"

#include "arpg/base/text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_UNKNOWN_CATEGORIES = 1000 };

static const char *category_name(LevelReader *reader, const cJSON *value) {
    if (!cJSON_IsNumber(value))
        return json_text(&reader->json, value, MAX_NAME_BYTES);
    const int count = reader->category_names.count - 1;
    const double index = value->valuedouble;
    if (index >= 0 && index < count && index == floor(index))
        return reader->category_names.items[(int)index];
    if (count)
        json_report(&reader->json, SEVERITY_ERROR, value,
                    "there is no category %.10g; use 0 to %d, or a name such as \"Static\"", index,
                    count - 1);
    else
        json_report(&reader->json, SEVERITY_ERROR, value,
                    "category %.10g needs a \"categories\" list; or use a name such as \"Static\"",
                    index);
    return NULL;
}

static void report_unknown_category(LevelReader *reader, const cJSON *value, const char *name) {
    ARRAY_EACH (const char *, reported, &reader->unknown_categories)
        if (strcmp(*reported, name) == 0)
            return;
    if (reader->unknown_categories.count < MAX_UNKNOWN_CATEGORIES)
        array_push(&reader->unknown_categories, name);
    const char *known[MAX_KNOWN_CATEGORIES] = {0};
    for (int i = 0; CATEGORIES[i].name && (reader->extended || !CATEGORIES[i].extension); i++)
        known[i] = CATEGORIES[i].name;
    // A name that is typed out and in no list is a slip. One from the editor's list is just not
    // ours.
    const bool listed = text_find_name(name, reader->category_names.items) >= 0;
    json_report_unknown(&reader->json, listed ? SEVERITY_WARNING : SEVERITY_ERROR, value,
                        listed ? "category (its objects are left out)" : "category", name, known);
}

static const Category *find_category(const LevelReader *reader, const char *name) {
    for (const Category *category = CATEGORIES; name && category->name; category++)
        if (text_same_name(name, category->name) && (reader->extended || !category->extension))
            return category;
    return NULL;
}

const Category *read_category(LevelReader *reader, const cJSON *value) {
    const char *name = category_name(reader, value);
    const Category *category = find_category(reader, name);
    if (name && !category)
        report_unknown_category(reader, value, name);
    return category;
}

static bool has_room(LevelReader *reader, size_t offset) {
    const Level *level = reader->level;
    const bool crowded = reader->actors >= MAX_ACTORS;
    if (!reader->too_many &&
        (crowded || level->bodies.count + level->scenery.count >= MAX_BODIES)) {
        reader->too_many = true;
        source_report(reader->json.source, SEVERITY_ERROR, offset, "%stoo many %s: the limit is %d",
                      reader->json.subject, crowded ? "bodies that are not walls" : "bodies",
                      crowded ? MAX_ACTORS : MAX_BODIES);
    }
    return !reader->too_many;
}

void add_body(LevelReader *reader, BodySpec spec) {
    if (!has_room(reader, spec.offset))
        return;
    reader->actors += spec.kind != BODY_STATIC;
    if (!spec.dormant)
        extend_world(reader, obb_bounds(&spec.box), spec.offset);
    array_push(&reader->level->bodies, spec);
}

// A further body of the same object, which waits out of the world until it is needed.
static void add_dormant(LevelReader *reader, BodySpec *spec, BodyKind kind, const Traits *traits) {
    spec->segment++;
    spec->kind = kind;
    spec->dormant = true;
    spec->partner = NO_BODY;
    spec->box = obb_axis_aligned(spec->box.center, vec_scale(BODY_RULES[kind]->collider, 0.5));
    spec->traits = traits;
    add_body(reader, *spec);
}

static void add_bolts_and_drop(LevelReader *reader, BodySpec spec) {
    const Traits *owner = spec.traits;
    const int owner_index = reader->level->bodies.count - 1;
    int bolts = 0;
    for (int i = 0; i < owner->attack_count; i++)
        bolts =
            int_max(bolts, owner->attacks[i].style == ATTACK_SHOOT ? owner->attacks[i].bolts : 0);
    for (; bolts > 0 && !reader->too_many; bolts--) {
        Traits *bolt = copy_traits(reader, &BOLT_RULES.defaults);
        bolt->damage = owner->damage;
        add_dormant(reader, &spec, BODY_BOLT, bolt);
    }
    if (owner->drops != NO_FLAG && !reader->too_many) {
        Traits *drop = copy_traits(reader, &ITEM_RULES.defaults);
        drop->item = owner->drops;
        drop->look = reader->level->flags.items[owner->drops].look;
        drop->title = reader->level->flags.items[owner->drops].name;
        reader->level->bodies.items[owner_index].partner = reader->level->bodies.count;
        add_dormant(reader, &spec, BODY_ITEM, drop);
    }
}

void place_thing(LevelReader *reader, const Thing *thing, BodySpec spec) {
    if (!has_room(reader, spec.offset))
        return;
    if (thing->category->becomes == BECOMES_SCENERY) {
        extend_world(reader, obb_bounds(&spec.box), spec.offset);
        array_push(&reader->level->scenery,
                   (Scenery){(SceneryKind)thing->category->kind, spec.box, thing->traits});
        return;
    }
    spec.kind = (BodyKind)thing->category->kind;
    spec.name = thing->name;
    spec.traits = thing->traits;
    spec.partner = NO_BODY;
    const BodyRules *rules = BODY_RULES[spec.kind];
    if (rules->collider.x > 0)
        spec.box = obb_axis_aligned(spec.box.center, vec_scale(rules->collider, 0.5));
    spec.patrol = aabb_around(spec.box.center, thing->roam > 0 ? (Vec){thing->roam, thing->roam}
                                                               : vec_scale(rules->sprite, 0.5));
    if (spec.kind == BODY_LINK && reader->link != NO_BODY) {
        source_report(reader->json.source, SEVERITY_ERROR, spec.offset,
                      "%sthis is a second Link (object %d is the first); a level has one",
                      reader->json.subject, reader->level->bodies.items[reader->link].id);
        return;
    }
    if (spec.kind == BODY_LINK)
        reader->link = reader->level->bodies.count;
    add_body(reader, spec);
    add_bolts_and_drop(reader, spec);
}

static void read_multiline(LevelReader *reader, const cJSON *value, const Thing *thing,
                           BodySpec spec) {
    const cJSON *points = json_list(&reader->json, value, MAX_JSON_ITEMS);
    spec.name = thing->name;
    spec.traits = thing->traits;
    spec.partner = NO_BODY;
    Vec from = {0, 0};
    for (const cJSON *point = points ? points->child : NULL; point; point = point->next) {
        const Vec to = read_point(reader, point);
        if (point != points->child && vec_distance(from, to) > 0) {
            spec.box = level_wall_box(from, to);
            add_body(reader, spec);
        }
        spec.segment += point != points->child;
        from = to;
    }
}

static const cJSON *find_shape(LevelReader *reader, const cJSON *object) {
    static const char *const SHAPES[] = {"rect", "rotRect", "multiline", "at"};
    const cJSON *shape = NULL;
    for (int i = 0; i < COUNT_OF(SHAPES) - !reader->extended; i++) {
        const cJSON *found = json_get(object, SHAPES[i]);
        if (found && shape)
            json_report(&reader->json, SEVERITY_ERROR, found,
                        "it has two shapes, %s and %s; keep one", shape->string, SHAPES[i]);
        shape = shape ? shape : found;
    }
    if (!shape)
        json_report(&reader->json, SEVERITY_ERROR, object,
                    "its shape is missing; add a \"rect\", a \"rotRect\" or a \"multiline\"");
    return shape;
}

static Obb read_box(LevelReader *reader, const cJSON *shape, const Category *category) {
    const Vec sprite = category && category->becomes == BECOMES_BODY
                           ? BODY_RULES[category->kind]->sprite
                           : (Vec){0, 0};
    if (text_same_name(shape->string, "at"))
        return obb_axis_aligned(read_point(reader, shape), (Vec){0.5, 0.5});
    if (text_same_name(shape->string, "rotRect"))
        return read_rotated_rect(reader, shape);
    const Aabb rect = read_rect(reader, shape, sprite.x == 0);
    const Vec half = vec_scale(sprite.x > 0 ? sprite : aabb_size(rect), 0.5);
    return obb_axis_aligned(vec_add(rect.min, half), half);
}

static void name_subject(LevelReader *reader, int id, const char *category, const cJSON *name) {
    char *subject = reader->json.subject;
    if (category && cJSON_IsString(name) && name->valuestring[0])
        snprintf(subject, sizeof reader->json.subject, "object %d (%.24s \"%.32s\"): ", id,
                 category, name->valuestring);
    else if (category)
        snprintf(subject, sizeof reader->json.subject, "object %d (%.24s): ", id, category);
    else
        snprintf(subject, sizeof reader->json.subject, "object %d: ", id);
}

static void read_object(LevelReader *reader, const cJSON *value, int id) {
    static const char *const PLACE_KEYS[] = {"rect",       "rotRect", "multiline",
                                             "patrolRect", "at",      NULL};
    name_subject(reader, id, NULL, NULL);
    const cJSON *object = json_object(&reader->json, value, NULL);
    if (!object)
        return;
    const cJSON *category_value = json_need(&reader->json, object, "category");
    const char *name = category_name(reader, category_value);
    const Category *category = find_category(reader, name);
    name_subject(reader, id, name, json_get(object, "name"));
    const cJSON *shape = find_shape(reader, object);
    BodySpec spec = {.id = id, .offset = json_offset(object)};

    if (shape && text_same_name(shape->string, "multiline")) {
        const bool is_wall =
            category && category->becomes == BECOMES_BODY && category->kind == BODY_STATIC;
        const Thing wall = read_thing(reader, object, is_wall ? category : CATEGORIES, PLACE_KEYS);
        read_multiline(reader, shape, &wall, spec);
        return;
    }
    if (name && !category)
        report_unknown_category(reader, category_value, name);
    if (shape)
        spec.box = read_box(reader, shape, category);
    if (!category)
        return;
    const Thing thing = read_thing(reader, object, category, PLACE_KEYS);
    const int index = reader->level->bodies.count;
    place_thing(reader, &thing, spec);
    const cJSON *patrol = json_get(object, "patrolRect");
    if (patrol && index < reader->level->bodies.count)
        reader->level->bodies.items[index].patrol = read_rect(reader, patrol, true);
}

void read_objects(LevelReader *reader, const cJSON *list) {
    for (const cJSON *object = list ? list->child : NULL; object; object = object->next)
        read_object(reader, object, reader->level->object_count++);
    reader->json.subject[0] = '\0';
}

typedef struct PortalEnd {
    BodySpec *spec;
} PortalEnd;

static int by_name_then_order(const void *left, const void *right) {
    const BodySpec *a = ((const PortalEnd *)left)->spec;
    const BodySpec *b = ((const PortalEnd *)right)->spec;
    const int order = strcmp(a->name, b->name);
    return order ? order : (a > b) - (a < b);
}

static void pair_namesakes(LevelReader *reader, PortalEnd *ends, int count) {
    Source *source = reader->json.source;
    if (count == 2) {
        ends[0].spec->partner = (int)(ends[1].spec - reader->level->bodies.items);
        ends[1].spec->partner = (int)(ends[0].spec - reader->level->bodies.items);
    } else if (count > 2 && ends[0].spec->name[0]) {
        source_report(source, SEVERITY_ERROR, ends[2].spec->offset,
                      "object %d (Portal \"%.32s\"): this is a third portal of that name; exactly "
                      "two share one",
                      ends[2].spec->id, ends[2].spec->name);
    } else {
        for (int i = 0; i < count; i++)
            source_report(source, SEVERITY_WARNING, ends[i].spec->offset,
                          "object %d (Portal \"%.32s\"): this portal has no partner, and does "
                          "nothing; give two portals one name",
                          ends[i].spec->id, ends[i].spec->name);
    }
}

void pair_portals(LevelReader *reader) {
    ARRAY(PortalEnd) ends = {0};
    ARRAY_EACH (BodySpec, spec, &reader->level->bodies)
        if (spec->kind == BODY_PORTAL)
            array_push(&ends, (PortalEnd){spec});
    if (ends.count)
        qsort(ends.items, (size_t)ends.count, sizeof(PortalEnd), by_name_then_order);
    for (int first = 0, next = 0; first < ends.count; first = next) {
        while (next < ends.count &&
               strcmp(ends.items[first].spec->name, ends.items[next].spec->name) == 0)
            next++;
        pair_namesakes(reader, ends.items + first, next - first);
    }
    array_free(&ends);
}
