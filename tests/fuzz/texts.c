// The readers of files that people write.
#include "fuzz.h"

#include "arpg/io/save.h"
#include "arpg/io/settings.h"
#include "arpg/level/check.h"

#include <string.h>

enum { MAX_PLAYED_TICKS = 100, MAX_CHECKED_HERE_UNITS = 64 };

static bool decodes(Buffer *input) {
    Problems problems = {0};
    const bool decoded = source_decode(input, "fuzz", &problems);
    check_problems(&problems);
    return decoded;
}

void fuzz_level(Buffer *input) {
    Problems problems = {0};
    if (!decodes(input))
        return;
    const Start start = {.given = input->size % 4 == 0, .at = {3, 3}};
    Run *run = run_from_text("fuzz.json", input, start, 0, 1, &problems);
    assert(!run == (problems.errors > 0));
    if (run && vec_length(aabb_size(run->level.bounds)) < MAX_CHECKED_HERE_UNITS)
        check_level(&run->level,
                    &(Source){.name = run->name, .text = &run->text, .problems = &problems});
    exercise_run(run);
    check_problems(&problems);
}

static bool parse_ini(const Buffer *text, Settings *settings) {
    Problems problems = {0};
    const bool good = settings_parse(
        settings, &(Source){.name = "fuzz.ini", .text = text, .problems = &problems});
    check_problems(&problems);
    return good;
}

static void check_means(const Buffer *text, const Settings *wanted) {
    Settings settings;
    Buffer printed[2] = {{0}};
    const bool good = parse_ini(text, &settings);
    settings_format(&settings, &printed[0]);
    settings_format(wanted, &printed[1]);
    assert(good && strcmp(printed[0].data, printed[1].data) == 0);
    buffer_free(&printed[0]);
    buffer_free(&printed[1]);
}

void fuzz_ini(Buffer *input) {
    Settings settings;
    if (!decodes(input))
        return;
    if (!parse_ini(input, &settings))
        return;
    Buffer printed = {0};
    settings_format(&settings, &printed);
    check_means(&printed, &settings);
    buffer_free(&printed);

    const Binding rare = {1, {KEY_MOD_CTRL | KEY_MOD_ALT | 0x10fffd}};
    ini_edit_bind(input, ACTION_MENU_ADD, &rare);
    keymap_bind(&settings.keymap, ACTION_MENU_ADD, rare);
    check_means(input, &settings);
}

void fuzz_inputs(Buffer *input) {
    Problems problems = {0};
    Recording recording;
    if (!decodes(input))
        return;
    Source source = {.name = "fuzz.inputs", .text = input, .problems = &problems};
    Buffer choices = {0};
    recording_parse_actions(&source, input->size % 2, &(Command){0}, &choices); // as a bot's answer
    buffer_free(&choices);
    if (recording_parse(&recording, &source)) {
        Run *run = recording.save.size ? save_decode(source.name, &recording.save, &problems)
                                       : open_sample_run();
        if (run)
            recording_replay(&recording, run->world,
                             run->world->tick + (recording.inputs.end < MAX_PLAYED_TICKS
                                                     ? recording.inputs.end + 1
                                                     : MAX_PLAYED_TICKS),
                             NULL);
        run_free(run);
    }
    recording_free(&recording);
    check_problems(&problems);
}

void seed_inputs(const Run *run, Buffer *seed) {
    Recording recording = recording_begin(run, run->world->tick == 0);
    input_log_record(&recording.inputs, run->world->tick,
                     &(Commands){{{.dy = 1, .interact = true}, {.join = true}}});
    recording_format(&recording, seed);
    recording_free(&recording);
}
