// Turns a map from the Tiled editor into the text of a level. docs/tiled.md has the rules.
#pragma once

#include "arpg/base/problems.h"

// For the map's tilesets and templates. It returns false after reporting why not.
typedef bool TiledReadFile(void *context, const char *path, Buffer *text, Problems *problems);

typedef struct TiledImport {
    const char *solid; // names, parted by commas, or NULL to work it out
    TiledReadFile *read_file;
    void *context;
    Buffer *notes; // gets a line for each thing that was chosen
} TiledImport;

// Whether the text is a map, and not a level. It may be one that cannot be imported.
bool tiled_is_map(const Buffer *text);
// Replaces the map's text with that of a level that compiles. False after reporting why not.
bool tiled_import(const TiledImport *import, const char *path, Buffer *text, Problems *problems);
