#include "edit/key_path.h"

#include "arpg/parse/json_fields.h"

static KeyPath descend(KeyPath path, KeyStep step) {
    assert(path.depth + 1 < MAX_KEY_DEPTH);
    path.steps[++path.depth] = step;
    return path;
}

KeyPath panel_path_of_level(void) {
    return (KeyPath){DRAFT_HEAD, 0, {{LEVEL_FIELD, -1}}};
}

KeyPath panel_path_of_key(const KeyPath *path, const char *key) {
    return descend(*path, (KeyStep){*field_find(panel_field(path)->members, key), -1});
}

KeyPath panel_path_of_row(const KeyPath *path, const PanelRow *row) {
    if (row->step.field.key)
        return descend(*path, row->step);
    // The shorthand stands in the place of the whole.
    KeyPath same = *path;
    same.steps[same.depth].field = *panel_field(path)->shorthand;
    same.steps[same.depth].field.key = panel_field(path)->key;
    same.steps[same.depth].field.required = false;
    return same;
}

KeyPath panel_path_of_selection(const Editor *editor) {
    const Selection *selection = &editor->selection;
    if (!selection->tiles.count)
        return (KeyPath){selection->objects.items[0], 0, {{OBJECT_FIELD, -1}}};
    const KeyPath level = panel_path_of_level();
    const KeyPath legend = panel_path_of_key(&level, "legend");
    const uint32_t symbol = tiles_symbol_at(&editor->tiles, selection->tiles.items[0]);
    const KeyPath entry = descend(
        legend, (KeyStep){*panel_field(&legend)->item, legend_index_of(&editor->draft, symbol)});
    return panel_path_of_key(&entry, "object");
}

void trail_follow(Trail *trail, const Draft *draft, const KeyPath *path) {
    *trail = (Trail){0};
    if (path->snippet != DRAFT_HEAD)
        draft_parse_object(draft, path->snippet, &trail->object);
    const cJSON *value =
        path->snippet == DRAFT_HEAD ? draft->head.tree.root : trail->object.tree.root;
    for (int depth = 0; depth <= path->depth; depth++) {
        const KeyStep *step = &path->steps[depth];
        if (depth)
            value = step->index < 0 ? json_get(value, step->field.key)
                                    : cJSON_GetArrayItem(value, step->index);
        if (step->field.type == FIELD_OBJECT)
            trail->category = value ? draft_category_of(draft, value) : CATEGORIES;
        trail->values[depth] = trail->value = value;
    }
}

void trail_close(Trail *trail) {
    document_free(&trail->object);
}

Document *trail_document(Trail *trail, Draft *draft, const KeyPath *path) {
    return path->snippet == DRAFT_HEAD ? &draft->head : &trail->object;
}

void trail_store(Trail *trail, Draft *draft, const KeyPath *path) {
    if (path->snippet != DRAFT_HEAD)
        draft_set_object(draft, path->snippet, &trail->object);
    trail_close(trail);
}
