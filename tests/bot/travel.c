#include "travel.h"

#include "arpg/game/combat/bomb.h"
#include "arpg/physics/physics.h"

static const double ARRIVED_UNITS = 1.9;
static const double PROBE_UNITS = 0.1;
static const Vec PROBE_HALF = {0.38, 0.42}; // just within Link's own

bool travel_awaits_blast(const Senses *senses) {
    const Entity *link = senses->player->entity;
    for (const Entity *bomb = entity_next_in_stock(senses->world, link, &BOMB_KIND, link); bomb;
         bomb = entity_next_in_stock(senses->world, link, &BOMB_KIND, bomb))
        if (entity_is_present(bomb))
            return true;
    return senses->stance.time < senses->stance.can_shoot;
}

static Vec stride(Senses *senses, Facing facing) {
    return wayfinder_walk(&senses->finder, senses->stance.position, facing_vector(facing),
                          STRIDE_UNITS, WALLS_LASTING);
}

static Facing best_stride(Senses *senses, Vec goal) {
    const Vec from = senses->stance.position;
    Facing best = facing_toward(from, goal);
    if (vec_distance(from, goal) < ARRIVED_UNITS &&
        vec_distance(stride(senses, best), from) > STRIDE_UNITS / 2)
        return best;
    double least = HUGE_VAL;
    for (int i = 0; i < FACINGS; i++) {
        const Vec next = stride(senses, (Facing)i);
        // Keeping straight on saves presses; the crow's distance settles the last few steps.
        const double cost = wayfinder_distance(&senses->finder, next) +
                            0.2 * vec_distance(next, goal) -
                            0.2 * ((Facing)i == senses->stance.facing);
        if (cost < least && vec_distance(next, from) > 0) {
            least = cost;
            best = (Facing)i;
        }
    }
    return best;
}

// Whether one of these walls stops the bot's next stride, which may slide it aside.
static bool faces(Senses *senses, Groups walls) {
    const Stance *stance = &senses->stance;
    const Vec way = facing_vector(stance->facing);
    const Obb ahead = obb_axis_aligned(
        vec_add(stride(senses, stance->facing), vec_scale(way, PROBE_UNITS)), PROBE_HALF);
    return query_box(&senses->world->physics, &ahead, walls, &senses->nearby);
}

bool travel_toward(Senses *senses, Vec goal, double most_units, Command *press) {
    const Stance *stance = &senses->stance;
    if (!wayfinder_plan(&senses->finder, stance->position, goal, most_units))
        return false;
    const Facing way = best_stride(senses, goal);
    *press = press_walk(way);
    if (way == stance->facing && faces(senses, GROUP_CUTTABLE) && stance->time >= stance->can_swing)
        *press = (Command){.attack = true};
    else if (way == stance->facing && faces(senses, GROUP_CRACKED))
        *press = (Command){.bomb = !travel_awaits_blast(senses)};
    return true;
}
