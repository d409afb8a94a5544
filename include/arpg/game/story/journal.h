// What a player has lately been told, and what ground has been seen. It is kept for the view: no
// rule reads it, and the state hash leaves it out.
#pragma once

#include "arpg/game/story/flags.h"
#include "arpg/geom/aabb.h"
#include "arpg/nav/cell_set.h"

enum { JOURNAL_MESSAGES = 4, MESSAGE_BYTES = 256 };
#define SEEN_CELL_UNITS 2.0

typedef struct Message {
    int64_t step;
    char text[MESSAGE_BYTES];
} Message;

// Starts as {0}, but for its bounds and its arena.
typedef struct Journal {
    Aabb bounds;
    Arena *arena;                       // holds `seen`
    Message messages[JOURNAL_MESSAGES]; // newest first
    Message banner;                     // of the last big moment; its text may be empty
    Show show;                          // which went with it
    CellSet seen;                       // in coarse cells, from the top-left of the bounds
    GridCell seen_from;
} Journal;

void journal_say(Journal *journal, int64_t step, const char *text);
// `banner` may be NULL.
void journal_announce(Journal *journal, int64_t step, const char *banner, Show show);
void journal_look_around(Journal *journal, Vec position);
bool journal_has_seen(const Journal *journal, Vec point);
// The cell of `seen` that holds the point, or is nearest to it.
GridCell journal_cell_at(const Journal *journal, Vec point);
