// The `objects` list: each object's category and shape.
#include "level/compiler.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/wall.h"
#include "arpg/level/shape.h"

#include <stdio.h>
#include <string.h>

enum { MAX_UNKNOWN_CATEGORIES = 1000 };
static const double WALL_THICKNESS_UNITS = 0.1;

static const char *category_name(Compiler *compiler, const cJSON *value) {
    if (!cJSON_IsNumber(value))
        return json_text(&compiler->json, value, MAX_NAME_BYTES);
    const PartText *part = &compiler->parts.items[compiler->part];
    const int count = part->category_names.count - 1;
    const double index = value->valuedouble;
    if (index >= 0 && index < count && index == floor(index))
        return part->category_names.items[(int)index];
    if (count)
        json_report(&compiler->json, SEVERITY_ERROR, value,
                    "there is no category %.10g; use 0 to %d, or a name such as \"Static\"", index,
                    count - 1);
    else
        json_report(&compiler->json, SEVERITY_ERROR, value,
                    "category %.10g needs a \"categories\" list; or use a name such as \"Static\"",
                    index);
    return NULL;
}

static void report_unknown_category(Compiler *compiler, const cJSON *value, const char *name) {
    ARRAY_EACH (const char *, reported, &compiler->unknown_categories)
        if (strcmp(*reported, name) == 0)
            return;
    if (compiler->unknown_categories.count < MAX_UNKNOWN_CATEGORIES)
        array_push(&compiler->unknown_categories, arena_copy_string(&compiler->level->arena, name));
    const Category *newer = compiler->level->format ? category_named(name) : NULL;
    if (newer) {
        need_format(compiler, newer->format);
        json_report(&compiler->json, SEVERITY_ERROR, value,
                    "a %s needs \"arpg\": %d at the top of the level", newer->name, newer->format);
        return;
    }
    const char *known[MAX_KNOWN_CATEGORIES] = {0};
    int count = 0;
    for (const Category *category = CATEGORIES; category->name; category++)
        if (compiler->level->format >= category->format)
            known[count++] = category->name;
    // A name that is typed out and in no list is a slip. One from the editor's list is just not
    // ours.
    const bool listed =
        text_find_name(name, compiler->parts.items[compiler->part].category_names.items) >= 0;
    json_report_unknown(&compiler->json, listed ? SEVERITY_WARNING : SEVERITY_ERROR, value,
                        listed ? "category (its objects are left out)" : "category", name, known);
}

static const Category *find_category(Compiler *compiler, const char *name) {
    const Category *category = name ? category_named(name) : NULL;
    if (category)
        need_format(compiler, category->format);
    return category && compiler->level->format >= category->format ? category : NULL;
}

const Category *read_category(Compiler *compiler, const cJSON *value) {
    const char *name = category_name(compiler, value);
    const Category *category = find_category(compiler, name);
    if (name && !category)
        report_unknown_category(compiler, value, name);
    return category;
}

static void read_multiline(Compiler *compiler, const cJSON *value, const Prototype *prototype,
                           EntitySpec spec) {
    const cJSON *points = json_list(&compiler->json, value, MAX_JSON_ITEMS);
    spec.name = prototype->name;
    spec.traits = prototype->traits;
    spec.kind = &WALL_KIND;
    Vec from = {0, 0};
    for (const cJSON *point = points ? points->child : NULL; point; point = point->next) {
        const Vec to = read_point(compiler, point);
        if (point != points->child && vec_distance(from, to) > 0) {
            spec.box = obb_along_segment(from, to, WALL_THICKNESS_UNITS);
            add_entity(compiler, spec);
        }
        spec.segment += point != points->child;
        from = to;
    }
}

static const cJSON *find_shape(Compiler *compiler, const cJSON *object) {
    const cJSON *shape = NULL;
    need_format(compiler, json_get(object, "at") != NULL);
    for (int i = 0; i < SHAPE_KINDS - (compiler->level->format < 1); i++) {
        const cJSON *found = json_get(object, SHAPE_KEYS[i]);
        if (found && shape)
            json_report(&compiler->json, SEVERITY_ERROR, found,
                        "it has two shapes, %s and %s; keep one", shape->string, SHAPE_KEYS[i]);
        shape = shape ? shape : found;
    }
    if (!shape)
        json_report(&compiler->json, SEVERITY_ERROR, object,
                    "its shape is missing; add a \"rect\", a \"rotRect\" or a \"multiline\"");
    return shape;
}

static Obb read_box(Compiler *compiler, const cJSON *shape, const Category *category) {
    const Vec sprite = category && category->kind ? category->kind->sprite : (Vec){0, 0};
    if (text_same_name(shape->string, "at"))
        return obb_axis_aligned(read_point(compiler, shape), (Vec){0.5, 0.5});
    if (text_same_name(shape->string, "rotRect"))
        return read_rotated_rect(compiler, shape);
    const Aabb rect = (sprite.x == 0 ? read_rect : read_actor_rect)(compiler, shape);
    const Vec half = vec_scale(sprite.x > 0 ? sprite : aabb_size(rect), 0.5);
    return obb_axis_aligned(vec_add(rect.min, half), half);
}

static void name_subject(Compiler *compiler, int id, const char *category, const cJSON *name) {
    char *subject = compiler->json.subject;
    if (category && cJSON_IsString(name) && name->valuestring[0])
        snprintf(subject, sizeof compiler->json.subject, "object %d (%.24s \"%.32s\"): ", id,
                 category, name->valuestring);
    else if (category)
        snprintf(subject, sizeof compiler->json.subject, "object %d (%.24s): ", id, category);
    else
        snprintf(subject, sizeof compiler->json.subject, "object %d: ", id);
}

static void read_object(Compiler *compiler, const cJSON *value, int id) {

    name_subject(compiler, id, NULL, NULL);
    const cJSON *object = json_object(&compiler->json, value, NULL);
    if (!object)
        return;
    const cJSON *category_value = json_need(&compiler->json, object, "category");
    const char *name = category_name(compiler, category_value);
    const Category *category = find_category(compiler, name);
    name_subject(compiler, id, name, json_get(object, "name"));
    const cJSON *shape = find_shape(compiler, object);
    EntitySpec spec = {.id = id, .offset = json_place(&compiler->json, object)};

    if (shape && text_same_name(shape->string, "multiline")) {
        const bool is_wall = category && category->kind == &WALL_KIND;
        const Prototype wall =
            read_prototype(compiler, object, is_wall ? category : CATEGORIES, &OBJECT_FIELD);
        read_multiline(compiler, shape, &wall, spec);
        return;
    }
    if (name && !category)
        report_unknown_category(compiler, category_value, name);
    if (shape)
        spec.box = read_box(compiler, shape, category);
    if (!category)
        return;
    const Prototype prototype = read_prototype(compiler, object, category, &OBJECT_FIELD);
    const cJSON *patrol = category->kind ? json_get(object, "patrolRect") : NULL;
    if (patrol) {
        Aabb *rect = arena_new(&compiler->level->arena, 1, sizeof *rect);
        *rect = read_rect(compiler, patrol);
        spec.patrol = rect;
    }
    add_instance(compiler, &prototype, spec);
}

// Nothing may keep a pointer into an object, since each is freed when it has been read.
static void read_deferred_objects(Compiler *compiler) {
    const Json whole = compiler->json;
    for (JsonItem item = {0}; json_next_item(whole.tree, &item);) {
        compiler->json.tree = &item.tree;
        compiler->json.last_placed = (JsonCursor){0};
        read_object(compiler, item.tree.root, compiler->next_id++);
    }
    compiler->json = whole;
}

void read_objects(Compiler *compiler, const cJSON *list) {
    if (json_is_deferred(compiler->json.tree, list))
        read_deferred_objects(compiler);
    for (const cJSON *object = list ? list->child : NULL; object; object = object->next)
        read_object(compiler, object, compiler->next_id++);
    compiler->json.subject[0] = '\0';
}
