#include "support/runs.h"

#include "arpg/io/recording.h"
#include "support/scratch.h"
#include "support/suite.h"

enum { SEED = 1 };

static Run *loaded(Run *run, Problems *problems) {
    const char *messages = test_problems_text(problems);
    cr_assert_not_null(run, "%s", messages);
    return run;
}

Run *test_run_at_rate(const char *json, int tick_rate) {
    Buffer text = {0};
    Problems problems = {0};
    buffer_add_text(&text, json);
    return loaded(run_from_text("test.json", &text, (Start){0}, tick_rate, SEED, &problems),
                  &problems);
}

Run *test_run(const char *json) {
    return test_run_at_rate(json, 0);
}

Run *test_run_file(const char *path) {
    Problems problems = {0};
    return loaded(run_open(path, (Start){0}, 0, SEED, &problems), &problems);
}

void test_hold(World *world, Command command, int ticks) {
    for (int i = 0; i < ticks; i++)
        world_step(world, &(Commands){{command}});
}

void test_follow(World *world, const char *inputs, int64_t last_tick) {
    Buffer text = {0};
    Problems problems = {0};
    buffer_add_text(&text, inputs);
    Source source = {.name = "test.inputs", .text = &text, .problems = &problems};
    Recording recording;
    cr_assert(recording_parse(&recording, &source), "%s", problems_headline(&problems));
    if (recording.rules)
        world_set_rules(world, recording.rules);
    recording_replay(&recording, world, last_tick, NULL);
    recording_free(&recording);
    problems_free(&problems);
    buffer_free(&text);
}

const char *test_problems_text(Problems *problems) {
    Buffer lines = {0};
    problems_add_lines(&lines, problems);
    const char *text = scratch_format("%s", buffer_text(&lines));
    buffer_free(&lines);
    problems_free(problems);
    return text;
}
