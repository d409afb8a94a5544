// What the players see, and have seen. Each sees what any of them does. No rule depends on it.
//
// With fog, that is the lit ground in the player's field of view. Without, it is all that is near.
#pragma once

#include "arpg/game/world.h"
#include "arpg/physics/field_of_view.h"

#define SIGHT_UNITS 20.0

// Adds what the player sees to every player's journal. Call it after each tick.
void fog_look_around(World *world, Player *player);
// Where the player last looked round from. It follows the player in steps, so that the work is done
// only a few times a second, and shadows move no more often.
Vec fog_eye(const Player *player);
// A player's field of view from there.
void fog_cast(FieldOfView *view, const World *world, Vec eye, IntArray *scratch);
// Replaces `dark` with the indexes of the dark scenery in the area.
void fog_find_darkness(const Level *level, Aabb area, IntArray *dark);
// Whether the point is outside all of `dark`, or one of the lamps shines on it.
bool fog_is_lit(const World *world, const IntArray *dark, const LampArray *lamps, Vec point,
                IntArray *scratch);
// These two leave darkness aside. They go by the ray that a soldier looks along, so whoever can see
// the player is seen. The others who are in the world lend the player their eyes.
bool fog_sees_point(const World *world, const Player *player, Vec point, IntArray *scratch);
bool fog_sees_entity(const World *world, const Player *player, const Entity *entity,
                     IntArray *scratch);
