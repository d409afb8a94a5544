// Ready-made enemies, items and hazards. Each brings the items and surfaces that it names.
#include "arpg/edit/editor.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

static void bring_along(Editor *editor, const cJSON *value);

// The level's own description of that name stays.
static void bring(Editor *editor, const char *table, const char *name) {
    Draft *draft = &editor->draft;
    const cJSON *description = name ? json_get(json_get(editor->palette, table), name) : NULL;
    if (!description || json_get(draft_top(draft, table), name) || draft->problems.errors)
        return;
    draft_put(draft, &draft->head, draft_need_top(draft, table, cJSON_CreateObject()), name,
              cJSON_Duplicate(description, true));
    bring_along(editor, description);
}

static void bring_along(Editor *editor, const cJSON *value) {
    static const char *const OF_ITEMS[] = {"item", "drops", "key", NULL};
    static const char *const OF_SURFACES[] = {"surface", "spills",  "trail",   "then",
                                              "trodden", "blasted", "ignites", NULL};
    const bool is_meetings = value->string && text_same_name(value->string, "meets");
    for (const cJSON *member = value->child; member; member = member->next) {
        const char *key = member->string ? member->string : "";
        if (is_meetings)
            bring(editor, "surfaces", key);
        if (is_meetings || text_find_name(key, OF_SURFACES) >= 0)
            bring(editor, "surfaces", cJSON_GetStringValue(member));
        else if (text_find_name(key, OF_ITEMS) >= 0)
            bring(editor, "items", cJSON_GetStringValue(member));
        bring_along(editor, member);
    }
}

uint32_t editor_need_tile(Editor *editor, const cJSON *thing) {
    const cJSON *tile = json_get(thing, "tile");
    bring_along(editor, tile);
    const uint32_t symbol =
        legend_need(&editor->draft, cJSON_Duplicate(tile, true), thing->string[0]);
    return editor_commit(editor) ? symbol : 0;
}

// A bare soldier chases from anywhere and does no harm, but it is all that upstream's format has.
static const cJSON *thing_in_hand(const Editor *editor) {
    if (editor->thing || editor->category->kind != &SOLDIER_KIND || !draft_format(&editor->draft))
        return editor->thing;
    return json_get(json_get(editor->palette, "things"), "guard");
}

void editor_furnish(Editor *editor, Object *object) {
    const cJSON *keys = json_get(thing_in_hand(editor), "object");
    if (!keys)
        return;
    for (const cJSON *key = keys->child->next; key; key = key->next) // the first is its category
        draft_put(&editor->draft, &object->document, object->document.tree.root, key->string,
                  cJSON_Duplicate(key, true));
    bring_along(editor, keys);
}

Shape editor_shape_to_place(const Editor *editor) {
    const Vec center = aabb_center(editor_square_at(editor, editor->cursor));
    const cJSON *size = json_get(editor->thing, "size");
    return size ? (Shape){SHAPE_ROTATED, center, .size = shape_read_point(size)}
                : (Shape){SHAPE_AT, center, .size = {1, 1}};
}
