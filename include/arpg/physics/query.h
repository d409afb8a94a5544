// Questions about the enabled bodies that are in any of the `wanted` groups. Each answer is a list
// of indexes. The caller lends that list, so asking changes nothing.
#pragma once

#include "arpg/physics/physics.h"

// The broad phase alone: those whose bounding boxes meet `area`, by index.
void query_area(const Physics *physics, Aabb area, Groups wanted, IntArray *found);
// Those that overlap `box`, by index. Returns whether there are any.
bool query_box(const Physics *physics, const Obb *box, Groups wanted, IntArray *found);
// Those on the segment, nearest first and then by index. Returns the first, or NO_BODY.
int query_ray(const Physics *physics, Vec from, Vec to, Groups wanted, IntArray *hits);
