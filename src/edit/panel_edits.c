// What the panel changes.
#include "edit/key_path.h"

#include "arpg/base/text.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_values.h"

#include <string.h>

// The least that the reader takes. A place is at the cursor.
static cJSON *new_value(const Editor *editor, const Field *field) {
    const Aabb square = editor_square_at(editor, editor->cursor);
    const char *names[MAX_CHOICES + 1];
    field_list_choices(field, names);
    if (names[0])
        return cJSON_CreateString(names[0]);
    if (field->type == FIELD_INT || field->type == FIELD_REAL)
        return cJSON_CreateNumber(field->low);
    if (field->type == FIELD_POINT)
        return json_pair(aabb_center(square).x, aabb_center(square).y);
    if (field->members == RECT_FIELD.members)
        return shape_to_json(&(Shape){SHAPE_RECT, aabb_center(square), .size = aabb_size(square)},
                             !draft_format(&editor->draft));
    if (!field_holds_values(field))
        return cJSON_CreateString(field->type == FIELD_COLOR ? "white" : "");
    cJSON *value = field->type == FIELD_LIST ? cJSON_CreateArray() : cJSON_CreateObject();
    for (const Field *member = field->members; member && member->key; member++)
        if (member->required)
            json_with(value, member->key, new_value(editor, member));
    return value;
}

static bool finish(Editor *editor, const KeyPath *path, Trail *trail) {
    trail_store(trail, &editor->draft, path);
    return editor_commit(editor);
}

// Takes over the value. The records above it that are missing are made with it.
static bool put(Editor *editor, const KeyPath *path, cJSON *value) {
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    int depth = path->depth;
    for (; !trail.values[depth - 1]; depth--) {
        cJSON *holder = new_value(editor, &path->steps[depth - 1].field);
        cJSON_DeleteItemFromObject(holder, path->steps[depth].field.key);
        value = json_with(holder, path->steps[depth].field.key, value);
    }
    Document *document = trail_document(&trail, &editor->draft, path);
    if (trail.value) {
        document_replace(document, trail.value, value, &editor->draft.problems);
        cJSON_Delete(value);
    } else {
        draft_put(&editor->draft, document, trail.values[depth - 1], path->steps[depth].field.key,
                  value);
    }
    return finish(editor, path, &trail);
}

bool panel_remove(Editor *editor, const KeyPath *path) {
    if (panel_field(path)->required) {
        editor_say(editor, "It cannot do without \"%s\".", panel_field(path)->key);
        return false;
    }
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    if (trail.value)
        document_remove(trail_document(&trail, &editor->draft, path), trail.values[path->depth - 1],
                        trail.value, &editor->draft.problems);
    return finish(editor, path, &trail);
}

bool panel_set(Editor *editor, const KeyPath *path, const char *text) {
    const Field *field = panel_field(path);
    Buffer words = {0};
    panel_add_value(editor, path, &words);
    const bool is_same = strcmp(buffer_text(&words), text) == 0;
    buffer_free(&words);
    if (is_same || !*text)
        return is_same || panel_remove(editor, path);
    cJSON *value = field_from_text(field, text);
    if (!value) {
        field_add_usage(field, &words);
        editor_say(editor, "It must be %s.", words.data);
        buffer_free(&words);
        return false;
    }
    if (field->type == FIELD_CATEGORY) {
        cJSON_Delete(value);
        value = object_category_value(&editor->draft, category_named(text));
    }
    page_links_prepare(editor, path, text);
    return put(editor, path, value);
}

bool panel_add_item(Editor *editor, KeyPath *path, const char *key) {
    const Field *field = panel_field(path);
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    const int count = cJSON_GetArraySize(trail.value);
    // A new reaction needs some surface for its result, and its own key is one.
    cJSON *item = field->item->type == FIELD_SURFACE ? cJSON_CreateString(key)
                                                     : new_value(editor, field->item);
    bool added = false;
    if (trail.value) {
        document_insert(trail_document(&trail, &editor->draft, path), trail.value, NULL, key, item,
                        &editor->draft.problems);
        cJSON_Delete(item);
        added = finish(editor, path, &trail);
    } else {
        trail_close(&trail);
        added = put(editor, path, json_with(new_value(editor, field), key, item));
    }
    if (added)
        *path = panel_path_of_row(path, &(PanelRow){.step = {*field->item, count}});
    return added;
}

bool panel_expand(Editor *editor, const KeyPath *path) {
    const Field *field = panel_field(path);
    Buffer text = {0};
    panel_add_value(editor, path, &text);
    cJSON *record = json_with(cJSON_CreateObject(), field->shorthand->key,
                              cJSON_CreateString(buffer_text(&text)));
    buffer_free(&text);
    return put(editor, path, field->item ? json_with(cJSON_CreateArray(), NULL, record) : record);
}

static Replacement put_text_of(const Document *document, const cJSON *value, const cJSON *old) {
    Buffer text = {0};
    document_add_text_of(document, value, &text);
    const Replacement replacement = {old, .value = cJSON_CreateRaw(text.data)};
    buffer_free(&text);
    return replacement;
}

bool panel_raise(Editor *editor, KeyPath *path) {
    Trail trail;
    trail_follow(&trail, &editor->draft, path);
    Document *document = trail_document(&trail, &editor->draft, path);
    ReplacementArray swap = {0};
    array_push(&swap, put_text_of(document, trail.value, trail.value->prev));
    array_push(&swap, put_text_of(document, trail.value->prev, trail.value));
    document_replace_all(document, &swap, &editor->draft.problems);
    const bool raised = finish(editor, path, &trail);
    path->steps[path->depth].index -= raised;
    return raised;
}
