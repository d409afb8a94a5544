// The players together: joining and leaving, and losing and retrying as a party. One player alone
// is a party too.
#pragma once

#include "arpg/game/world.h"

// Of the players who are in the world, the one with the lowest number. With none there, player 0.
const Player *party_first(const World *world);
// Those who are standing come before all others, so there is always an answer.
Player *party_nearest(World *world, Vec point);
bool party_is_empty(const World *world);

// Puts the player beside the first. These two do nothing for one who is in, or out, already.
void party_join(World *world, int number);
// The player keeps all, health included, for the next join.
void party_leave(World *world, int number);
// Carries out an effect's `gather`, if there has been one.
void party_gather(World *world);
// The game is lost once there are players in the world, and none of them is alive.
void party_check_loss(World *world);
// All go back to the checkpoint, healed, with the living soldiers at their posts.
void party_retry(World *world);
// For a new world of a level that was edited: takes the old world's time and difficulty, and its
// first player's place and belongings.
void party_carry_over(World *world, const World *old);
