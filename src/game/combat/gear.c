#include "arpg/game/combat/gear.h"

#include "arpg/game/actor.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/story/story.h"
#include "game/combat/aim.h"
#include "game/combat/noise.h"

static const double DASH_SECONDS = 0.2;
static const double QUICK_DASH_READY_SECONDS = 0.6;
static const double LEAST_RECHARGE_SECONDS = 1;
enum { ARROWS_IN_STOCK = 2, BOMBS_IN_STOCK = 5 }; // enough for one after each reload

Stock gear_stock(const Gear *gear, const Level *level) {
    const int arrows = gear->arrows == NO_FLAG ? 0 : ARROWS_IN_STOCK;
    return (Stock){.bolts = perks_need_many_arrows(level) ? 2 * MAX_VOLLEY : arrows,
                   .bombs = gear->bombs == NO_FLAG ? 0 : BOMBS_IN_STOCK};
}

bool gear_has_dash(const World *world, const Player *player) {
    return world->rules.has_dash && story_allows(world, player, gear_of(player)->dash);
}

double gear_recharge(const World *world, const Player *player) {
    const Weapon weapon = player_weapon(player, world->level);
    return weapon.special ? real_max(LEAST_RECHARGE_SECONDS,
                                     weapon.recharge - perks_of(world->level, player).haste)
                          : 0;
}

static int ammunition(const World *world, const Player *player, Requirements weapon, int flag) {
    return flag != NO_FLAG && story_allows(world, player, weapon)
               ? story_flags(world, player).counts[flag]
               : NO_WEAPON;
}

int gear_arrows(const World *world, const Player *player) {
    return ammunition(world, player, gear_of(player)->bow, gear_of(player)->arrows);
}

int gear_bombs(const World *world, const Player *player) {
    return ammunition(world, player, gear_of(player)->bomb_bag, gear_of(player)->bombs);
}

static void dash(World *world, Player *player, Aim aim) {
    Entity *self = player->entity;
    timers_cancel(&self->actor->timers, TIMER_KNOCKBACK);
    self->actor->motion.forced_velocity =
        vec_scale(aimed_or(aim, actor_heading(self->actor)), DASH_UNITS / DASH_SECONDS);
    entity_set_timer(world, self, TIMER_DASH, DASH_SECONDS);
    entity_set_timer(world, self, TIMER_DODGE, DODGE_SECONDS);
    entity_set_timer(world, self, TIMER_DASH_READY,
                     perks_of(world->level, player).quick_dash ? QUICK_DASH_READY_SECONDS
                                                               : DASH_READY_SECONDS);
    noise_by_player(world, player, player_position(player), DASH_NOISE_UNITS);
    triggers_fire(world, player, ON_DASH, player_position(player));
}

// Uses up one of the ammunition, and returns the entity to send; or NULL if none can be sent now.
static Entity *load(World *world, Player *player, const Kind *kind, int left, int flag) {
    Entity *spare = entity_spare(world, player->entity, kind);
    if (!left)
        journal_report(&player->journal, world->step,
                       kind == &BOLT_KIND ? MESSAGE_NO_ARROWS : MESSAGE_NO_BOMBS);
    if (left <= 0 || !spare || entity_has_timer(player->entity, TIMER_RELOAD))
        return NULL;
    const Requirement one = {.flag = flag, .count = 1};
    story_apply_effect(world, player, &(Effect){.take = {&one, 1}});
    entity_set_timer(world, player->entity, TIMER_RELOAD, RELOAD_SECONDS);
    return spare;
}

static void drop_bomb(World *world, Player *player, Aim aim) {
    Entity *bomb =
        load(world, player, &BOMB_KIND, gear_bombs(world, player), gear_of(player)->bombs);
    const Vec from = player_position(player);
    if (bomb)
        bomb_throw(world, bomb, from,
                   vec_add(from, aimed_or(aim, facing_vector(player->entity->actor->facing))));
}

void gear_use(World *world, Player *player, const Command *command) {
    if (command->dash && gear_has_dash(world, player) &&
        !entity_has_timer(player->entity, TIMER_DASH_READY))
        dash(world, player, command->aim);
    if (command->bow &&
        load(world, player, &BOLT_KIND, gear_arrows(world, player), gear_of(player)->arrows))
        bow_shoot(world, player, aimed_or(command->aim, bow_own_aim(world, player)), MISSILE_ARROW);
    if (command->bomb)
        drop_bomb(world, player, command->aim);
    if (command->special && gear_recharge(world, player) > 0 &&
        !entity_has_timer(player->entity, TIMER_SPECIAL)) {
        entity_set_timer(world, player->entity, TIMER_SPECIAL, gear_recharge(world, player));
        triggers_fire(world, player, ON_SPECIAL, player_position(player));
    }
}
