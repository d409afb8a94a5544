// Between an object's text and its shape.
#include "arpg/edit/object.h"

#include "arpg/base/text.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

static const double SAME_UNITS = 6e-5; // numbers are written to four places

static Object read_object(const Draft *draft, int index, Document document) {
    const cJSON *root = document.tree.root;
    const Category *category = draft_category_of(draft, root);
    return (Object){index,
                    document,
                    category,
                    shape_read(root, category),
                    .has_patrol = json_get(root, "patrolRect"),
                    .patrol = shape_read_rect(json_get(root, "patrolRect"))};
}

Object object_open(const Draft *draft, int index) {
    Document document;
    draft_parse_object(draft, index, &document);
    return read_object(draft, index, document);
}

Object object_parse(const Draft *draft, const char *text) {
    Buffer copy = {0};
    Document document;
    Problems ignored = {0};
    buffer_add_text(&copy, text);
    document_from_text(&document, "object", &copy, &ignored);
    problems_free(&ignored);
    assert(document.tree.root);
    return read_object(draft, NEW_OBJECT, document);
}

// Upstream's editor knows a category only by its index.
cJSON *object_category_value(Draft *draft, const Category *category) {
    const cJSON *names = draft_top(draft, "categories");
    if (!names || draft_format(draft) || category->format)
        return cJSON_CreateString(category->name);
    int index = 0;
    const cJSON *name = names->child;
    for (; name && !text_same_name(name->valuestring, category->name); name = name->next)
        index++;
    if (!name)
        draft_put(draft, &draft->head, names, NULL, cJSON_CreateString(category->name));
    return cJSON_CreateNumber(index);
}

Object object_create(Draft *draft, const Category *category, Shape shape) {
    const bool for_upstream = !draft_format(draft) && !category->format;
    cJSON *json =
        json_with(cJSON_CreateObject(), "category", object_category_value(draft, category));
    if (for_upstream)
        json_with(json, "name", cJSON_CreateString(""));
    if (for_upstream && shape.kind == SHAPE_AT) {
        shape.kind = SHAPE_RECT;
        shape.size = category_has_size(category) ? shape.size : category->kind->sprite;
    }
    json_with(json, SHAPE_KEYS[shape.kind], shape_to_json(&shape, for_upstream));
    Buffer text = {0};
    json_print(&text, json, 0);
    const Object object = object_parse(draft, text.data);
    buffer_free(&text);
    cJSON_Delete(json);
    shape_free(&shape);
    return object;
}

void object_close(Object *object) {
    document_free(&object->document);
    shape_free(&object->shape);
}

bool object_has_size(const Object *object) {
    return object->shape.kind == SHAPE_POLYLINE || !object->category ||
           category_has_size(object->category);
}

Shape object_outline(const Object *object) {
    return object_has_size(object) ? shape_copy(&object->shape)
                                   : (Shape){SHAPE_AT, object->shape.center, .size = {1, 1}};
}

static void update_number(ReplacementArray *changes, const cJSON *old, double value) {
    if (old && fabs(old->valuedouble - value) > SAME_UNITS)
        array_push(changes, (Replacement){old, .value = json_rounded(value)});
}

static void update_point(ReplacementArray *changes, const cJSON *old, Vec point) {
    update_number(changes, cJSON_IsArray(old) ? old->child : json_get(old, "x"), point.x);
    update_number(changes, cJSON_IsArray(old) ? old->child->next : json_get(old, "y"), point.y);
}

static void update_box(ReplacementArray *changes, const cJSON *old, const Shape *shape,
                       bool with_size) {
    cJSON *box = shape_to_json(shape, false);
    if (!with_size) {
        cJSON_DeleteItemFromObject(box, "width");
        cJSON_DeleteItemFromObject(box, "height");
    }
    for (const cJSON *member = box->child; member; member = member->next)
        update_number(changes, json_get(old, member->string), member->valuedouble);
    cJSON_Delete(box);
}

// Gives its text the right kind of shape, and the right number of points.
static void fit_text(Draft *draft, Object *object) {
    Document *document = &object->document;
    const Shape *shape = &object->shape;
    const bool for_upstream = !draft_format(draft);
    Shape old = shape_read(document->tree.root, object->category);
    const cJSON *current = json_get(document->tree.root, SHAPE_KEYS[old.kind]);
    cJSON *fresh = shape_to_json(shape, for_upstream);
    if (old.kind != shape->kind) {
        document_insert(document, document->tree.root, current, SHAPE_KEYS[shape->kind], fresh,
                        &draft->problems);
        document_remove(document, document->tree.root,
                        json_get(document->tree.root, SHAPE_KEYS[old.kind]), &draft->problems);
    } else if (shape->points.count > old.points.count) {
        document_insert(document, current, NULL, NULL, fresh->child->prev, &draft->problems);
    } else if (shape->points.count < old.points.count) {
        document_remove(document, current, current->child->prev, &draft->problems);
    }
    cJSON_Delete(fresh);
    shape_free(&old);
    const Shape patrol = shape_of_rect(object->patrol);
    if (object->has_patrol && !json_get(document->tree.root, "patrolRect"))
        draft_put(draft, document, document->tree.root, "patrolRect",
                  shape_to_json(&patrol, for_upstream));
}

int object_store(Draft *draft, Object *object) {
    fit_text(draft, object);
    const Shape *shape = &object->shape;
    const cJSON *root = object->document.tree.root;
    const cJSON *value = json_get(root, SHAPE_KEYS[shape->kind]);
    ReplacementArray changes = {0};
    if (value && shape->kind == SHAPE_POLYLINE) {
        const cJSON *point = value->child;
        for (int i = 0; point && i < shape->points.count; point = point->next)
            update_point(&changes, point, shape->points.items[i++]);
    } else if (value && shape->kind == SHAPE_AT) {
        update_point(&changes, value, shape->center);
    } else {
        update_box(&changes, value, shape, object_has_size(object));
    }
    const Shape patrol = shape_of_rect(object->patrol);
    update_box(&changes, json_get(root, "patrolRect"), &patrol, true);
    document_replace_all(&object->document, &changes, &draft->problems);

    int index = object->index;
    if (index == NEW_OBJECT)
        index = draft_add_object(draft, &object->document);
    else
        draft_set_object(draft, index, &object->document);
    object_close(object);
    return index;
}
