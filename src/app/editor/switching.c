// Leaves one file of a world for another, and keeps the editor of the first for coming back.
#include "app/editor/workspace.h"

static const char *world_path_of(const Workspace *workspace) {
    return workspace->world_path ? workspace->world_path : workspace->file.path;
}

static void park(Workspace *workspace) {
    workspace_check_now(workspace);
    editor_cancel(&workspace->editor);
    array_push(&workspace->parked,
               (ParkedPart){workspace->editor, workspace->file, workspace->saved});
}

static bool take_parked(Workspace *workspace, const char *path, ParkedPart *taken) {
    ARRAY_EACH (ParkedPart, part, &workspace->parked)
        if (!edited_file_would_overwrite(&part->file, path)) { // so it is that file, unchanged
            *taken = *part;
            *part = workspace->parked.items[--workspace->parked.count];
            return true;
        }
    return false;
}

static bool open_afresh(Workspace *workspace, const char *path, bool is_part, ParkedPart *opened) {
    App *app = workspace->app;
    Problems problems = {0};
    Buffer text = {0};
    *opened = (ParkedPart){0};
    const bool is_open =
        edited_file_open(&opened->file, path, app->options->tiled,
                         buffer_text(&app->config.save_folder), &text, &problems) &&
        (opened->file.path ||
         problems_fail(&problems, path, "this part is a map; edit it in Tiled")) &&
        editor_open(&opened->editor, path, &text, is_part, &problems);
    if (!is_open) {
        app_notice_problems(app, &problems);
        edited_file_free(&opened->file);
        editor_free(&opened->editor);
    }
    opened->editor.palette = workspace->palette;
    problems_free(&problems);
    buffer_free(&text);
    return is_open;
}

// What was copied in one part can be pasted in the next.
static void pass_clipboard(Editor *from, Editor *to) {
    const Editor old = *to;
    to->clipboard = from->clipboard;
    to->clipboard_center = from->clipboard_center;
    from->clipboard = old.clipboard;
}

bool workspace_switch_to(Workspace *workspace, const char *path, Vec origin) {
    if (file_is_same(path, workspace->file.path))
        return true;
    char *world_path = memory_copy_string(world_path_of(workspace));
    const bool is_part = !file_is_same(path, world_path);
    ParkedPart next;
    const bool was_parked = take_parked(workspace, path, &next);
    if (!was_parked && !open_afresh(workspace, path, is_part, &next)) {
        free(world_path);
        return false;
    }
    pass_clipboard(&workspace->editor, &next.editor);
    park(workspace);
    workspace_leave_world(workspace);
    workspace->editor = next.editor;
    workspace->file = next.file;
    workspace->saved = next.saved;
    workspace->view.origin = origin;
    workspace->view.camera.rows_per_unit = 0; // so that it is framed anew
    if (is_part)
        workspace->world_path = world_path;
    else
        free(world_path);
    editor_set_tool(&workspace->editor, TOOL_SELECT);
    if (!was_parked)
        workspace_offer_recovery(workspace);
    return true;
}
