#include "app/editor/workspace.h"

#include "arpg/dungeon/palette.h"
#include "arpg/io/builtin.h"

bool workspace_open(Workspace *workspace, App *app, const char *name, Problems *problems) {
    *workspace = (Workspace){.app = app, .checked = NO_REVISION};
    Buffer text = {0};
    bool opened = edited_file_open(&workspace->file, name, app->options->tiled,
                                   buffer_text(&app->config.save_folder), &text, problems);
    workspace->world_path = opened && workspace->file.path ? level_find_world(name) : NULL;
    opened =
        opened && editor_open(&workspace->editor, name, &text, workspace->world_path, problems);
    if (opened && workspace->world_path)
        workspace_find_origin(workspace);
    const DungeonTexts dungeon = builtin_dungeon_texts();
    workspace->palette = palette_read((const char *)PALETTE_FILES[0].bytes, &dungeon);
    workspace->editor.palette = workspace->palette;
    buffer_free(&text);
    return opened;
}

void workspace_free(Workspace *workspace) {
    Problems ignored = {0};
    checker_finish(&workspace->checker, &workspace->editor.findings, &ignored);
    problems_free(&ignored);
    editor_view_free(&workspace->view);
    editor_free(&workspace->editor);
    edited_file_free(&workspace->file);
    ARRAY_EACH (ParkedPart, part, &workspace->parked) {
        editor_free(&part->editor);
        edited_file_free(&part->file);
    }
    array_free(&workspace->parked);
    array_free(&workspace->offered);
    playtest_free(&workspace->playtest);
    cJSON_Delete(workspace->palette);
    free(workspace->world_path);
    free(workspace->near_end.path);
    buffer_free(&workspace->save_path);
    recovery_free_all(&workspace->recoveries);
}

bool workspace_has_changes(const Workspace *workspace) {
    return draft_revision(&workspace->editor.draft) != workspace->saved;
}

// A level that fits is shown whole.
static void frame_first_view(Workspace *workspace, const Canvas *canvas) {
    Camera *camera = &workspace->view.camera;
    const Aabb extent = editor_extent(&workspace->editor);
    camera->rows_per_unit = camera_fitting_zoom(canvas->area);
    editor_view_follow(&workspace->view, canvas, workspace->editor.cursor);
    Camera centered = *camera;
    camera_center(&centered, aabb_center(extent));
    if (aabb_holds(camera_view(&centered), extent))
        *camera = centered;
}

void workspace_settle(Workspace *workspace) {
    Editor *editor = &workspace->editor;
    Camera *camera = &workspace->view.camera;
    const Canvas canvas = app_canvas(workspace->app);
    if (camera->rows_per_unit == 0)
        frame_first_view(workspace, &canvas);
    editor->cursor =
        aabb_clamp(aabb_around((Vec){0, 0}, (Vec){MAX_COORDINATE, MAX_COORDINATE}), editor->cursor);
    editor_view_follow(&workspace->view, &canvas, editor->cursor);
    editor_set_view(editor, camera_view(camera));
    if (editor->message.size)
        app_notice(workspace->app, "%s", editor->message.data);
    buffer_truncate(&editor->message, 0);
}

static void finish_check(Workspace *workspace) {
    Problems problems = {0};
    workspace->app->dirty |= workspace->checker.is_busy;
    checker_finish(&workspace->checker, &workspace->editor.findings, &problems);
    if (problems.errors) {
        app_notice(workspace->app, "If the line drops, the changes will be lost: %s",
                   problems_headline(&problems));
        workspace->has_recovery = false;
    }
    problems_free(&problems);
}

static void start_check(Workspace *workspace) {
    const bool keeps = workspace_has_changes(workspace);
    Buffer comment = {0};
    if (keeps)
        recovery_begin(&workspace->file, &comment);
    else if (workspace->has_recovery)
        recovery_remove(&workspace->file);
    checker_start(&workspace->checker, workspace_draft_in_world(workspace), &comment,
                  keeps ? workspace->file.recovery_path.data : NULL);
    workspace->has_recovery = keeps;
    workspace->checked = draft_revision(&workspace->editor.draft);
}

bool workspace_check(Workspace *workspace) {
    if (workspace->checker.is_done)
        finish_check(workspace);
    if (!workspace->checker.is_busy &&
        workspace->checked != draft_revision(&workspace->editor.draft))
        start_check(workspace);
    return workspace->checker.is_busy;
}

void workspace_check_now(Workspace *workspace) {
    do
        finish_check(workspace);
    while (workspace_check(workspace));
}
