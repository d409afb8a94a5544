// Turns a map or a world from the Tiled editor into the text of a level. docs/tiled.md has the
// rules.
#pragma once

#include "arpg/parse/source.h"

// As the command line gives them.
typedef struct TiledOptions {
    const char *solid; // names, parted by commas, or NULL to work it out
    bool is_alone;     // no door brings another map in
} TiledOptions;

// The importer does no I/O of its own.
typedef struct TiledFiles {
    // Text is decoded. It returns false after reporting why not.
    bool (*read)(void *context, const char *path, bool is_text, Buffer *bytes, Problems *problems);
    bool (*exists)(void *context, const char *path);
    // Adds each name with a NUL after it.
    void (*list)(const char *folder, Buffer *names);
    void *context;
} TiledFiles;

typedef struct TiledImport {
    TiledOptions options;
    TiledFiles files;
    // It adds to these three.
    Buffer *level;
    SourceMap *map;
    Buffer *notes; // a line for each thing that was chosen, after the path that it is about
    bool is_part;  // of a level, so it gets no Link that it does not have
} TiledImport;

// Whether the text is Tiled's, and not a level. It may be one that cannot be imported.
bool tiled_is_map(const Buffer *text);
// Takes over the text. False after reporting why not. The level may yet fail to compile.
bool tiled_import(const TiledImport *import, const char *path, Buffer *text, Problems *problems);
// Our categories, as the list that Tiled's editor of custom types imports.
void tiled_write_types(Buffer *text);
