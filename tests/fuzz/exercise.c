// What is done with whatever loads.
#include "fuzz.h"

#include "arpg/agent/observer.h"
#include "arpg/base/text.h"
#include "arpg/game/state.h"
#include "arpg/io/save.h"
#include "arpg/view/view.h"

enum { TICKS = 24, MAX_FRAME_WIDTH = 120, MAX_FRAME_HEIGHT = 30 };

Run *open_sample_run(void) {
    Problems problems = {0};
    Run *run = run_open(SOURCE_DIR "/tests/data/every-kind.json", (Start){0}, 0, 1, &problems);
    assert(run);
    problems_free(&problems);
    return run;
}

static void play(World *world) {
    for (int tick = 0; tick < TICKS; tick++)
        world_step(world, &(Commands){{{.dx = tick < TICKS / 2,
                                        .dy = 1,
                                        .interact = tick == 2,
                                        .attack = tick == 4,
                                        .dash = tick == 5,
                                        .bow = tick == 6,
                                        .bomb = tick == 1,
                                        .retry = tick == 8,
                                        .choice_count = 1,
                                        .choices = (const uint8_t[]){1}}}});
}

// Every cell is safe to send, and each wide character has the cell after it.
static void check_frame(const Frame *frame) {
    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width;) {
            const Cell *cell = frame_at(frame, x, y);
            const int width = text_code_width(cell->glyph);
            assert(width >= 1 && x + width <= frame->width);
            assert(width == 1 || cell[1].glyph == GLYPH_CONTINUED);
            assert(!cell->accent || text_code_width(cell->accent) == 0);
            x += width;
        }
}

// How it is drawn follows from the state, so that an input always does the same.
static void draw(const World *world) {
    Random random = {state_hash(world)};
    Theme theme;
    theme_init(&theme, (ThemeOptions){.ascii = random_between(&random, 0, 3) == 0});
    const int width = random_between(&random, MIN_COLUMNS, MAX_FRAME_WIDTH);
    Frame frame = {0};
    frame_resize(&frame, width, random_between(&random, MIN_ROWS, MAX_FRAME_HEIGHT));
    const Canvas screen = {.frame = &frame,
                           .area = {0, 0, frame.width, frame.height},
                           .theme = &theme,
                           .keys = &(KeyLabel){0}};
    View view;
    view_init(&view);
    view.zoom = 1 << random_between(&random, 0, 2);
    view.pane_open = view.overlay = random_between(&random, 0, 1);
    view.pane.layers = (Layers)random_between(&random, 0, (1 << LAYER_COUNT) - 1);
    view.pane.page = (PanePage)random_between(&random, 0, PAGE_COUNT - 1);
    if (random_between(&random, 0, 7))
        view_draw(&view, &screen, world);
    else
        view_draw_world_map(&view, &screen, world);
    canvas_finish(&screen);
    check_frame(&frame);
    view_free(&view);
    frame_free(&frame);
}

void exercise_run(Run *run) {
    if (!run)
        return;
    draw(run->world);
    World *clone = world_clone(run->world);
    play(run->world);
    play(clone);
    assert(state_hash(clone) == state_hash(run->world));
    world_free(clone);
    draw(run->world);
    Observer observer = {0};
    observe(&observer, &(ObserverRequest){.world = run->world, .dialog = &(Dialog){0}});
    observer_free(&observer);
    Buffer save = {0};
    Problems problems = {0};
    save_encode(run, &save);
    Run *loaded = save_decode("fuzz.save", &save, &problems);
    assert(loaded && state_hash(loaded->world) == state_hash(run->world));
    buffer_free(&save);
    run_free(loaded);
    run_free(run);
}

void assert_printable(const char *text) {
    while (*text) {
        const char *start = text;
        const uint32_t code = utf8_next(&text);
        assert(text_is_printable(code) && (code != UTF8_INVALID || text > start + 1));
    }
}

void check_problems(Problems *problems) {
    ARRAY_EACH (const Problem, problem, &problems->kept)
        assert_printable(problem->text);
    problems_free(problems);
}
