#include "arpg/game/actor.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/gear.h"
#include "game/combat/aim.h"

static const double FAN_DEGREES = 14;

Vec bow_own_aim(const World *world, const Player *player) {
    const Actor *actor = player->entity->actor;
    return aim_at_enemy(world, player_position(player), facing_vector(actor->facing),
                        BOW_RANGE_UNITS, actor_heading(actor));
}

void bow_loose(World *world, const Player *player, Vec direction, Missile missile) {
    Entity *bolt = entity_spare(world, player->entity, &BOLT_KIND);
    const bool is_stone = missile == MISSILE_STONE;
    const Groups targets = GROUP_ENEMY | (world->rules.has_impacts ? GROUP_ROTOR : 0) |
                           (is_stone ? GROUP_CUTTABLE : 0);
    const double range = is_stone ? player_weapon(player, world->level).reach +
                                        2 * perks_of(world->level, player).reach
                                  : BOW_RANGE_UNITS;
    if (bolt)
        bolt_fire(world, bolt,
                  (Shot){player_position(player), direction, range, targets,
                         .ignores_opening = missile == MISSILE_FREE_ARROW, .is_stone = is_stone});
}

void bow_shoot(World *world, const Player *player, Vec aim, Missile missile) {
    bow_loose(world, player, aim, missile);
    for (int i = 0; i < perks_of(world->level, player).fan; i++) {
        const int from_middle = (i / 2 + 1) * (i % 2 ? -1 : 1);
        bow_loose(world, player, vec_rotate(aim, vec_from_degrees(from_middle * FAN_DEGREES)),
                  missile);
    }
}
