// What a press does, with each tool and in each gesture. A key and the mouse both come here.
#include "arpg/edit/editor.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/wall.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"

static void begin(Editor *editor, Gesture gesture) {
    editor->gesture = gesture;
    editor->anchor = editor->cursor;
}

void editor_end_gesture(Editor *editor) {
    const bool is_drawing = editor->gesture == GESTURE_DRAW && editor->tool == TOOL_POLYLINE;
    editor->gesture = GESTURE_NONE;
    if (is_drawing && editor->points.count > 1)
        editor_add(editor, shape_copy(&(Shape){SHAPE_POLYLINE, .points = editor->points}));
    editor->points.count = 0;
}

void editor_choose_category(Editor *editor, const Category *category) {
    editor->category = category;
    editor->thing = NULL;
}

void editor_set_tool(Editor *editor, Tool tool) {
    editor_end_gesture(editor);
    editor->tool = tool;
    if (tool_paints(tool))
        selection_clear(&editor->selection);
    // A polyline is always a wall, and an actor has no size to draw.
    if (tool > TOOL_PLACE && (tool == TOOL_POLYLINE ? editor->category->kind != &WALL_KIND
                                                    : !category_has_size(editor->category)))
        editor_choose_category(editor, CATEGORIES);
}

void editor_choose_thing(Editor *editor, const cJSON *thing) {
    if (json_get(thing, "object")) {
        editor_set_tool(editor, TOOL_PLACE);
        editor->thing = thing;
        editor->category = draft_category_of(&editor->draft, json_get(thing, "object"));
        return;
    }
    const uint32_t symbol = editor_need_tile(editor, thing);
    if (!symbol)
        return;
    editor->brush = (Brush){.symbol = symbol};
    editor_set_tool(editor, tool_paints(editor->tool) ? editor->tool : TOOL_BRUSH);
}

// A level with no ground of its own is all grass, until it has terrain.
static void keep_the_grass(Editor *editor) {
    Draft *draft = &editor->draft;
    const cJSON *images = draft_top(draft, "backgroundImages");
    if (draft_top(draft, "terrain") || (images && images->child))
        return;
    const Shape all = shape_of_rect(editor->preview.level->bounds);
    draft_put(draft, &draft->head, draft_need_top(draft, "backgroundImages", cJSON_CreateArray()),
              NULL, json_with(cJSON_CreateObject(), "rect", shape_to_json(&all, true)));
}

static void paint(Editor *editor) {
    VecArray points = {0};
    gesture_tiles(editor, &points);
    if (!points.count)
        editor_say(editor, "There is no terrain here to fill. Paint a box first.");
    else if (editor->brush.usual || editor->brush.symbol != BLANK_TILE)
        keep_the_grass(editor);
    tiles_paint(&editor->tiles, &editor->draft, &points, editor->brush);
    array_free(&points);
    editor_commit(editor);
}

void editor_drag(Editor *editor) {
    if (editor->tool != TOOL_BRUSH || editor->gesture != GESTURE_NONE ||
        vec_length(gesture_offset(editor)) == 0)
        return;
    editor->is_dragging = true;
    paint(editor);
    editor->is_dragging = false;
    editor->anchor = editor->cursor;
}

// The same point twice ends it, and so does coming back to the first.
static void add_point(Editor *editor) {
    const Vec point = aabb_center(editor_square_at(editor, editor->cursor));
    VecArray *points = &editor->points;
    const bool is_again = points->count && vec_distance(point, *array_last(points)) == 0;
    if (!is_again)
        array_push(points, point);
    begin(editor, GESTURE_DRAW);
    if (points->count > 1 && (is_again || vec_distance(point, points->items[0]) == 0))
        editor_end_gesture(editor);
}

static void use_tool(Editor *editor) {
    editor->anchor = editor->cursor;
    editor->stroke_revision = draft_revision(&editor->draft);
    switch (editor->tool) {
    case TOOL_SELECT: begin(editor, selection_pick(editor) ? GESTURE_NONE : GESTURE_SELECT); break;
    case TOOL_BRUSH:
    case TOOL_FILL: paint(editor); break;
    case TOOL_PLACE: editor_add(editor, editor_shape_to_place(editor)); break;
    case TOOL_POLYLINE:
        editor->points.count = 0;
        add_point(editor);
        break;
    default: begin(editor, GESTURE_DRAW); break;
    }
}

static bool is_all(const Editor *editor, const Kind *kind) {
    bool all = selection_count(&editor->selection) > 0;
    for (int which = 0; all && which < selection_count(&editor->selection); which++) {
        Object object = selection_open(editor, &editor->selection, which);
        all = object.category && object.category->kind == kind;
        object_close(&object);
    }
    return all;
}

void editor_begin_pairing(Editor *editor) {
    const int count = selection_count(&editor->selection);
    editor->gesture = GESTURE_NONE;
    if (!is_all(editor, &PORTAL_KIND) || count > 2)
        editor_say(editor, "That takes two portals, and nothing else.");
    else if (count == 2)
        editor_pair_portals(editor);
    else
        begin(editor, GESTURE_AWAIT_PORTAL);
}

static void end_reshape(Editor *editor) {
    if (vec_length(gesture_offset(editor)) == 0)
        return;
    selection_lift_tiles(editor);
    Object object = selection_open(editor, &editor->selection, 0);
    gesture_apply(editor, &object);
    object_store(&editor->draft, &object);
    editor_commit(editor);
}

void editor_press(Editor *editor) {
    Shape shape = gesture_shape(editor);
    const Aabb box = shape_bounds(&shape);
    shape_free(&shape);
    switch (editor->gesture) {
    case GESTURE_NONE: use_tool(editor); return;
    case GESTURE_AWAIT_PATROL: begin(editor, GESTURE_PATROL); return;
    case GESTURE_AWAIT_SELECT: begin(editor, GESTURE_SELECT); return;
    case GESTURE_AWAIT_PORTAL:
        selection_toggle(editor);
        editor_begin_pairing(editor);
        return;
    case GESTURE_AWAIT_PARTNER: editor->has_placed_partner = true; break;
    case GESTURE_SELECT: selection_set_to_box(editor, box); break;
    case GESTURE_MOVE: editor_move(editor, gesture_offset(editor)); break;
    case GESTURE_RESHAPE: end_reshape(editor); break;
    case GESTURE_PATROL: editor_set_patrol(editor, box); break;
    case GESTURE_DRAW:
        if (editor->tool == TOOL_POLYLINE) {
            add_point(editor);
            return;
        }
        if (tool_paints(editor->tool))
            paint(editor);
        else
            editor_add(editor, gesture_shape(editor));
        break;
    }
    editor->gesture = GESTURE_NONE;
}

void editor_cancel(Editor *editor) {
    if (editor->gesture != GESTURE_NONE)
        editor->gesture = GESTURE_NONE;
    else if (editor->tool != TOOL_SELECT)
        editor->tool = TOOL_SELECT;
    else
        selection_clear(&editor->selection);
}

void editor_begin_move(Editor *editor) {
    begin(editor, GESTURE_MOVE);
}

void editor_begin_patrol(Editor *editor) {
    if (is_all(editor, &SOLDIER_KIND))
        begin(editor, GESTURE_AWAIT_PATROL);
    else
        editor_say(editor, "Only a soldier patrols.");
}

void editor_begin_handle(Editor *editor, int handle) {
    editor->handle = handle;
    begin(editor, GESTURE_RESHAPE);
}

void editor_begin_reshape(Editor *editor) {
    VecArray handles = {0};
    if (selection_count(&editor->selection) == 1) {
        Object object = selection_open(editor, &editor->selection, 0);
        object_list_handles(&object, &handles);
        object_close(&object);
    }
    // Of corners that are equally near, the bottom-right.
    const Vec near = vec_add(editor->cursor, (Vec){1e-3, 1e-3});
    int handle = 0;
    for (int i = 0; i < handles.count; i++)
        handle = vec_distance(handles.items[i], near) < vec_distance(handles.items[handle], near)
                     ? i
                     : handle;
    if (!handles.count) {
        editor_say(editor,
                   "Choose one box, polyline or soldier with a patrol. An actor's size is fixed.");
        return;
    }
    handle = editor->gesture == GESTURE_RESHAPE ? (editor->handle + 1) % handles.count : handle;
    // A hair inward, so that the cursor is on the square that has this corner.
    editor->cursor = vec_add(
        handles.items[handle],
        vec_scale(vec_sub(aabb_center(selection_bounds(editor)), handles.items[handle]), 1e-6));
    editor_begin_handle(editor, handle);
    array_free(&handles);
}

void editor_remove_handle(Editor *editor) {
    Object object = selection_open(editor, &editor->selection, 0);
    editor->gesture = GESTURE_NONE;
    if (object_remove_handle(&object, editor->handle)) {
        object_store(&editor->draft, &object);
        editor_commit(editor);
    } else {
        editor_say(editor, "Only a point of a polyline with three or more can be removed.");
        object_close(&object);
    }
}

void editor_sample(Editor *editor) {
    Selection found = selection_under_cursor(editor);
    const Category *category = found.objects.count
                                   ? draft_snippet(&editor->draft, found.objects.items[0])->category
                                   : NULL;
    if (category && !tool_paints(editor->tool)) {
        editor_choose_category(editor, category);
        editor_set_tool(editor, TOOL_PLACE);
    } else {
        editor->brush = (Brush){.symbol = tiles_symbol_at(&editor->tiles, editor->cursor)};
        editor_set_tool(editor, tool_paints(editor->tool) ? editor->tool : TOOL_BRUSH);
    }
    selection_free(&found);
}
