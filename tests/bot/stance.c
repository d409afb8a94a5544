#include "stance.h"

#include "arpg/game/combat/gear.h"

Stance stance_after(Wayfinder *finder, Stance stance, Command press) {
    const bool dashes = press.dash && stance.time >= stance.can_dash;
    stance.facing = facing_after(stance.facing, press.dx, press.dy);
    if (dashes || press.dx || press.dy)
        stance.position = wayfinder_walk(finder, stance.position, facing_vector(stance.facing),
                                         dashes ? DASH_UNITS : STRIDE_UNITS, WALLS_ALL);
    if (dashes) {
        stance.safe_until = real_max(stance.safe_until, stance.time + DODGE_SECONDS);
        stance.can_dash = stance.time + DASH_READY_SECONDS;
    }
    if (press.attack)
        stance.can_swing = stance.time + 1.5 * PRESS_SECONDS;
    if (press.bow || press.bomb)
        stance.can_shoot = stance.time + RELOAD_SECONDS;
    stance.time += PRESS_SECONDS;
    return stance;
}

Stance stance_foresee(Wayfinder *finder, const Hands *hands) {
    World *world = finder->world;
    const Player *player = world_player(world, 0);
    const Entity *link = player->entity;
    const Vec forced = link->actor->motion.forced_velocity;
    const double carried = real_max(entity_timer_seconds(world, link, TIMER_KNOCKBACK),
                                    entity_timer_seconds(world, link, TIMER_DASH));
    Stance stance = {.position = wayfinder_walk(finder, entity_position(link),
                                                vec_toward((Vec){0, 0}, forced),
                                                vec_length(forced) * carried, WALLS_ALL),
                     .facing = link->actor->facing,
                     .safe_until = real_max(entity_timer_seconds(world, link, TIMER_INVULNERABLE),
                                            entity_timer_seconds(world, link, TIMER_DODGE)),
                     .can_dash = gear_has_dash(world, player)
                                     ? entity_timer_seconds(world, link, TIMER_DASH_READY)
                                     : HUGE_VAL,
                     .can_shoot = entity_timer_seconds(world, link, TIMER_RELOAD)};
    for (int i = 0; i < PRESSES_IN_FLIGHT; i++)
        stance = stance_after(finder, stance, hands->in_flight[i]);
    return stance;
}
