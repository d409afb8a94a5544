// The text of a level, from wherever its name says: a file, a Tiled map, or the program itself.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/dungeon/dungeon.h"

#include <stdint.h>

// How a Tiled map is imported, and what came of that. Starts as {0}, but for `solid`.
typedef struct MapReading {
    const char *solid; // as --solid gives it, or NULL
    bool was_map;
    Buffer notes; // a line for each thing that the importer chose
    Buffer parts; // the path of each tileset and template, with a NUL after it
} MapReading;

bool level_name_is_builtin(const char *name);
// Only the dungeon depends on the setup. `map` may be NULL.
bool level_read_text(const char *name, DungeonSetup setup, MapReading *map, Buffer *text,
                     Problems *problems);
// Replaces the text of a Tiled map, whose tilesets lie beside `name`, with that of a level.
bool level_import_if_map(const char *name, MapReading *map, Buffer *text, Problems *problems);
// A number that changes when the file does, or any that its map names; 0 if there is no such file.
uint64_t level_file_stamp(const char *name, const MapReading *map);
void map_reading_free(MapReading *map);
