// The players together: joining and leaving, being away, helping each other up, and losing and
// retrying as a party. One player alone is a party too.
#pragma once

#include "arpg/game/world.h"

// Longer than any attack takes to land, so that going away dodges nothing.
#define SHELTER_SECONDS 3.0
#define HELP_SECONDS 3.0
#define HELP_UNITS 2.0

// Of the players who are in the world, the one with the lowest number. With none there, player 0.
const Player *party_first(const World *world);
// Those who are standing come before all others, so there is always an answer.
Player *party_nearest(World *world, Vec point);
// The one whose fall or win ended the game; or else the first.
const Player *party_last(const World *world);
bool party_is_empty(const World *world);
// Whether that player is in the world.
bool party_has(const World *world, int number);
// How many have ever joined.
int party_size(const World *world);
// How many are in the world and not sheltered, standing or fallen.
int party_count_in_play(const World *world);
// Whether anybody else in the world is alive.
bool party_has_other_survivor(const World *world, int number);

// The game is lost once there are players in the world, and none of them is alive.
void party_check_loss(World *world);
// All go back to the checkpoint, healed, with the living soldiers at their posts.
void party_retry(World *world);
// For a new world of a level that was edited: takes the old world's time and difficulty, and its
// first player's place and belongings.
void party_carry_over(World *world, const World *old);

// joining.c

// Puts the player beside the first. `hero` counts from 1 among the Link's `heroes`, and matters
// only the first time. These two do nothing for one who is in, or out, already.
void party_join(World *world, int number, int hero);
// The player keeps all, health included, for the next join.
void party_leave(World *world, int number);
// Carries out an effect's `gather`, if there has been one.
void party_gather(World *world);

// rescue.c

// One who is away is sheltered where they stand, after SHELTER_SECONDS.
void party_set_away(World *world, int number, bool is_away);
// At the end of a step: who has fallen, who is sheltered, and who has been helped up.
void party_settle(World *world);
// Whether the player has fallen, and all who could help have long been away.
bool party_may_give_up(const World *world, int number);
