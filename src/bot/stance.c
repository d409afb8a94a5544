#include "bot/stance.h"

// As docs/levels.md gives them.
static const double DASH_UNITS = 3;
static const double DODGE_SECONDS = 0.4;
static const double DASH_READY_SECONDS = 0.9;
static const double RELOAD_SECONDS = 0.45;
static const double EARLY_SECONDS = 0.025; // a swing may be pressed this soon, since it is kept
static const double PARRY_SECONDS = 0.65;
static const double RUSH_UNITS = 4.5;
static const double RUSH_SECONDS = 0.5;
static const double LEAST_RECHARGE_SECONDS = 1;

static Stance after_special(Senses *senses, Stance stance) {
    const char *name = senses->seen->self.special;
    stance.can_special = stance.time + LEAST_RECHARGE_SECONDS;
    if (strcmp(name, "parry") == 0)
        stance.safe_until = real_max(stance.safe_until, stance.time + PARRY_SECONDS);
    if (strcmp(name, "rush") == 0) {
        stance.position =
            wayfinder_walk(&senses->finder, stance.position, stance.facing, RUSH_UNITS, WALLS_ALL);
        stance.safe_until = real_max(stance.safe_until, stance.time + RUSH_SECONDS);
    }
    return stance;
}

// An aimed press turns the player to the nearest of eight ways.
static Vec facing_after(Vec facing, arpg_command press) {
    const int aim = (int)(press.presses / ARPG_AIM(0));
    if (aim)
        return vec_from_degrees(45 * round((aim - 1) / 45.0));
    return press.dx || press.dy ? (Vec){press.dx, press.dy} : facing;
}

static Stance hold(Senses *senses, Stance stance, arpg_command press, double seconds) {
    const bool dashes = press.presses & ARPG_DASH && stance.time >= stance.can_dash;
    const bool walks = press.dx || press.dy;
    stance.facing = facing_after(stance.facing, press);
    if (press.presses & ARPG_SPECIAL && stance.time >= stance.can_special)
        stance = after_special(senses, stance);
    if (dashes || walks)
        stance.position =
            wayfinder_walk(&senses->finder, stance.position, stance.facing,
                           dashes ? DASH_UNITS : senses->seen->self.speed * seconds, WALLS_ALL);
    if (dashes) {
        stance.safe_until = real_max(stance.safe_until, stance.time + DODGE_SECONDS);
        stance.can_dash = stance.time + DASH_READY_SECONDS;
    }
    if (press.presses & ARPG_ATTACK)
        stance.can_swing = stance.time + senses->seen->self.swing_every - EARLY_SECONDS;
    if (press.presses & (ARPG_BOW | ARPG_BOMB))
        stance.can_shoot = stance.time + RELOAD_SECONDS;
    stance.time += seconds;
    return stance;
}

Stance stance_after(Senses *senses, Stance stance, arpg_command press) {
    return hold(senses, stance, press, senses->press_seconds);
}

Stance stance_foresee(Senses *senses) {
    const arpg_observation *seen = senses->seen;
    const arpg_self *self = &seen->self;
    const Vec velocity = vec_of(self->velocity);
    Stance stance = {.position = wayfinder_walk(
                         &senses->finder, vec_of(self->at), vec_toward((Vec){0, 0}, velocity),
                         vec_length(velocity) * self->carried_for, WALLS_ALL),
                     .facing = vec_of(self->facing),
                     .safe_until = self->safe_for,
                     .can_swing = self->sword_in - 0.1,
                     .can_dash = self->dash_in < 0 ? HUGE_VAL : self->dash_in,
                     .can_shoot = self->reload_in,
                     .can_special = self->special_in < 0 ? HUGE_VAL : self->special_in};
    ARRAY_EACH (const Sent, sent, &senses->sent) {
        const int64_t gone = seen->tick > sent->from_tick ? seen->tick - sent->from_tick : 0;
        arpg_command press = sent->press;
        press.presses = gone ? 0 : press.presses;
        stance.time = (double)(sent->from_tick + gone - seen->tick) / seen->tick_rate;
        stance =
            hold(senses, stance, press, (double)(senses->press_ticks - gone) / seen->tick_rate);
    }
    return stance;
}
