// Rotors: boxes that turn. One stands alone and turns about its own centre, or is a part of a
// soldier and turns about that. One that does damage is a blade; any other is a plate, which stops
// the blows that are aimed through it at its owner.
#pragma once

#include "arpg/game/world.h"

#define MAX_SPIN 360.0 // degrees a second
#define MAX_PART_UNITS 12.0
enum { MAX_PARTS = 12 };

typedef struct RotorTraits {
    Traits base;
    double spin; // degrees a second, counter-clockwise
    // Of a part.
    Vec size;
    double distance, angle;
    int below; // the owner's health at which it comes
} RotorTraits;

extern const Kind ROTOR_KIND;

static inline const RotorTraits *rotor_traits(const Entity *rotor) {
    assert(entity_is_in(rotor, GROUP_ROTOR));
    return (const RotorTraits *)entity_traits(rotor);
}

// The point that it turns about, and how far it reaches from there.
Vec rotor_pivot(const World *world, const Entity *rotor);
static inline double rotor_reach(const Entity *rotor) {
    const Vec half = rotor->body->box.half;
    return vec_length((Vec){rotor_traits(rotor)->distance + half.x, half.y});
}
// How long it is until it can hurt. A part rests while its owner recovers, and a little longer.
double rotor_seconds_at_rest(const World *world, const Entity *rotor);

// For a soldier's turn: brings in those of its parts that are due.
void rotor_bring_parts(World *world, const Entity *owner);
// Whether one of its plates lies between it and the point.
bool rotor_guards(const World *world, const Entity *owner, Vec from);
