// The editor's map. It is the bottom screen, under its panels and its test games.
#include "app/app.h"
#include "app/editor/workspace.h"
#include "app/games/games.h"

static const double CHECK_POLL_SECONDS = 0.03;

typedef struct EditorScreen {
    Screen screen;
    Workspace *workspace;
} EditorScreen;

static Workspace *workspace_of(const Screen *screen) {
    return ((const EditorScreen *)screen)->workspace;
}

static bool repeats(Action action) {
    return action <= ACTION_EDIT_PAN_RIGHT || action == ACTION_EDIT_UNDO ||
           action == ACTION_EDIT_REDO ||
           (action >= ACTION_EDIT_TURN_LEFT && action <= ACTION_EDIT_NUDGE_RIGHT);
}

static void take_key(Workspace *workspace, const KeyPress *press) {
    const Action action = press->in[KEYS_EDITOR];
    app_clear_notice(workspace->app);
    if (action == ACTION_NONE) {
        Buffer name = {0};
        key_add_label(&name, press->raw.key);
        app_notice(workspace->app,
                   "The key %s does nothing here. {editor.menu} lists the commands.", name.data);
        buffer_free(&name);
    } else if (press->raw.phase == KEY_PRESSED || repeats(action)) {
        workspace_act(workspace, action);
    }
}

static void input(Screen *screen, const ScreenInput *input, double now) {
    (void)now;
    if (app_is_too_small(screen->app))
        return;
    workspace_settle(workspace_of(screen)); // keys can come before the first frame
    if (input->kind == INPUT_KEY && input->key.raw.phase != KEY_RELEASED)
        take_key(workspace_of(screen), &input->key);
    else if (input->kind != INPUT_KEY && input->kind != INPUT_PASTED &&
             input->kind != INPUT_FOCUS_LOST)
        workspace_take_mouse(workspace_of(screen), input);
    workspace_finish_link(workspace_of(screen));
}

// The key that began a test ends it, from any of the game's screens.
static bool intercept(Screen *screen, const ScreenInput *input) {
    App *app = screen->app;
    const bool comes_back =
        app->match.run && !app->screens.top->type->takes_any_key && input->kind == INPUT_KEY &&
        input->key.raw.phase == KEY_PRESSED &&
        binding_has(&app->config.settings.keymap.bindings[ACTION_EDIT_PLAY], input->key.raw.key);
    if (comes_back)
        screens_restart(app);
    return comes_back;
}

static void notify(Screen *screen, ScreenEvent event) {
    Workspace *workspace = workspace_of(screen);
    if (event == SCREEN_RESTARTED) {
        games_end(screen->app);
        app_clear_notice(screen->app);
    } else if (event == SCREEN_QUITTING && workspace_has_changes(workspace)) {
        workspace_check_now(workspace);
    }
}

static bool may_quit(Screen *screen) {
    return workspace_may_leave(workspace_of(screen));
}

static double work(Screen *screen, double now) {
    const bool is_checking = workspace_check(workspace_of(screen));
    if (playtest_work(workspace_of(screen)))
        return now;
    return is_checking ? now + CHECK_POLL_SECONDS : HUGE_VAL;
}

static void draw(Screen *screen, const Canvas *canvas) {
    Workspace *workspace = workspace_of(screen);
    EditorView *view = &workspace->view;
    workspace_settle(workspace);
    workspace_choose_buttons(workspace);
    view->trail = &workspace->playtest.trail;
    view->name = workspace->file.name;
    view->has_changes = workspace_has_changes(workspace);
    view->notice = screen->app->notice.text.size ? screen->app->notice.text.data : NULL;
    editor_view_draw(view, canvas, &workspace->editor);
}

static const ScreenType EDITOR = {
    .input = input,
    .intercept = intercept,
    .notify = notify,
    .may_quit = may_quit,
    .work = work,
    .draw_backdrop = draw,
    .takes_mouse = true,
    .edits = true,
};

void editor_screen_push(Workspace *workspace) {
    EditorScreen *screen = screen_push(workspace->app, &EDITOR, sizeof *screen);
    screen->workspace = workspace;
    workspace_offer_recovery(workspace);
}
