#include "app/app.h"

static void notify(Screen *screen, ScreenEvent event) {
    if (screen && screen->type->notify)
        screen->type->notify(screen, event);
}

void *screen_push(App *app, const ScreenType *type, size_t size) {
    assert(size >= sizeof(Screen));
    notify(app->screens.top, SCREEN_COVERED);
    Screen *screen = memory_new(1, size);
    *screen = (Screen){.type = type, .app = app, .below = app->screens.top};
    app->screens.top = screen;
    app->dirty = true;
    return screen;
}

int screen_covered_rows(const Screen *screen) {
    return (int)(screen->covered_share * screen->app->frame.height);
}

static void close_top(App *app) {
    ScreenStack *stack = &app->screens;
    Screen *screen = stack->top;
    stack->top = screen->below;
    screen->below = stack->closed;
    stack->closed = screen;
    app->dirty = true;
}

static void free_closed(ScreenStack *stack) {
    while (stack->closed) {
        Screen *screen = stack->closed;
        stack->closed = screen->below;
        if (screen->type->free)
            screen->type->free(screen);
        free(screen);
    }
}

void screen_pop(Screen *screen) {
    App *app = screen->app;
    assert(screen == app->screens.top && screen->below);
    close_top(app);
    notify(app->screens.top, SCREEN_UNCOVERED);
}

void screens_restart(App *app) {
    while (app->screens.top->below)
        close_top(app);
    notify(app->screens.top, SCREEN_RESTARTED);
}

void screens_free(App *app) {
    while (app->screens.top)
        close_top(app);
    free_closed(&app->screens);
}

void screens_notify(App *app, ScreenEvent event) {
    for (Screen *screen = app->screens.top, *next = NULL; screen; screen = next) {
        next = screen->below; // it may close itself
        notify(screen, event);
    }
}

static void deliver(App *app, const ScreenInput *input, double now) {
    free_closed(&app->screens);
    Screen *top = app->screens.top;
    Screen *bottom = top;
    while (bottom->below)
        bottom = bottom->below;
    if (!(bottom->type->intercept && bottom->type->intercept(bottom, input)) && top->type->input)
        top->type->input(top, input, now);
    screens_update(app, now);
    app->dirty = true;
}

static ScreenInput look_up(const App *app, const Input *input) {
    const KeyPress press =
        key_press(&app->config.settings.keymap, input->key, seat_has_pane_keys(&app->seat));
    return (ScreenInput){input->kind, press, input->x, input->y, input->modified, HUGE_VAL};
}

// ESC and then Space, say, is Alt+Space only if that means something.
static bool is_two_keys(const App *app, const ScreenInput *input) {
    const Screen *top = app->screens.top;
    return input->kind == INPUT_KEY && input->key.raw.may_be_escape && !top->type->takes_any_key &&
           !input->key.is_bound && !(top == app->seat.screen && input->key.run != ACTION_NONE);
}

bool screens_input(App *app, const Input *raw, double now) {
    const Screen *top = app->screens.top;
    ScreenInput input = look_up(app, raw);
    if ((raw->kind == INPUT_KEY || raw->kind == INPUT_CLICK) && raw->key.phase != KEY_RELEASED) {
        input.since_same_key = raw->key.key == app->last_key ? now - app->last_key_at : HUGE_VAL;
        app->last_key = raw->key.key;
        app->last_key_at = now;
    }
    const bool is_routine = top->type->is_routine && top->type->is_routine(top, &input);
    if (is_two_keys(app, &input)) {
        Input second = *raw;
        second.key.key ^= KEY_MOD_ALT;
        input = look_up(app, &(Input){.kind = INPUT_KEY, .key.key = KEY_NAMED_ESCAPE});
        deliver(app, &input, now);
        input = look_up(app, &second);
    }
    deliver(app, &input, now);
    return is_routine;
}

void screens_quit(App *app) {
    for (Screen *screen = app->screens.top; screen; screen = screen->below)
        if (screen->type->may_quit && !screen->type->may_quit(screen))
            return;
    app->done = true;
}

double screens_update(App *app, double now) {
    Screen *top = app->screens.top;
    double next = top->type->update ? top->type->update(top, now) : HUGE_VAL;
    for (Screen *screen = app->screens.top; screen; screen = screen->below)
        if (screen->type->work)
            next = fmin(next, screen->type->work(screen, now));
    return next;
}

Screen *screens_backdrop(const App *app) {
    Screen *backdrop = app->screens.top;
    while (!backdrop->type->draw_backdrop)
        backdrop = backdrop->below;
    return backdrop;
}

void screens_draw(App *app) {
    const Canvas canvas = app_canvas(app);
    Screen *top = app->screens.top;
    app->scroll = (Scroll){0};
    app->frame.focus_row = app->frame.height / 2;
    if (app_is_too_small(app) && !top->type->fits_any_size) {
        hud_too_small(&canvas, MIN_COLUMNS, MIN_ROWS);
    } else {
        Screen *backdrop = screens_backdrop(app);
        backdrop->type->draw_backdrop(backdrop, &canvas);
        if (top->type->draw_front)
            top->type->draw_front(top, &canvas);
    }
    canvas_finish(&canvas);
}
