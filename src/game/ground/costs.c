// Hazards as costs on the soldiers' grid.
#include "arpg/game/combat/rotor.h"
#include "arpg/game/ground/ground.h"

static const double ROTOR_COST = 20;
static const double ROTOR_MARGIN_UNITS = 0.5;

double ground_cost(const World *world, Vec point) {
    const Surface *surface = ground_at(world, point);
    double cost = surface ? surface->cost : 0;
    ARRAY_EACH (const int, index, &world->rotors) {
        const Entity *rotor = world_peek(world, *index);
        if (entity_is_present(rotor) && entity_traits(rotor)->damage &&
            vec_distance(point, entity_position(rotor)) < rotor_reach(rotor) + ROTOR_MARGIN_UNITS)
            cost += ROTOR_COST;
    }
    return cost;
}

bool ground_is_harmful(const World *world, const Surface *surface) {
    return surface->hurts || (surface->then && ground_surface(world, surface->then)->hurts);
}
