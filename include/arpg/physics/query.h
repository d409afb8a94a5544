// Questions about the world. Each goes through the quadtree, then tests the true boxes.
// The caller lends the list that is worked in, so asking changes nothing.
#pragma once

#include "arpg/game/world.h"

typedef bool BodyFilter(const Body *body);

// Replaces `found` with the bodies that overlap `box`, by index.
void query_box(const World *world, const Obb *box, IntArray *found);
// Whether no static overlaps `box`.
bool query_is_empty(const World *world, const Obb *box, IntArray *scratch);
// Replaces `hits` with the bodies on the segment that `wanted` accepts (NULL accepts all), nearest
// first and then by index. Returns the first, or NO_BODY.
int query_ray(const World *world, Vec from, Vec to, BodyFilter *wanted, IntArray *hits);

bool body_is_static(const Body *body);
bool body_blocks_sight(const Body *body);
