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
int64_t story_score(const World *world, const Player *player);
int story_secrets_found(const World *world, const Player *player);
void story_apply_effect(World *world, Player *player, const Effect *effect);
// Takes the entity out for good, with its effect and whatever it drops.
void story_destroy(World *world, Entity *entity, Player *player);
// Brings in and takes out the entities that depend on flags. Every player's items count.
void story_follow_flags(World *world);
