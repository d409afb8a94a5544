// What `check` says of a level, with the places on the map that it is about.
#pragma once

#include "arpg/game/level.h"
#include "arpg/level/document.h"

typedef struct Finding {
    char *text;
    bool is_error;  // and in this file
    bool is_placed; // if not, it is about the level's own keys, or another file
    Vec at;
} Finding;

typedef ARRAY(Finding) FindingArray;

// From the problems of the source, which is the document with the rest of its world. The level may
// have failed to compile, and is NULL if the world could not be joined.
void findings_collect(const Document *document, const Level *level, const Source *source,
                      FindingArray *findings);
void findings_free(FindingArray *findings);
