// arpg import: prints a Tiled map, or a level with its parts, as one level file.
#include "app/commands.h"

#include "app/report.h"
#include "arpg/io/level_file.h"

#include <stdio.h>

ExitStatus command_import(const Options *options) {
    const char *path = options->files[0];
    LevelReading reading = {.tiled = options->tiled};
    Buffer level = {0};
    Problems problems = {0};
    const bool is_read = level_read_text(path, (DungeonSetup){0}, &reading, &level, &problems);
    if (is_read && !reading.map.spans.count)
        problems_fail(&problems, path,
                      "this is not a map of Tiled's, nor a level of several parts, so there is "
                      "nothing to import");
    else if (is_read)
        level_is_sound(&(Source){path, &level, &problems, .map = &reading.map});
    const bool imported = report_problems(&problems);
    if (imported) {
        report_notes(&reading.notes);
        fputs(buffer_text(&level), stdout);
    }
    buffer_free(&level);
    level_reading_free(&reading);
    return imported ? EXIT_OK : EXIT_UNUSABLE;
}
