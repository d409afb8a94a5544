// From settings and the terminal's facts to a theme, and from the app's state to a frame.
#include "arpg/app/app.h"
#include "arpg/view/ui/prose.h"

#include <stdio.h>

ColorDepth depth_of_choice(int choice) {
    static const ColorDepth DEPTHS[] = {
        [SETTING_AUTO] = DEPTH_256,     [COLOR_CHOICE_TRUE] = DEPTH_TRUE,
        [COLOR_CHOICE_256] = DEPTH_256, [COLOR_CHOICE_16] = DEPTH_16,
        [COLOR_CHOICE_8] = DEPTH_8,     [COLOR_CHOICE_NONE] = DEPTH_NONE};
    return DEPTHS[choice];
}

static void make_theme(App *app, const TerminalFacts *facts, ConnectionSpeed speed) {
    const int glyphs = app_setting(app, SETTING_GLYPHS);
    const int detail = app_setting(app, SETTING_DETAIL);
    theme_init(&app->theme,
               (ThemeOptions){
                   .ascii = glyphs ? glyphs == GLYPHS_ASCII : facts->encoding != ENCODING_UTF8,
                   .plain = detail ? detail == DETAIL_PLAIN : speed == CONNECTION_SLOW,
                   .colorless = facts->depth <= DEPTH_16,
                   .colorblind = app_setting(app, SETTING_THEME) == THEME_COLORBLIND,
               });
    for (Look look = 0; look < LOOK_COUNT; look++) {
        const LookSetting *setting = &app->config.settings.looks[look];
        Ink *ink = &app->theme.inks[look];
        theme_set_glyphs(&app->theme, look, setting->glyphs);
        ink->fg = setting->has_fg ? setting->fg : ink->fg;
        ink->bg = setting->has_bg && !app->theme.options.plain ? setting->bg : ink->bg;
    }
}

static void add_first_key(Buffer *text, const Keymap *keymap, Action action) {
    if (keymap->bindings[action].count)
        key_add_label(text, keymap->bindings[action].keys[0]);
    else
        buffer_add_text(text, "(no key)");
}

static void add_walk_keys(Buffer *text, const Keymap *keymap) {
    static const Action WAYS[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const Key ARROWS[] = {KEY_NAMED_UP, KEY_NAMED_LEFT, KEY_NAMED_DOWN, KEY_NAMED_RIGHT};
    bool arrows = true;
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        arrows &= binding_has(&keymap->bindings[WAYS[i]], ARROWS[i]);
    for (int i = 0; i < COUNT_OF(WAYS) && !arrows; i++) {
        buffer_add_text(text, i ? "/" : "");
        add_first_key(text, keymap, WAYS[i]);
    }
    buffer_add_text(text, arrows ? "Arrows" : "");
}

static void make_labels(App *app) {
    for (Action action = 0; action <= ACTION_COUNT; action++) {
        Buffer text = {0};
        if (action < ACTION_COUNT)
            add_first_key(&text, &app->config.settings.keymap, action);
        else
            add_walk_keys(&text, &app->config.settings.keymap);
        app->labels[action].action = action < ACTION_COUNT ? ACTIONS[action].name : "walk";
        snprintf(app->labels[action].key, sizeof app->labels[action].key, "%s", text.data);
        buffer_free(&text);
    }
}

void app_apply_settings(App *app) {
    const TerminalFacts printed = {.depth = DEPTH_TRUE,
                                   .encoding = detect_encoding() == ENCODING_ASCII ? ENCODING_ASCII
                                                                                   : ENCODING_UTF8};
    if (app->terminal && app_setting(app, SETTING_MODE) == INPUT_RELEASE)
        terminal_assume_releases(app->terminal);
    const TerminalFacts *facts = app->terminal ? &app->terminal->facts : &printed;
    const ConnectionSpeed speed = app->terminal ? app->terminal->pacer.speed : CONNECTION_FAST;
    make_theme(app, facts, speed);
    make_labels(app);
    const int scroll = app_setting(app, SETTING_SCROLL);
    app->view.jumps = scroll ? scroll == SCROLL_JUMP : speed != CONNECTION_FAST;
    const InputMode mode = input_mode_for(app_setting(app, SETTING_MODE), facts);
    if (mode != app->held_keys.mode)
        app->held_keys = (HeldKeys){.mode = mode};
    if (app->terminal)
        frame_resize(&app->frame, facts->width, facts->height);
    const int zoom = app->zoom ? app->zoom : app_setting(app, SETTING_ZOOM);
    app->view.zoom = zoom ? 1 << (zoom - 1) : 0;
    app->dirty = true;
}

Canvas app_canvas(App *app) {
    return (Canvas){
        &app->frame, {0, 0, app->frame.width, app->frame.height}, &app->theme, app->labels};
}

static void add_time(Buffer *text, int64_t tick, int tick_rate) {
    buffer_format(text, "%lld:%02d", (long long)(tick / tick_rate / 60),
                  (int)(tick / tick_rate % 60));
}

static void write_status(App *app) {
    const Session *session = &app->session;
    const World *world = app_world(app);
    Buffer *status = &app->status;
    buffer_truncate(status, 0);
    if (session->is_replay) {
        buffer_add_text(status,
                        session->drifted ? "DRIFTED from the recording  replay " : "replay ");
        add_time(status, world->tick, world->tick_rate);
        buffer_add_text(status, " of ");
        add_time(status, session->recording.inputs.end, world->tick_rate);
        buffer_add_text(status, " ");
    } else if (app->terminal && session_is_in_past(session)) {
        buffer_format(status, "%.2f s back ",
                      (double)(session->recording.inputs.end - world->tick) / world->tick_rate);
    }
    if (session_is_tampered(session))
        buffer_add_text(status, session->is_replay ? "tampered " : "unsaved ");
    if (app->time.frozen)
        buffer_add_text(status, "stopped");
    else if (app->time.until_event)
        buffer_add_text(status, "to next event");
    else if (app->time.slowdown)
        buffer_format(status, "1/%d speed", 1 << 2 * app->time.slowdown);
    app->view.status = buffer_text(status);
}

// The most useful come first, since a narrow window drops the last.
static const char *hints(const App *app) {
    if (app->mode == MODE_ATLAS)
        return "@ you  X where to go  {back} back";
    if (app->view.pane_open && app->view.pane.has_cursor)
        return "{walk} move  {interact} pick  {block} block  {teleport} player here  "
               "{zoom_in}{zoom_out} zoom  {cursor} done  {help} help";
    if (app->session.is_replay)
        return "{freeze} stop/go  {step_back}{step_forward} tick  {rewind}{skip_forward} second  "
               "{leap_back}{leap_forward} ten  {debug} debug  {help} help  {quit} quit  "
               "{slow_motion} slow";
    if (app->view.pane_open && layers_have(app->view.pane.layers, LAYER_SEARCH))
        return "{step_back}{step_forward} wave  {freeze} stop/go  {search} leave search  "
               "{zoom_in}{zoom_out} zoom  {help} all keys  {debug} close";
    if (app->view.pane_open)
        return "{help} all keys  {debug} close  {freeze} stop/go  {step_back}{step_forward} tick  "
               "{next_body} body  {search} search  {sat} SAT  {cursor} cursor  {zoom_in}{zoom_out} "
               "zoom  {layout} layout  {quit} quit";
    return "{walk} walk  {attack} sword  {interact} talk  {help} help  {pause} pause  {debug} "
           "debug  {quit} quit  {map} map  {inventory} inventory  {zoom} zoom";
}

static void draw_title(App *app, const Canvas *screen) {
    app->view.scroll = (Scroll){0};
    hud_title(screen, "an action game for the terminal");
    if (app->notice.size) {
        Canvas rest = *screen;
        const Canvas strip =
            canvas_take_bottom(&rest, prose_height(screen, screen->area.width, app->notice.data));
        canvas_panel(&strip);
        prose_wrap(&strip, 0, LOOK_INFO, app->notice.data);
    }
}

void app_draw(App *app) {
    const Canvas screen = app_canvas(app);
    if (screen.area.width < MIN_COLUMNS || screen.area.height < MIN_ROWS) {
        app->view.scroll = (Scroll){0};
        hud_too_small(&screen, MIN_COLUMNS, MIN_ROWS);
        canvas_finish(&screen);
        return;
    }
    if (app->session.run) {
        write_status(app);
        app->view.name = file_base_name(app->session.run->name);
        app->view.hints = hints(app);
        app->view.notice = app->notice.size ? app->notice.data : NULL;
        (app->mode == MODE_ATLAS ? view_draw_world_map : view_draw)(&app->view, &screen,
                                                                    app_world(app));
    } else {
        draw_title(app, &screen);
    }
    if (app->mode != MODE_PLAY && app->mode != MODE_ATLAS) {
        // A notice stays in sight below the box.
        Canvas room = screen;
        canvas_take_bottom(&room, app->notice.size ? 2 : 0);
        if (app->mode == MODE_PAUSE && app->view.pane_open &&
            app->view.picture.width >= MIN_COLUMNS - 8)
            room = canvas_take_left(&room, app->view.picture.width); // so that the pane can be read
        menu_build(app);
        app->popup_overflow = popup_draw(&room, &app->popup);
    }
    canvas_finish(&screen);
}
