// What release 1.0 wrote still means the same. Players have such files: if a test here fails, mend
// the code or add a migration, and keep the files.
#include "arpg/game/actors/soldier.h"
#include "arpg/game/format_1.h"
#include "arpg/io/builtin.h"
#include "arpg/io/recording.h"
#include "arpg/io/save.h"
#include "bot/quest_routes.h"
#include "compat/settings.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <inttypes.h>

SUITE(release_1_0);

typedef struct Sample {
    const char *name;
    const char *level;
    int ticks, every;
} Sample;

static const Sample SAMPLES[] = {
    {"every-kind", "every-kind.json", 672, 200}, {"from-save", "every-kind.json", 1509, 200},
    {"portal", "every-kind.json", 39, 200},      {"quest", "builtin:quest", 568, 1000},
    {"boss", "builtin:quest", 41641, 20000},     {"random-1", "random-1.json", 2000, 200},
    {"random-26", "random-26.json", 5000, 200},  {"random-65", "random-65.json", 400, 200},
    {"random-71", "random-71.json", 2000, 200},  {"random-77", "random-77.json", 2000, 200},
    {"random-95", "random-95.json", 1200, 200},  {"random-106", "random-106.json", 5000, 200},
};

static const char *kept(const char *name, const char *extension) {
    return scratch_format("%s/tests/data/1.0/%s%s", SOURCE_DIR, name, extension);
}

static const char *level_of(const Sample *sample) {
    return level_name_is_builtin(sample->level) ? sample->level : kept(sample->level, "");
}

// These two typed inputs meet faults that rules 2 mend, so they are given the header that 1.0 would
// have recorded them with.
static const char *inputs_of(const Sample *sample) {
    const char *path = kept(sample->name, ".recording");
    if (strcmp(sample->name, "random-77") != 0 && strcmp(sample->name, "random-106") != 0)
        return path;
    return scratch_write("recorded.inputs", scratch_format("# arpg_recording: 1\n# rules: 1\n%s",
                                                           scratch_read(path)->data));
}

static Run *open_save(const Sample *sample) {
    Problems problems = {0};
    Run *run = save_read_file(kept(sample->name, ".save"), &problems);
    cr_assert_not_null(run, "%s", problems_headline(&problems));
    return run;
}

Test(release_1_0, simulate_prints_what_1_0_did_for_each_recording) {
    for (const Sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        const Finished run = ARPG("simulate", level_of(sample), "--inputs", inputs_of(sample),
                                  "--ticks", scratch_format("%d", sample->ticks), "--every",
                                  scratch_format("%d", sample->every));
        cr_expect_str_eq(without_hash(run.output),
                         without_hash(scratch_read(kept(sample->name, ".output"))->data), "%s",
                         sample->name);
        assert_lacks(run.errors, "drifted");
        assert_lacks(run.errors, "may not fit");
    }
}

Test(release_1_0, each_save_of_1_0_goes_on_to_the_hash_that_it_reached_then) {
    for (const Sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        Run *run = open_save(sample);
        test_follow(run->world, scratch_read(inputs_of(sample))->data, sample->ticks);
        assert_contains(scratch_read(kept(sample->name, ".output"))->data,
                        scratch_format("\"hash\":\"%016" PRIx64 "\"", format_1_hash(run->world)));
        run_free(run);
    }
}

Test(release_1_0, a_save_from_the_start_of_the_quest_of_1_0_can_still_be_won) {
    static const Stop ROUTE[] = {{"gran", {1}},          {"odo's door", {0}},
                                 {"odo", {1, 1}},        {"odo's door", {0}},
                                 {"wood tea", {0}},      {"sergeant", {0}},
                                 {"bridge tea", {0}},    {"south sunstone", {0}},
                                 {"east sunstone", {0}}, {"north sunstone", {0}},
                                 {"lamp", {0}},          {"deserter", {1}},
                                 {"crag tea", {0}},      {"cave mouth", {0}},
                                 {"cave tea", {0}},      {"winch", {0}},
                                 {"cave stair", {0}},    {"keep tea", {0}},
                                 {"porter", {1}},        {"keep door", {0}},
                                 {"library lever", {0}}, {"captain", {0}},
                                 {"last tea", {0}},      {QUEST_BOSS, {0}},
                                 {"bell", {1}},          {NULL, {0}}};
    Run *run = open_save(&(Sample){.name = "quest"});
    InputLog inputs = {0};
    const Stop *stop = bot_follow(run->world, BOT_DODGER, ROUTE, NULL, &inputs);
    cr_assert_eq(run->world->outcome, OUTCOME_WON, "it stopped at %s", stop->name);
    input_log_free(&inputs);
    run_free(run);
}

// This covers what the hash leaves out: messages, the map, and what the pane remembers.
Test(release_1_0, playing_from_the_start_reaches_all_that_a_save_of_1_0_holds) {
    for (const Sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        if (strcmp(sample->name, "from-save") == 0)
            continue; // its recording has no start
        Run *saved = open_save(sample);
        World *played = world_new(&saved->level, saved->world->tick_rate, saved->seed);
        test_follow(played, scratch_read(inputs_of(sample))->data, saved->world->tick);
        world_set_rules(saved->world, played->rules.version); // 1.0 did not save its version
        ARRAY_EACH (Entity, entity, &played->entities) // nor a soldier's distance at each change
            for (int i = 0; soldier_of(entity) && i < COUNT_OF(soldier_of(entity)->log.changes);
                 i++)
                soldier_of(entity)->log.changes[i].distance = 0;
        Journal *journal = &test_player(played)->journal; // nor the eye, nor the last hits
        journal->eye = test_player(saved->world)->journal.eye;
        memset(journal->wounds, 0, sizeof journal->wounds);
        Buffer states[2] = {{0}};
        state_write(saved->world, &states[0]);
        state_write(played, &states[1]);
        cr_expect(states[0].size == states[1].size &&
                      !memcmp(states[0].data, states[1].data, states[0].size),
                  "%s", sample->name);
        buffer_free(&states[0]);
        buffer_free(&states[1]);
        world_free(played);
        run_free(saved);
    }
}

Test(release_1_0, a_recording_that_1_0_marked_as_tampered_still_gets_its_warning) {
    const Finished run = ARPG("simulate", kept("every-kind", ".json"), "--inputs",
                              kept("tampered", ".recording"), "--ticks", "200");
    assert_contains(run.errors, "tampered with at tick 121");
}

Test(release_1_0, a_recording_of_any_built_in_level_of_1_0_finds_that_level_as_it_was) {
    static const uint64_t HASHES[] = {0x717038891856259e, 0x446015a521fbf7c5, 0x8476b001658d073a,
                                      0x0f70a6a5f5b54c5e, 0xcc9be93d9d56d6c4, 0xdac008b2c77318ad,
                                      0xa53639d5c3e1e1e9, 0x92c38e74e2e608d5, 0x5935708c7dae874a};
    for (int i = 0; i < COUNT_OF(HASHES); i++) {
        char name[] = BUILTIN_QUEST;
        Buffer text = {0};
        cr_assert(
            recording_level_text(&(Recording){.level_name = name, .level_hash = HASHES[i]}, &text));
        buffer_free(&text);
    }
}

Test(release_1_0, the_defaults_and_a_rebound_arpg_ini_give_the_settings_that_they_did_in_1_0) {
    assert_keeps_settings(ARPG("config", "--config", scratch_write("empty.ini", "")).output,
                          kept("default", ".config"));
    assert_keeps_settings(ARPG("config", "--config", kept("rebound", ".ini")).output,
                          kept("rebound", ".config"));
}
