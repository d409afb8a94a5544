// What a player has lately been told or hit by, and what ground has been seen. It is kept for the
// view: no rule reads it, and the state hash leaves it out.
#pragma once

#include "arpg/game/story/flags.h"
#include "arpg/geom/aabb.h"
#include "arpg/nav/cell_set.h"

enum { JOURNAL_MESSAGES = 4, JOURNAL_WOUNDS = 3, MESSAGE_BYTES = 256 };

// Saves hold these by number, and so do not depend on their words.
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

const char *message_words(const Message *message);

// A hit that the player took. One with no damage is none.
typedef struct Wound {
    int64_t step;
    int damage;
    int weapon;  // the soldier, bolt or bomb; or NO_BODY
    int style;   // its AttackStyle, if it was a soldier
    int surface; // if it was the ground
} Wound;

typedef struct World World;

typedef struct Journal {
    Aabb bounds;
    Arena *arena;                       // holds `seen`
    Message messages[JOURNAL_MESSAGES]; // newest first
    Message banner;                     // of the last big moment; its text may be empty
    Show show;                          // which went with it
    Wound wounds[JOURNAL_WOUNDS];       // newest first

    Flags offered; // in a level of one life: the items that answers would have given
    // fog.h keeps these.
    CellSet seen;      // from the top-left of the bounds
    double cell_units; // the side of its cells
    GridCell seen_from;
    Vec eye;
    int walls_seen; // the grid's revision at the last look, or -1
} Journal;

Journal journal_new(Aabb bounds, bool has_fog, Arena *arena);

void journal_say(Journal *journal, int64_t step, const char *text);
void journal_report(Journal *journal, int64_t step, MessageKind kind);
// `banner` may be NULL.
void journal_announce(Journal *journal, int64_t step, const char *banner, Show show);
void journal_add_wound(Journal *journal, Wound wound);

// With fog this is true only of open ground. A wall counts as seen from the ground beside it.
bool journal_has_seen(const Journal *journal, Vec point);
// Whether any of the ground in the area has been seen.
bool journal_has_seen_any(const Journal *journal, Aabb area);
// The cell of `seen` that holds the point, or is nearest to it.
GridCell journal_cell_at(const Journal *journal, Vec point);
GridRect journal_cells_in(const Journal *journal, Aabb area);

static inline Vec journal_cell_center(const Journal *journal, GridCell cell) {
    return vec_add(journal->bounds.min,
                   vec_scale((Vec){cell.x + 0.5, cell.y + 0.5}, journal->cell_units));
}

void journal_transfer(NamedFields fields, Journal *journal, const World *world);
