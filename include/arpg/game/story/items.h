// What a level says of a flag, and what an item does for the player who carries it.
#pragma once

#include "arpg/game/story/flags.h"

#define MAX_EXTRA_UNITS 2.0
enum { MAX_FAN = 6, MAX_VOLLEY = 16, MAX_BOUNCES = 6 };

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

    // From format 3.
    int might;    // damage of the weapon, of arrows and of bursts
    int impact;   // damage to what the player knocks into something
    double pin;   // seconds for which that is stunned
    int bounces;  // of the player's missiles, off any wall
    double speed; // units a second
    double noise; // a share of the usual: -1 is silence
    double haste; // seconds off the wait for the special move
    int frailty;  // hearts lost with each hit
    bool launch;  // the weapon sends what it hits flying
    bool hardy;   // no surface affects the player
} Perks;

typedef enum WeaponStyle { WEAPON_SWEEP, WEAPON_THRUST, WEAPON_SLING } WeaponStyle;

#define MAX_WEAPON_UNITS 12.0
#define MAX_WEAPON_WIDTH_UNITS 2.0
typedef struct Weapon {
    WeaponStyle style;
    double reach, width; // units
    double arc;          // degrees, of a sweep
    double seconds;      // from one blow to the next
    const char *special; // the name of its special move, or NULL
    double recharge;     // seconds from one of those to the next
} Weapon;

// Saves of format 1 hold the first five by number.
typedef enum FightEvent {
    ON_SWING,
    ON_DASH,
    ON_OPENING,
    ON_KILL,
    ON_HURT,
    // From format 3.
    ON_SPECIAL,
    ON_BLOW,
    ON_IMPACT,
    ON_SNEAK,
    ON_PARRY,
    ON_BOUNCE,
    ON_BLAST,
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

    // From format 3.
    double radius;     // of a burst, and of the next five
    bool launch, pull; // away from there, or toward it
    double stun, lull; // seconds
    int spills;        // a surface, or NO_SURFACE
    double ahead;      // units: it all happens at the enemy that the player faces, or this far on
    double guard;      // seconds for which the player parries
    bool rush;         // the player dashes, and strikes on the way
    bool bomb;         // a free one
    bool refresh;      // the dash and the special move are ready at once
} Trigger;

typedef struct FlagSpec {
    const char *id;
    bool is_item;      // a player carries it; any other flag is the world's
    bool is_shared;    // every player has it when one does
    const char *name;  // NULL keeps it off the inventory screen
    const char *about; // or NULL
    Look look;
    bool counter; // the top line shows how many the player has
    int damage;   // added to the sword's while it is carried
    double light; // the radius lit round the player
    Effect on_pickup;
    bool has_perks;
    Perks perks;
    Trigger trigger;
    const Weapon *weapon; // in place of the sword, or NULL
    int points;           // of the score, for each
    int needs;            // how many it takes to have any effect in a fight
    bool stacks;          // its perks count once for each time that many
    int most;             // that a player can carry, or 0 for no limit
} FlagSpec;

static inline bool item_is_upgrade(const FlagSpec *item) {
    return item->name && (item->damage || item->has_perks || item->trigger.every);
}
