// Saving, leaving, and the questions that keep either from losing anything.
#include "arpg/app/editor/workspace.h"
#include "arpg/app/questions.h"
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
    const bool saved = edited_file_save(&workspace->file, path, &text, &problems);
    if (saved) {
        workspace->saved = draft_revision(&workspace->editor.draft);
        workspace->has_recovery = false;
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

static void restore(Workspace *workspace) {
    Buffer text = {0};
    Problems problems = {0};
    Editor editor = {0};
    uint64_t bytes_hash = 0;
    workspace_check_now(workspace);
    if (recovery_read(&workspace->file, &text, &bytes_hash) &&
        editor_open(&editor, workspace->file.recovery_path.data, &text, &problems)) {
        editor_free(&workspace->editor);
        workspace->editor = editor;
        workspace->file.bytes_hash = bytes_hash;
        workspace->saved = workspace->checked = NO_REVISION;
    } else {
        editor_free(&editor);
    }
    app_notice_problems(workspace->app, &problems);
    buffer_free(&text);
}

static void recovery_answered(void *context, int row) {
    enum { RESTORE, DISCARD };
    Workspace *workspace = context;
    if (row == RESTORE)
        restore(workspace);
    else if (row == DISCARD)
        recovery_remove(&workspace->file);
    else
        workspace->app->done = true; // editing would overwrite them
}

void workspace_offer_recovery(Workspace *workspace) {
    Buffer text = {0};
    uint64_t bytes_hash = 0;
    if (recovery_read(&workspace->file, &text, &bytes_hash)) {
        Popup *popup =
            choice_screen_push(workspace->app, "Unsaved changes", recovery_answered, workspace);
        buffer_format(
            &popup->text, "Changes to %s were kept from last time.%s", workspace->file.name,
            bytes_hash == workspace->file.bytes_hash ? "" : " The file has changed since.");
        popup_add(popup, LOOK_TEXT, "Go on with them", "");
        popup_add(popup, LOOK_TEXT, "Discard them", "");
        popup_add(popup, LOOK_TEXT, "Leave, and decide later", "");
    }
    buffer_free(&text);
}
