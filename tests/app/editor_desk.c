#include "app/editor_desk.h"

Workspace workspace;

void desk_close_editor(void) {
    screens_free(&desk.app);
    workspace_free(&workspace);
    workspace = (Workspace){0};
}

void editor_desk_close(void) {
    desk_close_editor();
    desk_close();
}

const char *desk_edit(const char *name) {
    desk_close_editor();
    desk.app.done = false;
    cr_assert(workspace_open(&workspace, &desk.app, name, &desk.problems), "%s",
              problems_headline(&desk.problems));
    editor_screen_push(&workspace);
    screens_draw(&desk.app);
    return name;
}

const char *desk_edit_new(void) {
    return desk_edit(scratch_path("new.json"));
}

void desk_press_key(Key key) {
    desk_press((KeyEvent){.key = key, .physical = key});
}

void desk_save_draft(void) {
    desk_press_key(KEY_MOD_CTRL | 's');
}

const char *desk_draft(void) {
    Buffer all = {0};
    draft_write(&workspace.editor.draft, &all);
    const char *kept = scratch_format("%s", all.data);
    buffer_free(&all);
    return kept;
}
