// The words of the editor's status lines.
#include "arpg/edit/editor.h"

#include "arpg/parse/json_fields.h"

void editor_describe_tool(const Editor *editor, Buffer *text) {
    static const char *const NAMES[] = {"select", "brush", "line",      "box",         "hollow box",
                                        "fill",   "add",   "rectangle", "rotated box", "polyline"};
    buffer_add_text(text, NAMES[editor->tool]);
    if (tool_paints(editor->tool)) {
        buffer_add_text(text, ": ");
        legend_describe(&editor->draft, editor->brush, text);
    } else if (editor->tool != TOOL_SELECT) {
        buffer_format(text, ": %s", editor->thing ? editor->thing->string : editor->category->name);
    }
}

static void describe_shape(const Shape *shape, Buffer *text) {
    if (shape->kind == SHAPE_POLYLINE)
        buffer_format(text, "%d points", shape->points.count);
    else
        buffer_format(text, "%.4g × %.4g", shape->size.x, shape->size.y);
    if (shape->kind == SHAPE_ROTATED)
        buffer_format(text, ", %.4g degrees", shape->degrees + 0.0);
}

static void describe_object(const Editor *editor, const Selection *selection, Buffer *text) {
    Object object = selection_open(editor, selection, 0);
    if (selection == &editor->selection)
        gesture_apply(editor, &object);
    buffer_add_text(text,
                    object.category ? object.category->name : "An object of no known category");
    static const char *const KEYS[] = {"name", "title", "item"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const char *name = cJSON_GetStringValue(json_get(object.document.tree.root, KEYS[i]));
        if (name && *name)
            buffer_format(text, " \"%s\"", name);
    }
    if (object_has_size(&object)) {
        buffer_add_text(text, ", ");
        describe_shape(&object.shape, text);
    }
    buffer_add_text(text, selection->tiles.count ? ", from the legend" : "");
    object_close(&object);
}

static void describe_gesture(const Editor *editor, Buffer *text) {
    static const char *const ASKS[] = {
        [GESTURE_AWAIT_PATROL] = "Choose the first corner of the patrol.",
        [GESTURE_AWAIT_PORTAL] = "Choose the other portal.",
        [GESTURE_AWAIT_PARTNER] = "Choose where the portal comes out.",
        [GESTURE_AWAIT_SELECT] = "Choose the first corner of the box.",
    };
    if (ASKS[editor->gesture]) {
        buffer_add_text(text, ASKS[editor->gesture]);
    } else if (editor->gesture == GESTURE_MOVE) {
        buffer_format(text, "Moving by %.6g, %.6g", gesture_offset(editor).x,
                      gesture_offset(editor).y);
    } else if (editor->gesture == GESTURE_RESHAPE) {
        describe_object(editor, &editor->selection, text);
    } else if (editor->gesture == GESTURE_DRAW && editor->tool == TOOL_POLYLINE) {
        buffer_format(text, "Choose point %d.", editor->points.count + 1);
    } else {
        Shape shape = gesture_shape(editor);
        buffer_add_text(text, editor->gesture == GESTURE_SELECT ? "Selecting " : "Drawing ");
        describe_shape(&shape, text);
        shape_free(&shape);
    }
}

void editor_describe_place(const Editor *editor, Buffer *text) {
    if (editor->gesture != GESTURE_NONE) {
        describe_gesture(editor, text);
        return;
    }
    Selection found = selection_under_cursor(editor);
    if (selection_count(&editor->selection) > 1) {
        buffer_format(text, "%d selected", selection_count(&editor->selection));
    } else if (selection_count(&editor->selection)) {
        buffer_add_text(text, "Selected: ");
        describe_object(editor, &editor->selection, text);
    } else if (selection_count(&found)) {
        describe_object(editor, &found, text);
    } else if (tiles_block_at(&editor->tiles, editor->cursor)) {
        buffer_add_text(text, "Under the cursor: ");
        legend_describe(&editor->draft,
                        (Brush){.symbol = tiles_symbol_at(&editor->tiles, editor->cursor)}, text);
    }
    selection_free(&found);
}

const Finding *editor_finding_here(const Editor *editor) {
    const Aabb near = aabb_around(editor->cursor, vec_add(editor->reach, (Vec){0.25, 0.25}));
    ARRAY_EACH (const Finding, finding, &editor->findings)
        if (finding->is_placed && aabb_holds(near, (Aabb){finding->at, finding->at}))
            return finding;
    return NULL;
}
