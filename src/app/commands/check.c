// arpg check: every problem in levels and .ini files.
#include "arpg/app/commands.h"
#include "arpg/app/report.h"
#include "arpg/base/text.h"
#include "arpg/io/run.h"
#include "arpg/io/settings.h"
#include "arpg/view/pane/layers.h"

#include <string.h>

static void check_level(const char *name, Start start, Problems *problems) {
    Buffer text = {0};
    Level level = {0};
    Layers layers = 0;
    Source source = {.name = name, .text = &text, .problems = problems};
    start.optional = true;
    if (level_read_text(name, &text, problems) && level_parse(&level, &source, start))
        level_report_faults(&level, &source);
    if (level.lesson_layers && !layers_parse(level.lesson_layers, &layers))
        source_report(&source, SEVERITY_WARNING, 0,
                      "\"layers\" names an unknown layer; arpg --help lists them");
    level_free(&level);
    buffer_free(&text);
}

ExitStatus command_check(const Options *options) {
    bool clean = true;
    for (int i = 0; i < options->file_count; i++) {
        const char *name = options->files[i];
        const char *extension = strrchr(name, '.');
        Problems problems = {0};
        Settings settings;
        if (extension && text_same_name(extension, ".ini"))
            settings_read_file(&settings, name, &problems);
        else
            check_level(name, options->start, &problems);
        clean &= report_problems(&problems);
    }
    return clean ? EXIT_OK : EXIT_UNUSABLE;
}
