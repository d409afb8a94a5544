// arpg check: every problem in levels and .ini files.
#include "app/commands.h"
#include "app/report.h"
#include "arpg/base/text.h"
#include "arpg/io/run.h"
#include "arpg/io/settings.h"

#include <string.h>

static void check_level_file(const char *name, const Options *options, Problems *problems) {
    Start start = options->start;
    Buffer text = {0};
    Level level = {0};
    LevelReading reading = {.tiled = options->tiled};
    start.optional = true;
    const Source source = {name, &text, problems, .map = &reading.map};
    const bool compiled =
        level_read_text(name, options_setup(options), &reading, &text, problems) &&
        level_compile_text(&level, &source, start);
    if (compiled)
        level_warnings_add(&level, source);
    level_free(&level);
    buffer_free(&text);
    level_reading_free(&reading);
}

ExitStatus command_check(const Options *options) {
    bool clean = true;
    for (int i = 0; i < options->file_count; i++) {
        const char *name = options->files[i];
        const char *extension = strrchr(name, '.');
        Problems problems = {0};
        Settings settings;
        if (extension && text_same_name(extension, ".ini"))
            settings_check_file(&settings, name, &problems);
        else
            check_level_file(name, options, &problems);
        clean &= report_problems(&problems);
    }
    return clean ? EXIT_OK : EXIT_UNUSABLE;
}
