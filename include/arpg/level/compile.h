// Turns a document into a level that can be played. docs/levels.md has the format.
#pragma once

#include "arpg/game/level.h"
#include "arpg/level/document.h"

enum { LEVEL_FORMAT = 3 };

// Where --start puts the top-left of Link's sprite box.
typedef struct Start {
    bool given;
    bool optional; // having no Link and no start, or parts that are only named, is then no error
    bool is_part;  // of a world, so a name that it lacks may be in another file
    Vec at;
} Start;

// Reports every problem. Returns false if any is an error; the level must be freed either way.
// The level does not point into the document.
bool level_compile(Level *level, const Document *document, Start start, Problems *problems);
// The same from decoded text, in far less memory than its document would take.
bool level_compile_text(Level *level, const Source *source, Start start);
// Reports nothing unless the text has errors. Returns whether it has none.
bool level_is_sound(const Source *source);
// Reads "X,Y".
bool start_parse(const char *text, Start *start);
