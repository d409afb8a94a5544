// Saving, leaving, and the questions that keep either from losing anything.
#include "app/editor/workspace.h"
#include "app/questions.h"
#include "arpg/io/file.h"
#include "arpg/io/level_file.h"

#include <string.h>

static const Finding *first_error(const Editor *editor) {
    ARRAY_EACH (const Finding, finding, &editor->findings)
        if (finding->is_error)
            return finding;
    return NULL;
}

static bool write_file(Workspace *workspace) {
    App *app = workspace->app;
    const char *path = workspace->save_path.data;
    workspace_check_now(workspace);
    if (first_error(&workspace->editor)) {
        app_notice(app, "Not saved, since it would not load: %s",
                   first_error(&workspace->editor)->text);
        return false;
    }
    Buffer text = {0};
    Problems problems = {0};
    draft_write(&workspace->editor.draft, &text);
    // A copy of a part is no part of the world.
    const bool stays_a_part = workspace->file.path && file_is_same(path, workspace->file.path);
    const bool saved = edited_file_save(&workspace->file, path, &text, &problems);
    if (saved) {
        workspace->saved = draft_revision(&workspace->editor.draft);
        workspace->has_recovery = false;
        if (!stays_a_part)
            workspace_leave_world(workspace);
        app_notice(app, "Saved %s.", path);
        app->done = workspace->leaves_once_saved;
    } else {
        app_notice(app, "Not saved. %s", problems_headline(&problems));
    }
    problems_free(&problems);
    buffer_free(&text);
    return saved;
}

static void ask_for_name(Workspace *workspace);

static void overwrite_answered(void *context, int row) {
    enum { CANCEL, OTHER_NAME, OVERWRITE };
    if (row == OVERWRITE)
        write_file(context);
    else if (row == OTHER_NAME)
        ask_for_name(context);
}

static bool save_to(Workspace *workspace, const char *path) {
    const EditedFile *file = &workspace->file;
    buffer_truncate(&workspace->save_path, 0);
    buffer_add_text(&workspace->save_path, path);
    if (!edited_file_would_overwrite(file, path))
        return write_file(workspace);
    Popup *popup = choice_screen_push(workspace->app, "Overwrite?", overwrite_answered, workspace);
    buffer_format(&popup->text, "%s %s.", path,
                  file->path && file_is_same(path, file->path)
                      ? "has changed on disk since it was opened"
                      : "exists already");
    popup_add(popup, LOOK_TEXT, "Cancel", "");
    popup_add(popup, LOOK_TEXT, "Save under another name", "");
    popup_add(popup, LOOK_TEXT, "Overwrite it", "");
    return true;
}

static bool name_given(void *context, const char *name) {
    Workspace *workspace = context;
    if (!*name || level_name_is_builtin(name)) {
        app_notice(workspace->app, "Give the name of a file, such as mine.json.");
        return false;
    }
    Buffer path = {0};
    const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    buffer_format(&path, "%s%s", home ? home : "", home ? name + 1 : name);
    const bool taken = save_to(workspace, path.data);
    buffer_free(&path);
    return taken;
}

static void ask_for_name(Workspace *workspace) {
    const EditedFile *file = &workspace->file;
    const char *base = strrchr(file->name, ':') ? strrchr(file->name, ':') + 1 : file->name;
    Buffer name = {0};
    buffer_format(&name, file->path ? "%.*s-copy.json" : "my-%.*s.json", (int)strcspn(base, "."),
                  base);
    text_screen_push(workspace->app, "Save a copy",
                     file->path
                         ? "The name of the new file."
                         : "The original stays as it is. Give the name of the file for your copy.",
                     name.data, name_given, workspace);
    buffer_free(&name);
}

static void save(Workspace *workspace, bool asks_name, bool then_leaves) {
    workspace->leaves_once_saved = then_leaves;
    if (asks_name || !workspace->file.path)
        ask_for_name(workspace);
    else if (!save_to(workspace, workspace->file.path))
        buffer_add_text(&workspace->app->notice.text,
                        " ({editor.save_as} saves under another name.)");
}

void workspace_save(Workspace *workspace) {
    save(workspace, false, false);
}

bool workspace_save_now(Workspace *workspace) {
    const char *path = workspace->file.path;
    if (!path || workspace_has_changes(workspace) || !file_exists(path))
        workspace_save(workspace);
    return path && !workspace_has_changes(workspace) && file_exists(workspace->file.path);
}

void workspace_save_as(Workspace *workspace) {
    save(workspace, true, false);
}

static void leave_answered(void *context, int row) {
    enum { SAVE, DISCARD };
    Workspace *workspace = context;
    workspace->is_asking_to_leave = false;
    if (row == SAVE)
        save(workspace, false, true);
    if (row != DISCARD)
        return;
    workspace_check_now(workspace);
    recovery_remove(&workspace->file);
    workspace->saved = draft_revision(&workspace->editor.draft);
    workspace->app->done = true;
}

// Asked twice, it leaves, and the changes wait for next time.
bool workspace_may_leave(Workspace *workspace) {
    if (!workspace_has_changes(workspace) || workspace->is_asking_to_leave)
        return true;
    workspace->is_asking_to_leave = true;
    Popup *popup = choice_screen_push(workspace->app, "Leave?", leave_answered, workspace);
    buffer_format(&popup->text, "%s has changes that are not saved.", workspace->file.name);
    popup_add(popup, LOOK_TEXT, "Save and leave", "");
    popup_add(popup, LOOK_TEXT, "Leave without saving", "");
    popup_add(popup, LOOK_TEXT, "Go on editing", "");
    return false;
}

// The changes become this editor's own. Their file goes only once they are in its file too.
static void restore(Workspace *workspace, Recovery *recovery) {
    Problems problems = {0};
    Editor editor = {0};
    workspace_check_now(workspace);
    if (editor_open(&editor, recovery->path.data, &recovery->text, workspace->world_path,
                    &problems)) {
        editor.palette = workspace->palette;
        editor_free(&workspace->editor);
        workspace->editor = editor;
        workspace->file.bytes_hash = recovery->bytes_hash;
        workspace->saved = workspace->checked = NO_REVISION;
        workspace_check_now(workspace);
        if (workspace->has_recovery)
            recovery_discard(recovery);
    } else {
        editor_free(&editor);
    }
    app_notice_problems(workspace->app, &problems);
}

static void offer_next_recovery(Workspace *workspace);

static void recovery_answered(void *context, int row) {
    enum { RESTORE, DISCARD };
    Workspace *workspace = context;
    Recovery recovery = workspace->recoveries.items[--workspace->recoveries.count];
    if (row == DISCARD)
        recovery_discard(&recovery);
    if (row == RESTORE)
        restore(workspace, &recovery);
    else
        offer_next_recovery(workspace);
    recovery_free(&recovery);
}

static void offer_next_recovery(Workspace *workspace) {
    const int count = workspace->recoveries.count;
    if (!count)
        return;
    const Recovery *recovery = array_last(&workspace->recoveries);
    Popup *popup =
        choice_screen_push(workspace->app, "Unsaved changes", recovery_answered, workspace);
    if (recovery->is_in_use)
        buffer_format(&popup->text, "Another editor has %s open, with changes that are not saved.",
                      workspace->file.name);
    else
        buffer_format(&popup->text, "Changes to %s were kept from last time.",
                      workspace->file.name);
    if (recovery->bytes_hash != workspace->file.bytes_hash)
        buffer_add_text(&popup->text, " The file has changed since.");
    if (count > 1)
        buffer_format(&popup->text,
                      "\nThis is the latest of %d sets of changes; the choice is for this one.",
                      count);
    if (recovery->is_in_use) {
        popup_add(popup, LOOK_TEXT, "Go on with a copy of them", "");
        popup_add(popup, LOOK_TEXT, "Leave them to that editor", "");
    } else {
        popup_add(popup, LOOK_TEXT, "Go on with them", "");
        popup_add(popup, LOOK_TEXT, "Discard them", "");
        popup_add(popup, LOOK_TEXT, "Keep them, and decide later", "");
    }
}

void workspace_offer_recovery(Workspace *workspace) {
    recovery_free_all(&workspace->recoveries);
    workspace->recoveries = recovery_list(&workspace->file);
    offer_next_recovery(workspace);
}
