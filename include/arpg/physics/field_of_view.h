// A field of view, by ray casting: what can be seen from a point, or lit by a lamp there.
//
// Rays go out to evenly spaced points on a square round the eye, and each notes the first wall that
// it meets. Any point then lies between two rays, so only their two walls can hide it. Testing
// those exactly gives a rotated wall a true shadow, however few the rays are.
#pragma once

#include "arpg/physics/physics.h"

enum { MAX_VIEW_RAYS = 512 };

typedef struct ViewRay {
    double depth;    // how far it gets along its longer axis
    const Obb *wall; // that stops it, or NULL
} ViewRay;

// It holds until a wall comes or goes.
typedef struct FieldOfView {
    Vec eye;
    double range;
    int ray_count;
    ViewRay rays[MAX_VIEW_RAYS]; // clockwise on the screen, from the top-left corner
} FieldOfView;

// A wall that the eye is inside, such as a torch, hides nothing.
void field_of_view_cast(FieldOfView *view, const Physics *physics, Vec eye, double range,
                        Groups opaque, IntArray *scratch);
// Whether the point is in range, with no wall before it or round it.
bool field_of_view_holds(const FieldOfView *view, Vec point);
// At its wall, or at the end of the range.
Vec field_of_view_ray_end(const FieldOfView *view, int ray);
// Holds all that is in view.
Aabb field_of_view_bounds(const FieldOfView *view);
