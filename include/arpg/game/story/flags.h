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
} Effect;

#define MAX_EXTRA_UNITS 2.0
enum { MAX_FAN = 6, MAX_VOLLEY = 16 };

// What an item adds while it is carried.
typedef struct Perks {
    double reach;        // of the sword
    double blast_radius; // of the player's bombs
    int opening;         // to the factor for a blow at an open enemy
    int arrow_damage;
    int fan;         // more arrows in each shot
    bool whirl;      // the sword goes all round
    bool quick_dash; // it is ready again sooner
    bool pierce;     // arrows fly on through enemies
    bool reflect;    // the sword sends bolts back
    bool bombproof;
} Perks;

// Saves hold these by number.
typedef enum FightEvent {
    ON_SWING,
    ON_DASH,
    ON_OPENING,
    ON_KILL,
    ON_HURT,
    FIGHT_EVENT_COUNT
} FightEvent;

// What an item does on every so many of an event.
typedef struct Trigger {
    FightEvent event;
    int every; // 0 for an item that has no trigger
    Effect effect;
    int burst;   // damage to the enemies near where it happened
    int volley;  // free arrows
    double daze; // seconds for which the enemies near the player cannot attack
} Trigger;

typedef struct FlagSpec {
    const char *id;
    bool is_item;      // a player carries it; any other flag is the world's
    const char *name;  // NULL keeps it off the inventory screen
    const char *about; // or NULL
    Look look;
    bool counter; // the top line shows how many the player has
    int damage;   // added to the sword's while it is carried
    double light; // the radius lit round the player
    Effect on_pickup;
    Perks perks;
    Trigger trigger;
    int points; // of the score, for each
} FlagSpec;

bool requirements_met(Requirements requirements, const Flags *flags);
// Only the giving and taking; story_apply_effect does the rest too.
void flags_apply(Flags *flags, const Effect *effect);
// Writes or reads the first `count` of them, which is how many the level has.
void flags_transfer(NamedFields fields, Flags *flags, int count);
