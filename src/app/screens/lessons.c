// The list of lessons.
#include "app/menu.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"

#include <stdio.h>

enum { MAX_LESSONS = 32 };

typedef struct Lesson {
    const char *level;
    char title[MAX_LINE_BYTES + 1];
} Lesson;

typedef struct LessonsScreen {
    Menu menu;
    Lesson lessons[MAX_LESSONS];
    int count;
} LessonsScreen;

static void build(Menu *menu) {
    const LessonsScreen *screen = (LessonsScreen *)menu;
    buffer_add_text(&menu->popup.text, "Small levels that show how the game works inside.");
    for (int i = 0; i < screen->count; i++)
        popup_add(&menu->popup, LOOK_TEXT, screen->lessons[i].title, "");
    popup_add(&menu->popup, LOOK_TEXT, "Building a dungeon floor", "");
}

static void choose(Menu *menu) {
    const LessonsScreen *screen = (LessonsScreen *)menu;
    if (menu->selected == screen->count)
        floor_lesson_screen_push(menu->screen.app);
    else
        play_screen_start(screen->menu.screen.app, screen->lessons[menu->selected].level, false);
}

static const MenuType LESSONS = {
    {MENU_SCREEN, .draw_front = menu_draw},
    .title = "Lessons",
    .footer = CHOOSE_OR_BACK,
    .build = build,
    .choose = choose,
    .back = menu_close,
};

static Lesson read_lesson(const char *level) {
    Lesson lesson = {.level = level};
    Problems ignored = {0};
    Run *run = run_open(level, (Start){0}, 0, DEFAULT_SEED, &ignored);
    snprintf(lesson.title, sizeof lesson.title, "%s",
             run && run->level.title ? run->level.title : level);
    run_free(run);
    problems_free(&ignored);
    return lesson;
}

void lessons_screen_push(App *app) {
    LessonsScreen *screen = menu_push(app, &LESSONS, sizeof *screen);
    for (const BuiltinLevel *level = BUILTIN_LEVELS; level->name; level++)
        if (text_starts_with(level->name, BUILTIN_LESSONS)) {
            assert(screen->count < MAX_LESSONS);
            screen->lessons[screen->count++] = read_lesson(level->name);
        }
}
