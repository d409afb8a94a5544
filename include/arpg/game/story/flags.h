// Flags, and the conditions and effects that a level builds its story from.
//
// A flag is a named counter. An item is a flag that a player carries.
#pragma once

#include "arpg/base/codec.h"
#include "arpg/game/look.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_FLAGS = 256, MAX_FLAG_COUNT = 9999, NO_FLAG = -1 };

typedef struct Flags {
    int16_t counts[MAX_FLAGS];
} Flags;

// "coin*5", or "!gate".
typedef struct Requirement {
    int flag;
    int count;
    bool negated;
} Requirement;

// As a condition, all of them must be met; none at all is true.
typedef struct Requirements {
    const Requirement *items;
    int count;
} Requirements;

// What the picture does for a big moment. Saves hold these by number.
typedef enum Show { SHOW_NONE, SHOW_GLOW, SHOW_DAWN, SHOW_COUNT } Show;

typedef struct Effect {
    const char *say; // or NULL
    Requirements give;
    Requirements take;
    Requirements refill; // to at least these amounts
    const char *banner;  // or NULL
    Show show;
    int heal;
    int hearts; // added to the most health that the player can have
    bool checkpoint;
    bool win;
    bool gather; // the other players are brought to this one, and it happens to them too
} Effect;

typedef struct Effects {
    const Effect *items;
    int count;
} Effects;

bool requirements_met(Requirements requirements, const Flags *flags);
// Only the giving and taking; story_apply_effect does the rest too.
void flags_apply(Flags *flags, const Effect *effect);
// Writes or reads the first `count` of them, which is how many the level has.
void flags_transfer(NamedFields fields, Flags *flags, int count);
