// Turns a document into a level that can be played. docs/levels.md has the format.
#pragma once

#include "arpg/game/level.h"
#include "arpg/level/document.h"

enum { LEVEL_FORMAT = 3 };

// Where --start puts the top-left of Link's sprite box.
typedef struct Start {
    bool given;
    bool optional; // having no Link and no start is then only a warning
    Vec at;
} Start;

// Reports every problem. Returns false if any is an error; the level must be freed either way.
// The level does not point into the document.
bool level_compile(Level *level, const Document *document, Start start, Problems *problems);
// The same from decoded text, in far less memory than its document would take.
bool level_compile_text(Level *level, const char *name, const Buffer *text, Start start,
                        Problems *problems);
// Reads "X,Y".
bool start_parse(const char *text, Start *start);
