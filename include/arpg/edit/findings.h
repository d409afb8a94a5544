// What `check` says of a level, with the places on the map that it is about.
#pragma once

#include "arpg/game/level.h"
#include "arpg/level/document.h"

typedef struct Finding {
    char *text;
    bool is_error;
    bool is_placed; // if not, it is about the level's own keys
    Vec at;
} Finding;

typedef ARRAY(Finding) FindingArray;

// The level may have failed to compile.
void findings_collect(const Document *document, const Level *level, const Problems *problems,
                      FindingArray *findings);
void findings_free(FindingArray *findings);
