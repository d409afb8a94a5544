// The text of a level, from wherever its name says: a file with its parts, a map or a world of
// Tiled's, or the program itself.
#pragma once

#include "arpg/dungeon/dungeon.h"
#include "arpg/parse/source.h"
#include "arpg/tiled/import.h"

#include <stdint.h>

// How a level is read, and what came of that. Starts as {0}, but for those before the gap.
typedef struct LevelReading {
    TiledOptions tiled;
    // A file whose text is taken from here, as the editor has it.
    const char *edited_path;
    const Buffer *edited_text;
    bool skips_broken_parts; // they stay as they are named, and their problems are dropped

    Buffer notes;  // a line for each thing that the importer chose
    Buffer files;  // the path of each other file that was looked for, with a NUL after it
    SourceMap map; // empty if the text is the file's own
} LevelReading;

bool level_name_is_builtin(const char *name);
// Only the dungeon depends on the setup. `reading` may be NULL.
bool level_read_text(const char *name, DungeonSetup setup, LevelReading *reading, Buffer *text,
                     Problems *problems);
// Imports the text if it is Tiled's, and joins its parts to it. The files lie beside `name`.
bool level_assemble(const char *name, LevelReading *reading, Buffer *text, Problems *problems);
// The level, in its folder or the one above, of which this file is a part; or NULL. Free it.
char *level_find_world(const char *path);
// A number that changes when the file does, or any that it names; 0 if there is no such file.
uint64_t level_file_stamp(const char *name, const LevelReading *reading);
// Keeps how it is read, so that it can be used again.
void level_reading_free(LevelReading *reading);
