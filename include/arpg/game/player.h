// All that belongs to one player. It is the state of that player's entity (actors/link.h).
#pragma once

#include "arpg/game/command.h"
#include "arpg/game/entity.h"
#include "arpg/game/story/journal.h"

enum { MAX_TALLY = 1000000 };

// Only where the rules keep it.
typedef struct Tally {
    int hits, deaths;
    int64_t ended_step;            // when the game was won, or its one life lost
    int killer;                    // the entity that took the one life, plus one
    int events[FIGHT_EVENT_COUNT]; // for the triggers of items
    int kills, indirect_kills;     // where the rules have impacts; the second is part of the first
} Tally;

// A press that came too early to act.
typedef struct KeptPress {
    int64_t last_step; // in which it may still act; 0 if there is none
    Aim aim;
} KeptPress;

typedef struct Player {
    Entity *entity;
    Entity *sword;
    int number;           // from 0
    int hearts;           // the most health possible; 0 if nothing can hurt the player
    bool has_joined;      // ever
    bool has_fallen;      // had no health left at the end of a step, and so touches nothing
    int help_steps;       // for which a friend has stood by since
    int64_t shelter_step; // from which one who is away is out of harm; 0 for one who is not away
    bool is_sheltered;    // that step has come, so the player touches nothing
    Entity *portal;       // that is carrying the player, or NULL
    bool has_arrived;     // at that portal's other end
    bool holds_aim;       // an aimed swing is under way, so walking does not turn the player
    KeptPress kept[BUTTON_COUNT];
    Flags inventory; // how many of each item; 0 for a flag that is not one
    Journal journal;
    Tally tally;
    int chain; // of triggers under way; 0 between ticks
} Player;

enum { ALL_PLAYERS = (1 << MAX_PLAYERS) - 1 };

static inline PlayerSet player_bit(const Player *player) {
    return 1 << player->number;
}

// NULL if the entity is not a player's.
static inline Player *player_of(const Entity *entity) {
    return entity_is_in(entity, GROUP_PLAYER) ? entity->state : NULL;
}

static inline Vec player_position(const Player *player) {
    return entity_position(player->entity);
}

static inline bool player_is_alive(const Player *player) {
    return !player->hearts || player->entity->actor->health > 0;
}

// Whether the player is in the world, and has neither fallen nor been sheltered.
static inline bool player_is_standing(const Player *player) {
    return entity_is_present(player->entity) && !player->has_fallen && !player->is_sheltered;
}

// Whether the player has enough of the item for its perks, its weapon and its trigger to work.
static inline bool player_benefits(const Player *player, const Level *level, int item) {
    return player->inventory.counts[item] &&
           player->inventory.counts[item] >= level->flags.items[item].needs;
}

// These depend on what the player carries.
Weapon player_weapon(const Player *player, const Level *level);
int player_sword_damage(const Player *player, const Level *level);
double player_light(const Player *player, const Level *level);
