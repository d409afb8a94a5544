// Conditions and effects at work in a world. Each is for one player, whose items count.
#pragma once

#include "arpg/game/world.h"

// The world's flags together with the player's items.
Flags story_flags(const World *world, const Player *player);
void story_set_flags(World *world, Player *player, const Flags *flags);
bool story_allows(const World *world, const Player *player, Requirements requirements);
// The first goal whose condition is met, or NULL.
const Goal *story_goal(const World *world, const Player *player);

// Where a placed goal is now.
Vec story_goal_position(const World *world, const Player *player, const Goal *goal);
// Of the whole party.
int64_t story_score(const World *world);
int story_hits(const World *world);
// The world's flags, with the items of all the players added up.
Flags story_party_flags(const World *world);
int story_secrets_found(const World *world, const Player *player);
void story_apply_effect(World *world, Player *player, const Effect *effect);
// Likewise, and the others get their own items, hearts and words from it too.
void story_apply_to_all(World *world, Player *player, const Effect *effect);
// Takes the entity out for good, with its effect and whatever it drops.
void story_destroy(World *world, Entity *entity, Player *player);
// Brings in and takes out the entities that depend on flags. Every player's items count.
void story_follow_flags(World *world);

// shared_items.c: marks the items without which a player could not go on: keys, gear and finds.
void shared_items_mark(Level *level);

// item.c: things that a player picks up by walking over them.
typedef struct ItemTraits {
    Traits base;
    int item; // or NO_FLAG
} ItemTraits;

extern const Kind ITEM_KIND;

// gates.c: walls that come with their `when`. One that would push an actor into another wall, or
// through it, waits for room, and so do its neighbours.

// Brings in those of world->shutting that have room, and empties the list.
void gates_shut(World *world);
// For an actor that has been put somewhere: opens any gate that leaves it no room.
void gates_make_room(World *world, const Entity *actor);
