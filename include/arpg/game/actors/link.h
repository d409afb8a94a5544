// Link: the kind of entity that a player steers. Its state is the Player.
#pragma once

#include "arpg/game/world.h"

#define WALK_SPEED 4.0
#define TALK_RANGE_UNITS 1.0
#define TALK_NEAR_UNITS 2.4   // from centre to centre, in format 2
#define LINK_SLIDE_UNITS 0.55 // over half the player's height, so a wall a row away is no bar

extern const Kind LINK_KIND;

// The first part of a tick: directions, then attack, gear, and interact.
void link_obey(World *world, Player *player, const Command *command);
// The way that the player would face after that command.
Facing link_facing_after(const World *world, const Player *player, const Command *command);
// For a player who has just come into play: no blow lands whose warning has begun already.
void link_protect_on_arrival(World *world, const Player *player);
// The NPC that `interact` would reach, were the player to face that way; or NULL.
const Entity *link_listener(const World *world, const Player *player, Facing facing,
                            IntArray *scratch);
// Works out whether the player has fallen or is sheltered, and so whether the body touches
// anything.
void link_settle(const World *world, Player *player);
