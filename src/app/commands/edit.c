// arpg edit.
#include "app/commands.h"

#include "app/editor/workspace.h"
#include "app/loop.h"
#include "app/report.h"

static bool open_editor(Workspace *workspace, App *app, const char *name, Problems *problems) {
    if (!workspace_open(workspace, app, name, problems))
        return false;
    report_notes(&workspace->file.notes);
    editor_screen_push(workspace);
    return loop_take_terminal(app, problems);
}

ExitStatus command_edit(const Options *options, Clock clock) {
    App app;
    Workspace workspace = {0};
    Problems problems = {0};
    const char *name = options->files[0];
    const bool good =
        app_init(&app, options, clock, &problems) && open_editor(&workspace, &app, name, &problems);
    report_problems(&problems);
    if (good) {
        loop_run(&app);
        terminal_close(app.terminal);
        if (workspace_has_changes(&workspace))
            report(workspace.has_recovery
                       ? "the changes are not saved; arpg edit %s will offer them"
                       : "the changes to %s could not be kept",
                   workspace.file.path ? workspace.file.path : name);
    }
    screens_free(&app);
    workspace_free(&workspace);
    app_free(&app);
    return good ? EXIT_OK : EXIT_UNUSABLE;
}
