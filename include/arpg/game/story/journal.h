// What a player has lately been told, and what ground has been seen. It is kept for the view: no
// rule reads it, and the state hash leaves it out.
#pragma once

#include "arpg/game/story/flags.h"
#include "arpg/geom/aabb.h"
#include "arpg/nav/cell_set.h"

enum { JOURNAL_MESSAGES = 4, MESSAGE_BYTES = 256 };
#define SEEN_CELL_UNITS 2.0

// The simulation has no words of its own: the view finds them for each kind but the first. Saves
// hold these by number.
typedef enum MessageKind {
    MESSAGE_FROM_LEVEL,
    MESSAGE_LOCKED, // a door for which the level has no words
    MESSAGE_NO_ARROWS,
    MESSAGE_NO_BOMBS,
    MESSAGE_STRUCK_TOO_SOON, // at armour, during its wind-up
    MESSAGE_KIND_COUNT
} MessageKind;

// All zeros is no message.
typedef struct Message {
    MessageKind kind;
    int64_t step;
    char text[MESSAGE_BYTES]; // the level's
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
void journal_report(Journal *journal, int64_t step, MessageKind kind);
// `banner` may be NULL.
void journal_announce(Journal *journal, int64_t step, const char *banner, Show show);
void journal_look_around(Journal *journal, Vec position);
bool journal_has_seen(const Journal *journal, Vec point);
// The cell of `seen` that holds the point, or is nearest to it.
GridCell journal_cell_at(const Journal *journal, Vec point);
void journal_transfer(NamedFields fields, Journal *journal);
