// What lies between the anchor and the cursor. The picture and the edit both go by this.
#include "arpg/edit/editor.h"

static const double DEGREES_A_RADIAN = 57.29577951308232;

static Vec snapped(const Editor *editor, Vec point) {
    return aabb_center(editor_square_at(editor, point));
}

Vec gesture_offset(const Editor *editor) {
    return vec_sub(snapped(editor, editor->cursor), snapped(editor, editor->anchor));
}

// From the anchor's square to the cursor's, and as thick as a square.
static Shape rotated_box(const Editor *editor) {
    const Vec way = gesture_offset(editor);
    const double side = editor_grid(editor);
    return (Shape){SHAPE_ROTATED,
                   vec_add(snapped(editor, editor->anchor), vec_scale(way, 0.5)),
                   {vec_length(way) + side, side},
                   .degrees = atan2(-way.y, way.x) * DEGREES_A_RADIAN};
}

Shape gesture_shape(const Editor *editor) {
    const Vec from = snapped(editor, editor->anchor);
    const Vec to = snapped(editor, editor->cursor);
    const Tool tool = editor->gesture == GESTURE_DRAW ? editor->tool : TOOL_RECT;
    if (editor->gesture == GESTURE_PATROL)
        return shape_of_rect(aabb_union((Aabb){from, from}, (Aabb){to, to}));
    if (tool == TOOL_ROTATED)
        return rotated_box(editor);
    if (tool != TOOL_POLYLINE)
        return shape_of_rect(
            aabb_union(editor_square_at(editor, from), editor_square_at(editor, to)));
    Shape line = shape_copy(&(Shape){SHAPE_POLYLINE, .points = editor->points});
    array_push(&line.points, to);
    return line;
}

void gesture_tiles(const Editor *editor, VecArray *points) {
    const Vec from = tiles_center_at(&editor->tiles, editor->anchor);
    const Vec to = tiles_center_at(&editor->tiles, editor->cursor);
    if (editor->tool == TOOL_FILL)
        tiles_in_region(&editor->tiles, to, points);
    else if (editor->tool == TOOL_HOLLOW_BOX)
        tiles_round_box(from, to, points);
    else
        (editor->tool == TOOL_BOX ? tiles_in_box : tiles_on_line)(from, to, points);
}

void gesture_apply(const Editor *editor, Object *object) {
    if (editor->gesture == GESTURE_MOVE)
        object_move(object, gesture_offset(editor));
    else if (editor->gesture == GESTURE_RESHAPE)
        object_drag_handle(object, editor->handle, gesture_offset(editor), editor_grid(editor));
}
