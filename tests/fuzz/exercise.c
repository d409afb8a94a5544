// What is done with whatever loads.
#include "fuzz.h"

#include "arpg/base/text.h"
#include "arpg/io/save.h"
#include "arpg/sim/state.h"

enum { TICKS = 24 };

Run *open_sample_run(void) {
    Problems problems = {0};
    Run *run = run_open(SOURCE_DIR "/tests/data/every-kind.json", (Start){0}, 0, 1, &problems);
    assert(run);
    problems_free(&problems);
    return run;
}

static void play(World *world) {
    for (int tick = 0; tick < TICKS; tick++)
        world_step(world, &(Command){.dx = tick < TICKS / 2,
                                     .dy = 1,
                                     .interact = tick == 2,
                                     .attack = tick == 4,
                                     .retry = tick == 8,
                                     .choice_count = 1,
                                     .choices = {1}});
}

void exercise_run(Run *run) {
    if (!run)
        return;
    play(run->world);
    Buffer save = {0};
    Problems problems = {0};
    save_encode(run, &save);
    Run *loaded = save_decode("fuzz.save", &save, &problems);
    assert(loaded && state_hash(loaded->world) == state_hash(run->world));
    buffer_free(&save);
    run_free(loaded);
    run_free(run);
}

void check_problems(Problems *problems) {
    ARRAY_EACH (const Problem, problem, &problems->kept)
        for (const char *rest = problem->text; *rest;) {
            const uint32_t code = utf8_next(&rest);
            assert(text_is_printable(code) && code != UTF8_INVALID);
        }
    problems_free(problems);
}
