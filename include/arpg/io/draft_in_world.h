// A file's text as the editor has it, together with the other files of its world as they are saved.
#pragma once

#include "arpg/game/level.h"
#include "arpg/io/level_file.h"

// It owns all that it holds, so that another thread can have it.
typedef struct DraftInWorld {
    char *path;       // of the draft's file, or its name if it has none
    char *world_path; // of the level that it is a part of; the same if it is that level
    Buffer text;
    TiledOptions tiled;
    bool skips_broken_parts;
} DraftInWorld;

// Free the reading either way.
bool draft_in_world_join(const DraftInWorld *draft, LevelReading *reading, Buffer *joined,
                         Problems *problems);
void draft_in_world_free(DraftInWorld *draft);
// The path of one of a joined level's parts. Free it.
char *level_part_path(const Level *level, const char *level_path, int part);
