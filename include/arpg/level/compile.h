// Reads a level from JSON. docs/levels.md has the format.
#pragma once

#include "arpg/game/level.h"
#include "arpg/io/file.h"
#include "arpg/parse/source.h"

enum { LEVEL_FORMAT = 1, MAX_LEVEL_BYTES = 64 * MEBIBYTE };

// Where --start puts the top-left of Link's sprite box.
typedef struct Start {
    bool given;
    bool optional; // having no Link and no start is then only a warning
    Vec at;
} Start;

// Reports every problem. Returns false if any is an error; the level must be freed either way.
bool level_parse(Level *level, Source *source, Start start);
// Warns of what is legal but surely not meant (level/check.h).
void level_report_faults(const Level *level, Source *source);
// Reports the error of too many bodies on top of each other, as audit_find_heap finds it.
void level_report_heap(const BodySpec *body, Source *source);
// Reads "X,Y".
bool start_parse(const char *text, Start *start);
