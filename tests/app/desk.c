#include "app/desk.h"

#include "app/app.h"
#include "app/games/games.h"
#include "app/remote.h"
#include "arpg/base/text.h"

#include <locale.h>

static const double TICK_SECONDS = 0.01;

Desk desk;

void desk_open(void) {
    desk_open_with(
        (Options){.config = scratch_write("arpg.ini", ""), .save_dir = scratch_path("saves")});
}

void desk_open_with(Options options) {
    cr_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    desk = (Desk){.options = options, .loop = {.app = &desk.app}};
    cr_assert(app_init(&desk.app, &desk.options, (Clock){.offset = 1}, &desk.problems));
    title_screen_push(&desk.app);
    screens_restart(&desk.app);
    frame_resize(&desk.app.frame, 80, 24);
    appearance_update(&desk.app);
}

void desk_close(void) {
    screens_free(&desk.app);
    app_free(&desk.app);
    problems_free(&desk.problems);
}

static void show_game(void) {
    screens_restart(&desk.app);
    play_screen_push(&desk.app);
    screens_draw(&desk.app);
}

const char *desk_play(const char *json) {
    const char *path = scratch_write("level.json", json);
    cr_assert(games_start(&desk.app, path, false, &desk.problems));
    show_game();
    return path;
}

void desk_continue(const char *path) {
    cr_assert(games_continue(&desk.app, path, &desk.problems));
    show_game();
}

World *desk_world(void) {
    return match_world(&desk.app.match);
}

static Key key_of(uint32_t character) {
    switch (character) {
    case '\t': return KEY_NAMED_TAB;
    case '\r': return KEY_NAMED_ENTER;
    case '\033': return KEY_NAMED_ESCAPE;
    default: return character;
    }
}

void desk_press(KeyEvent event) {
    screens_input(&desk.app, &(Input){INPUT_KEY, .key = event}, clock_read(&desk.app.clock));
    screens_draw(&desk.app);
}

void desk_click(Key button, Vec place) {
    const View *view = &desk.app.seat.view;
    screens_draw(&desk.app);
    const Spot spot = camera_spot(&view->camera, place);
    Input input = {button == KEY_MOUSE_LEFT ? INPUT_CLICK : INPUT_GRAB,
                   {.key = button, .physical = button},
                   .x = view->picture.x + spot.x,
                   .y = view->picture.y + spot.y};
    screens_input(&desk.app, &input, clock_read(&desk.app.clock));
    input.kind = INPUT_RELEASE_BUTTON;
    input.key.phase = KEY_RELEASED;
    screens_input(&desk.app, &input, clock_read(&desk.app.clock));
}

void desk_type(const char *keys) {
    while (*keys) {
        const Key key = key_of(utf8_next(&keys));
        desk_press((KeyEvent){.key = key, .physical = key});
    }
}

const char *desk_configure(const char *ini) {
    scratch_write("arpg.ini", ini);
    cr_assert(config_reload(&desk.app.config, &desk.problems));
    appearance_update(&desk.app);
    return test_problems_text(&desk.problems);
}

void desk_wait_ticks(int ticks) {
    for (; ticks > 0; ticks--) {
        desk.app.clock.offset += TICK_SECONDS;
        remote_receive(&desk.app, clock_read(&desk.app.clock));
        // Half a tick on, so that rounding neither drops a tick nor adds one.
        loop_run_ticks(&desk.loop, clock_read(&desk.app.clock) + TICK_SECONDS / 2);
        remote_send(&desk.app, clock_read(&desk.app.clock));
    }
}

const char *desk_screen(void) {
    const Frame *frame = &desk.app.frame;
    screens_draw(&desk.app);
    Buffer shown = {0};
    for (int i = 0; i < frame->width * frame->height; i++) {
        cell_add_text(&frame->cells[i], &shown);
        if ((i + 1) % frame->width == 0)
            buffer_add_byte(&shown, '\n');
    }
    const char *text = scratch_format("%s", buffer_text(&shown));
    buffer_free(&shown);
    return text;
}

bool desk_shows(const char *text) {
    return strstr(desk_screen(), text) != NULL;
}
