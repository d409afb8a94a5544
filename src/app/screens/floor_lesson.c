// The lesson that builds a floor of the dungeon, a step for each key.
#include "app/app.h"
#include "app/screens.h"
#include "arpg/io/builtin.h"
#include "arpg/view/ui/hud.h"
#include "arpg/view/ui/prose.h"

#include <inttypes.h>

typedef struct FloorLessonScreen {
    Screen screen;
    uint64_t seed;
    int floor, step; // from 1
    FloorSketch sketch;
} FloorLessonScreen;

static void sketch(FloorLessonScreen *lesson) {
    const DungeonTexts texts = builtin_dungeon_texts();
    dungeon_sketch(&texts, lesson->seed, lesson->floor, lesson->step, &lesson->sketch);
}

static void input(Screen *screen, const ScreenInput *input, double now) {
    (void)now;
    FloorLessonScreen *lesson = (FloorLessonScreen *)screen;
    if (input->kind != INPUT_KEY || input->key.raw.phase == KEY_RELEASED)
        return;
    const Action in_menu = input->key.in[KEYS_MENU];
    const Action in_game = input->key.in[KEYS_GAME];
    if (in_game == ACTION_QUIT || in_menu == ACTION_MENU_BACK) {
        if (in_menu == ACTION_MENU_BACK)
            screen_pop(screen);
        else
            screens_quit(screen->app);
        return;
    }
    const int steps =
        (in_game == ACTION_RIGHT || in_menu == ACTION_MENU_SELECT) - (in_game == ACTION_LEFT);
    lesson->step = int_wrap(lesson->step - 1 + steps, lesson->sketch.step_count) + 1;
    lesson->floor += (in_game == ACTION_DOWN) - (in_game == ACTION_UP);
    lesson->seed += in_game == ACTION_MAP;
    sketch(lesson);
}

static void draw(Screen *screen, const Canvas *canvas) {
    const FloorLessonScreen *lesson = (FloorLessonScreen *)screen;
    const FloorSketch *plan = &lesson->sketch;
    Canvas rest = *canvas;
    canvas_clear(canvas, BLACK);
    const Canvas top = canvas_take_top(&rest, 1);
    const Canvas hints = canvas_take_bottom(&rest, 1);
    Canvas caption = canvas_take_bottom(&rest, 2);
    canvas_panel(&top);
    canvas_panel(&hints);
    canvas_panel(&caption);
    canvas_take_left(&caption, 1);
    prose_format(&top, 1, 0, LOOK_TEXT, "Step %d of %d: %s.   %s, seed %" PRIu64, lesson->step,
                 plan->step_count, plan->step, plan->title, lesson->seed);
    prose_wrap(&caption, 0, LOOK_TEXT, plan->about);
    prose_phrases(&hints, LOOK_FAINT,
                  "{left}/{right} step  {back} back  {up}/{down} floor  {map} next seed");
    floor_plan_draw(&rest, (const char *)plan->tiles, (const char *)plan->marks, FLOOR_WIDTH,
                    FLOOR_HEIGHT);
}

static const ScreenType FLOOR_LESSON = {.input = input, .draw_backdrop = draw};

void floor_lesson_screen_push(App *app) {
    FloorLessonScreen *lesson = screen_push(app, &FLOOR_LESSON, sizeof *lesson);
    lesson->seed = options_seed(app->options);
    lesson->floor = lesson->step = 1;
    sketch(lesson);
}
