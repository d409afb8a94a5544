// arpg import: prints a Tiled map as a level.
#include "app/commands.h"

#include "app/report.h"
#include "arpg/io/level_file.h"

#include <stdio.h>

ExitStatus command_import(const Options *options) {
    const char *path = options->files[0];
    MapReading map = {.solid = options->solid};
    Buffer level = {0};
    Problems problems = {0};
    if (level_read_text(path, (DungeonSetup){0}, &map, &level, &problems) && !map.was_map)
        problems_fail(&problems, path,
                      "this is not a map of Tiled's; give a .tmx, .tmj or .json that Tiled saved");
    const bool imported = report_problems(&problems);
    report_notes(path, &map.notes);
    if (imported)
        fputs(buffer_text(&level), stdout);
    buffer_free(&level);
    map_reading_free(&map);
    return imported ? EXIT_OK : EXIT_UNUSABLE;
}
