#include "edit/editing.h"

Editor editor;

void edit_close(void) {
    editor_free(&editor);
    editor = (Editor){0};
}

void edit_open(const char *text) {
    Buffer copy = {0};
    Problems problems = {0};
    buffer_add_text(&copy, text);
    edit_close();
    cr_assert(editor_open(&editor, "level.json", &copy, false, &problems), "%s",
              problems_headline(&problems));
    editor_set_view(&editor, (Aabb){{-10, -10}, {30, 20}});
}

const char *edit_text(void) {
    Buffer text = {0};
    draft_write(&editor.draft, &text);
    const char *kept = scratch_format("%s", text.data);
    buffer_free(&text);
    return kept;
}

const char *edit_said(void) {
    const char *said = scratch_format("%s", buffer_text(&editor.message));
    buffer_truncate(&editor.message, 0);
    return said;
}

void edit_press_at(double x, double y) {
    editor.cursor = (Vec){x, y};
    editor_press(&editor);
}

void edit_draw(Tool tool, Vec from, Vec to) {
    editor_set_tool(&editor, tool);
    edit_press_at(from.x, from.y);
    edit_press_at(to.x, to.y);
}

void edit_select_at(double x, double y) {
    editor_set_tool(&editor, TOOL_SELECT);
    selection_clear(&editor.selection);
    editor.cursor = (Vec){x, y};
    cr_assert(selection_pick(&editor));
}
