// The behaviours that differ between levels of different formats, and between versions of the
// rules. The rest of the simulation asks for one of these, and never for a format or a version.
#pragma once

#include <stdbool.h>

// Goes up when a change to the rules would make old recordings play differently. A game goes on,
// and a recording plays, under the version that it began with.
enum { RULES_VERSION = 3 };

typedef struct Rules {
    int version;

    bool has_slim_colliders;  // each kind's, where it has one
    bool stocks_many_volleys; // so that an archer need not wait for its bolts to fall
    bool talks_to_nearest;    // and not only to what a ray straight ahead meets
    bool slides_round_corners;
    bool has_dash;
    bool sword_turns_about_center; // of its owner, so that it reaches as far on every side
    bool swing_must_finish;        // before the next can start
    bool walls_stop_sword;
    bool has_openings;   // an enemy that has missed takes more damage
    bool fires_triggers; // those of items
    bool has_difficulties;
    bool scales_with_party; // enemies take less damage from more players
    bool keeps_tally;       // of hits and deaths, and of the step at which the game was won

    bool vanishing_ends_attack;  // or else a soldier comes back stuck in it
    bool archers_wait_for_bolts; // or else they fire again those that are still in flight
    bool gates_wait_for_room;    // or else one that appears can push an actor through a wall

    bool has_eight_ways;        // for a player to face, and a diagonal is no faster
    bool keeps_early_presses;   // until they can act
    bool attacks_need_room;     // so an enemy comes round whatever would stop its blow
    bool walks_round_npcs;      // those that are fixed, which are then on the soldiers' grid
    bool pursues_attackers;     // from further than a soldier would give up
    bool protects_arrivals;     // from any blow whose warning they could not act on
    bool bow_avoids_armor;      // where it has another target
    bool drops_land_in_reach;   // of the player who earned them
    bool refuses_idle_purchase; // such as healing at full health

    bool has_impacts;   // what is knocked into something is hurt
    bool has_ricochets; // off slanted walls
    bool has_stealth;   // a sleeper is open
} Rules;

// Upstream's levels have format 0. A version that this program does not have gives the nearest.
Rules rules_for(int level_format, int version);
