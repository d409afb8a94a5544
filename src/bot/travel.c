#include "bot/travel.h"

static const double ARRIVED_UNITS = 1.9;
static const double PROBE_UNITS = 0.1;
static const Vec PROBE_HALF = {0.38, 0.42}; // just within the player's own

bool travel_awaits_blast(const Senses *senses) {
    EACH_SIGHTING (body, senses->seen)
        if (body->kind == ARPG_KIND_BOMB && body->is & ARPG_IS_FRIENDLY)
            return true;
    return senses->stance.time < senses->stance.can_shoot;
}

static Vec stride(Senses *senses, Vec way) {
    return wayfinder_walk(&senses->finder, senses->stance.position, way, senses->stride,
                          WALLS_LASTING);
}

static bool is_facing(const Senses *senses, Vec way) {
    return vec_dot(way, senses->stance.facing) > 0.9;
}

static Vec best_stride(Senses *senses, Vec goal) {
    const Vec from = senses->stance.position;
    Vec best = way_toward(from, goal);
    if (vec_distance(from, goal) < ARRIVED_UNITS &&
        vec_distance(stride(senses, best), from) > senses->stride / 2)
        return best;
    double least = HUGE_VAL;
    for (int i = 0; i < WAYS; i++) {
        const Vec next = stride(senses, way_of(i));
        // Keeping straight on saves presses; the crow's distance settles the last few steps.
        const double cost = wayfinder_distance(&senses->finder, next) +
                            0.2 * vec_distance(next, goal) -
                            senses->stride / 3 * is_facing(senses, way_of(i));
        if (cost < least && vec_distance(next, from) > 0) {
            least = cost;
            best = way_of(i);
        }
    }
    return best;
}

// Whether such a wall stops the bot's next stride, which may slide it aside.
static bool faces(Senses *senses, Vec way, unsigned qualities) {
    const Obb ahead =
        obb_axis_aligned(vec_add(stride(senses, way), vec_scale(way, PROBE_UNITS)), PROBE_HALF);
    return is_facing(senses, way) && chart_meets(&senses->chart, &ahead, qualities);
}

// A thrust or a stone is thin, so it goes at the nearest thing ahead that can be cut.
static Vec way_to_cut(const Senses *senses, Vec way) {
    const Vec here = senses->stance.position;
    const Vec ahead = vec_add(here, way);
    double least = ARRIVED_UNITS;
    EACH_SIGHTING (body, senses->seen)
        if (body->is & ARPG_IS_CUTTABLE && vec_distance(vec_of(body->at), ahead) < least) {
            least = vec_distance(vec_of(body->at), ahead);
            way = vec_toward(here, vec_of(body->at));
        }
    return way;
}

bool travel_toward(Senses *senses, Vec goal, double most_units, arpg_command *press) {
    const Stance *stance = &senses->stance;
    if (!wayfinder_plan(&senses->finder, stance->position, goal, most_units))
        return false;
    const Vec way = best_stride(senses, goal);
    *press = press_walk(way);
    if (faces(senses, way, ARPG_IS_CUTTABLE) && stance->time >= stance->can_swing)
        *press = can_aim(senses) ? press_aimed(ARPG_ATTACK, way_to_cut(senses, way))
                                 : press_if(true, ARPG_ATTACK);
    else if (senses->chart.has_bombs && faces(senses, way, ARPG_IS_CRACKED))
        *press = press_if(!travel_awaits_blast(senses), ARPG_BOMB);
    return true;
}
