#include "arpg/game/combat/gear.h"

#include "arpg/game/combat/attack.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/physics.h"

static const double DAZE_RADIUS_UNITS = 5;
enum { MAX_CHAIN = 8 }; // a kill can burst, and a burst can kill

static void strike_round(World *world, Player *player, const Trigger *trigger, Vec at) {
    IntArray near = {0}; // its own, since a hit may query too
    query_area(&world->physics, aabb_around(at, (Vec){DAZE_RADIUS_UNITS, DAZE_RADIUS_UNITS}),
               GROUP_ENEMY, &near);
    ARRAY_EACH (const int, index, &near) {
        Entity *enemy = world_entity(world, *index);
        const double distance = vec_distance(at, entity_position(enemy)) - entity_bulk(enemy);
        if (trigger->daze > 0 && distance <= DAZE_RADIUS_UNITS)
            attack_put_off(world, enemy, TIMER_DAZE, trigger->daze);
        if (distance <= BURST_RADIUS_UNITS && hit_has_line(world, at, enemy, 0))
            hit_deal(world, enemy,
                     (Hit){.damage = trigger->burst,
                           .from = at,
                           .player = player,
                           .ignores_opening = true});
    }
    array_free(&near);
    world_add_spark(world, trigger->burst ? SPARK_BURST : SPARK_SUMMON, at);
}

static void act(World *world, Player *player, const Trigger *trigger, Vec at) {
    story_apply_effect(world, player, &trigger->effect);
    if (trigger->volley == 1)
        bow_shoot(world, player, bow_own_aim(world, player), true);
    for (int i = 0; trigger->volley > 1 && i < trigger->volley; i++)
        bow_loose(world, player, vec_from_degrees(360.0 * i / trigger->volley), true);
    if (trigger->burst || trigger->daze > 0)
        strike_round(world, player, trigger, at);
}

void triggers_fire(World *world, Player *player, FightEvent event, Vec at) {
    if (!player || !player_is_alive(player) || !entity_is_present(player->entity) ||
        !world->rules.fires_triggers || world->outcome != OUTCOME_PLAYING ||
        player->chain == MAX_CHAIN)
        return;
    // Events are counted only for one who has a use for them.
    const int count = player->tally.events[event] % MAX_TALLY + 1;
    player->chain++;
    for (int item = 0; item < world->level->flags.count; item++) {
        const Trigger *trigger = &world->level->flags.items[item].trigger;
        if (!player->inventory.counts[item] || !trigger->every || trigger->event != event)
            continue;
        player->tally.events[event] = int_max(player->tally.events[event] % MAX_TALLY, count);
        if (count % trigger->every == 0)
            act(world, player, trigger, at);
    }
    player->chain--;
}
