#include "bot/dodge.h"

#include "bot/stance.h"

static const double MARGIN_UNITS = 0.25;
static const double MARGIN_SECONDS = 0.08;
static const double HORIZON_SECONDS = 2.4; // outlasts a fuse
static const double DASH_COST_UNITS = 1.5; // it is better kept for the next blow
static const double MAX_ESCAPE_UNITS = 3.6;
static const double NEAR_UNITS = 9;
static const arpg_command SPECIAL = {.presses = ARPG_SPECIAL};
static const arpg_command DASH = {.presses = ARPG_DASH};

// Whether the threat passes over the point between those times.
static bool sweeps(const arpg_threat *threat, Vec point, double from, double until) {
    from = real_max(from - MARGIN_SECONDS, threat->start);
    until = real_min(until + MARGIN_SECONDS, threat->end);
    if (from > until)
        return false;
    const Vec offset = vec_sub(point, vec_of(threat->at));
    const Vec velocity = vec_of(threat->velocity);
    const double nearest =
        real_clamp(vec_dot(offset, velocity) / real_max(vec_dot(velocity, velocity), 1e-9),
                   from - threat->start, until - threat->start);
    return vec_distance(offset, vec_scale(velocity, nearest)) <= threat->radius + MARGIN_UNITS;
}

static bool is_safe(const Senses *senses, Stance stance, double from, double until) {
    from = real_max(from, stance.safe_until);
    for (int i = 0; i < senses->threats.count && from <= until; i++)
        if (sweeps(&senses->threats.items[i], stance.position, from, until))
            return false;
    return true;
}

static bool can_stay(const Senses *senses, Stance stance) {
    return is_safe(senses, stance, stance.time, real_max(HORIZON_SECONDS, stance.time));
}

// Moves the stance on by the press, and returns whether the bot comes through it unhurt.
static bool survives(Senses *senses, Stance *stance, arpg_command press) {
    Stance before = *stance;
    *stance = stance_after(senses, before, press);
    before.safe_until = stance->safe_until;
    const double middle = (before.time + stance->time) / 2;
    return is_safe(senses, before, before.time, before.time) &&
           is_safe(senses, *stance, middle, stance->time);
}

static bool can_dash_clear(Senses *senses, Stance stance) {
    return stance.time >= stance.can_dash && survives(senses, &stance, DASH) &&
           can_stay(senses, stance);
}

static int most_strides(const Senses *senses) {
    return int_max(1, (int)lround(MAX_ESCAPE_UNITS / senses->stride));
}

// The shortest walk that way to safety, with a dash at the end if that is quicker.
static double straight_cost(Senses *senses, Stance stance, Vec way) {
    double least = HUGE_VAL;
    for (int strides = 1; strides <= most_strides(senses) && strides * senses->stride < least;
         strides++) {
        const double walked = strides * senses->stride;
        if (!survives(senses, &stance, press_walk(way)))
            break;
        if (can_stay(senses, stance))
            least = walked;
        else if (walked + DASH_COST_UNITS < least && can_dash_clear(senses, stance))
            least = walked + DASH_COST_UNITS;
    }
    return least;
}

// Likewise, with a turn after one of the first strides.
static double bent_cost(Senses *senses, Stance stance, Vec way) {
    double least = HUGE_VAL;
    for (int strides = 1;
         strides <= most_strides(senses) / 2 && survives(senses, &stance, press_walk(way));
         strides++)
        for (int side = -1; side <= 1; side += 2)
            least =
                real_min(least, strides * senses->stride +
                                    straight_cost(senses, stance, vec_scale(vec_perp(way), side)));
    return least;
}

// False if there is no way out.
static bool find_escape(Senses *senses, Stance stance, arpg_command *first) {
    *first = (arpg_command){0};
    if (can_stay(senses, stance))
        return true;
    *first = DASH;
    double least = can_dash_clear(senses, stance) ? DASH_COST_UNITS : HUGE_VAL;
    for (int bends = 0; bends <= 1 && (!bends || isinf(least)); bends++)
        for (int way = 0; way < WAYS; way++) {
            const double cost = (bends ? bent_cost : straight_cost)(senses, stance, way_of(way));
            if (cost < least) {
                least = cost;
                *first = press_walk(way_of(way));
            }
        }
    return !isinf(least);
}

static void note_near_threats(Senses *senses) {
    senses->threats.count = 0;
    for (int i = 0; i < senses->seen->threat_count; i++) {
        arpg_threat wide = senses->seen->threats[i];
        wide.radius += NEAR_UNITS;
        if (sweeps(&wide, senses->stance.position, 0, HORIZON_SECONDS))
            array_push(&senses->threats, senses->seen->threats[i]);
    }
}

// Whether a blow that is about to land can be parried, and leaves nothing else to fear.
static bool can_parry(Senses *senses) {
    Stance after = senses->stance;
    if (!has_special(senses, "parry") || !survives(senses, &after, SPECIAL) ||
        !can_stay(senses, after))
        return false;
    bool is_struck = false;
    ARRAY_EACH (const arpg_threat, threat, &senses->threats) {
        const bool lands = sweeps(threat, after.position, senses->stance.time, after.safe_until);
        const Note *note = threat->body >= 0 && threat->body < senses->chart.notes.count
                               ? &senses->chart.notes.items[threat->body]
                               : NULL;
        if (lands && !(note && note->is_known && note->last.kind == ARPG_KIND_ENEMY))
            return false;
        is_struck |= lands;
    }
    return is_struck;
}

// With no way out yet: it waits for the last moment, and then takes whatever makes it safe longest.
static arpg_command last_resort(Senses *senses, arpg_command wish) {
    Stance after = senses->stance;
    if (survives(senses, &after, (arpg_command){0}))
        return wish;
    if (has_special(senses, "parry") || has_special(senses, "rush") || has_special(senses, "slam"))
        return SPECIAL;
    return senses->stance.time >= senses->stance.can_dash || !can_aim(senses) ? DASH : wish;
}

// For one who is in harm's way already, as in a fire: the walk that is soonest clear of it.
static bool find_way_off(Senses *senses, arpg_command *first) {
    for (int strides = 1; strides <= most_strides(senses); strides++)
        for (int way = 0; way < WAYS; way++) {
            Stance stance = senses->stance;
            for (int i = 0; i < strides; i++)
                stance = stance_after(senses, stance, press_walk(way_of(way)));
            *first = press_walk(way_of(way));
            if (can_stay(senses, stance))
                return true;
        }
    return false;
}

arpg_command dodge_or(Senses *senses, arpg_command wish) {
    note_near_threats(senses);
    if (can_parry(senses))
        return SPECIAL;
    Stance after = senses->stance;
    arpg_command escape;
    // Only a blow, or the way to a big opening, is worth lingering on a mark for.
    if (!press_is_idle(wish) && survives(senses, &after, wish) &&
        (can_stay(senses, after) || ((wish.presses & ARPG_ATTACK || senses->sees_opening) &&
                                     find_escape(senses, after, &escape))))
        return wish;
    if (find_escape(senses, senses->stance, &escape))
        return escape;
    const Stance now = senses->stance;
    if (can_aim(senses) && !is_safe(senses, now, now.time, now.time) &&
        find_way_off(senses, &escape))
        return escape;
    return last_resort(senses, wish);
}
