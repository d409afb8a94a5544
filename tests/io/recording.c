#include "arpg/io/recording.h"

#include "app/playback.h"
#include "arpg/game/state.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <inttypes.h>
#include <sys/stat.h>

SUITE(recording);

static const char *parse(Recording *recording, const char *text) {
    Problems problems = {0};
    recording_read_file(recording, scratch_write("a.inputs", text), &problems);
    return test_problems_text(&problems);
}

static void assert_refused(const char *text, const char *message) {
    Recording recording;
    assert_contains(parse(&recording, text), message);
    recording_free(&recording);
}

static void play_at_random(Run *run, Recording *recording, uint64_t seed, int ticks) {
    Random random = {seed};
    Command command = {.choices = (const uint8_t[]){1}};
    for (int i = 0; i < ticks; i++) {
        const bool talks = random_between(&random, 0, 30) == 0;
        command.dx = i % 20 ? command.dx : random_between(&random, -1, 1);
        command.dy = i % 30 ? command.dy : random_between(&random, -1, 1);
        command.attack = random_between(&random, 0, 40) == 0;
        command.retry = run->world->outcome == OUTCOME_LOST;
        command.interact = talks;
        command.choice_count = talks;
        input_log_record(&recording->inputs, run->world->tick, &(Commands){{command}});
        world_step(run->world, &(Commands){{command}});
        if (run->world->tick % 100 == 0)
            array_push(&recording->checks, (HashCheck){run->world->tick, state_hash(run->world)});
    }
}

// Frees both.
static void assert_simulate_agrees(Run *run, Recording *recording, const char *level) {
    Buffer text = {0};
    recording_format(recording, &text);
    const char *ticks = scratch_format("%" PRId64, run->world->tick);
    const Finished again = ARPG("simulate", level, "--ticks", ticks, "--every", ticks, "--inputs",
                                scratch_write("a.inputs", text.data));
    cr_assert_str_empty(again.errors);
    assert_contains(again.output, scratch_format("%016" PRIx64, state_hash(run->world)));
    cr_assert_str_eq(text.data + text.size - strlen(ticks) - 2, scratch_format("\n%s\n", ticks));
    buffer_free(&text);
    recording_free(recording);
    run_free(run);
}

Test(recording, simulate_gives_the_recorded_run_with_its_rate_seed_and_start) {
    Problems problems = {0};
    Run *run = run_open(EVERY_KIND_LEVEL, (Start){.given = true, .at = {2.1, 1.3}}, 60, UINT64_MAX,
                        &problems);
    Recording recording = recording_begin(run, false);
    play_at_random(run, &recording, 1, 950);
    assert_simulate_agrees(run, &recording, EVERY_KIND_LEVEL);
}

Test(recording, a_recording_that_starts_from_a_save_holds_that_save) {
    Run *run = test_run_file(EVERY_KIND_LEVEL);
    test_hold(run->world, (Command){.dx = 1}, 150);
    Recording recording = recording_begin(run, true);
    play_at_random(run, &recording, 2, 500);
    assert_simulate_agrees(run, &recording, "no-such-level.json");
}

Test(recording, rewinding_cuts_a_recording_back) {
    Run *run = test_run_file(EVERY_KIND_LEVEL);
    Recording recording = recording_begin(run, false);
    Buffer earlier = {0};
    play_at_random(run, &recording, 3, 250);
    state_write(run->world, &earlier);
    play_at_random(run, &recording, 4, 300);
    recording.tampered = 400;

    cr_assert(state_read(run->world, &earlier));
    recording_cut(&recording, run->world->tick);
    play_at_random(run, &recording, 5, 300);
    assert_simulate_agrees(run, &recording, EVERY_KIND_LEVEL);
    buffer_free(&earlier);
}

Test(recording, a_changed_level_and_a_run_that_drifts_are_both_told_of) {
    const char *inputs = "# arpg_recording: 1\n# level_hash: 1\n0 right\n# hash: 5 2\n10\n";
    const Finished run = ARPG("simulate", EVERY_KIND_LEVEL, "--ticks", "10", "--inputs",
                              scratch_write("a.inputs", inputs));
    cr_assert_eq(run.status, 0);
    assert_contains(run.errors, "the level has changed");
    assert_contains(run.errors, "by tick 5 the run has drifted");
}

Test(recording, a_recording_that_names_a_pipe_as_its_level_is_refused_and_not_waited_on) {
    cr_assert_eq(mkfifo(scratch_path("pipe"), 0600), 0);
    const char *text =
        scratch_format("# arpg_recording: 1\n# level: %s\n5\n", scratch_path("pipe"));
    Playback playback;
    Problems problems = {0};
    cr_assert_not(playback_open(&playback, &(Options){0}, NULL, scratch_write("a.inputs", text), 0,
                                &problems));
    assert_contains(test_problems_text(&problems), "the recording names this as its level");
    playback_free(&playback);
}

Test(recording, directions_are_held_and_the_rest_happens_once) {
    Recording recording;
    cr_assert_str_empty(parse(&recording, "  5.0\tRIGHT up attack # go\r\n\r\n9 left right\r"));
    const Command first = input_log_at(&recording.inputs, 5).of[0];
    const Command later = input_log_at(&recording.inputs, 8).of[0];
    cr_assert(first.dx == 1 && first.dy == -1 && first.attack);
    cr_assert(later.dx == 1 && later.dy == -1 && !later.attack);
    cr_assert_eq(input_log_at(&recording.inputs, 9).of[0].dx, 0);
    recording_free(&recording);
}

Test(recording, a_typed_header_may_be_spaced_in_any_way) {
    Recording recording;
    cr_assert_str_empty(parse(&recording, "#seed:7\n # Tick_Rate : 60.0 \n# start: 1.5 , 2 \n0\n"));
    cr_assert_eq(recording.seed, 7);
    cr_assert_eq(recording.tick_rate, 60);
    cr_assert(recording.start.at.x == 1.5 && recording.start.at.y == 2);
    recording_free(&recording);
}

Test(recording, a_comment_that_only_looks_like_a_header_is_a_comment) {
    Recording recording;
    cr_assert_str_empty(
        parse(&recording, scratch_format("# start: by the door\n# save: the 2 princes\n"
                                         "#%50000s\n0 up #%50000s\n# seed: 7\n",
                                         "x", "x")));
    cr_assert(!recording.start.given && !recording.save.size && !recording.has_seed);
    recording_free(&recording);
}

Test(recording, a_player_who_has_not_joined_gets_one_warning) {
    Recording recording;
    const char *warnings = parse(&recording, "0 p3 join\n1 p3 up\n2 p2 up\n3 p2 down\n");
    assert_contains(warnings, "a.inputs:3:1: warning: p2 has not joined");
    cr_assert_eq(strchr(warnings, '\n'), strrchr(warnings, '\n'), "%s", warnings);
    recording_free(&recording);
}

Test(recording, what_is_wrong_is_told_with_its_place) {
    assert_refused("0 up\n5 jump\n", "a.inputs:2:3: cannot use \"jump\": the actions are");
    assert_refused("9 up\n5\n", "2:1: cannot use \"5\": a line starts with a tick, no earlier");
    assert_refused("0 p5 join\n", "1:3: cannot use \"p5\": a line names its player, p1 to p4");
    assert_refused("0 join p2\n", "1:8: cannot use \"p2\": a line names its player");
    assert_refused("p2 0 join\n", "1:1: cannot use \"p2\": a line names its player");
    assert_refused("1e13\n", "1:1: cannot use \"1e13\"");
    assert_refused("0 interact choose:0\n", "1:12: cannot use \"choose:0\"");
    assert_refused("# tick_rate: 5\n", "1:14: cannot use \"5\": the tick rate is 20 to 1000");
    assert_refused("# start: 1 2,3\n", "a start is X,Y");
    assert_refused("# arpg_recording: 3\n", "this recording is from a newer arpg");
    assert_refused("# arpg_recording: 1\n# save: abc\n", "2:9: cannot use \"abc\"");
    assert_refused(scratch_format("0 up%20000s\n", "left"), "1:1: this line holds a zero byte, or");
}
