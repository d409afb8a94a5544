#include "arpg/game/combat/gear.h"

#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/query.h"

static const double DASH_SECONDS = 0.2;
static const double AIM_EDGE = 0.7; // the cosine of 45 degrees, so four facings cover every way
enum { ARROWS_IN_STOCK = 2, BOMBS_IN_STOCK = 5 }; // enough for one after each reload

Stock gear_stock(const Gear *gear) {
    return (Stock){.bolts = gear->arrows == NO_FLAG ? 0 : ARROWS_IN_STOCK,
                   .bombs = gear->bombs == NO_FLAG ? 0 : BOMBS_IN_STOCK};
}

bool gear_has_dash(const World *world, const Player *player) {
    return world_is_format_2(world) && story_allows(world, player, gear_of(player)->dash);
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

const Entity *gear_bow_target(const World *world, Vec from, Facing facing) {
    IntArray near = {0};
    IntArray walls = {0};
    const Entity *nearest = NULL;
    double least = BOW_RANGE_UNITS;
    query_area(&world->physics, aabb_around(from, (Vec){least, least}), GROUP_ENEMY, &near);
    ARRAY_EACH (const int, index, &near) {
        const Vec to = entity_position(world_peek(world, *index));
        if (vec_distance(from, to) < least &&
            vec_dot(vec_toward(from, to), facing_vector(facing)) > AIM_EDGE &&
            query_ray(&world->physics, from, to, GROUP_OPAQUE, &walls) == NO_BODY) {
            nearest = world_peek(world, *index);
            least = vec_distance(from, to);
        }
    }
    array_free(&near);
    array_free(&walls);
    return nearest;
}

// The way that he walks, or else faces.
static Vec heading(const Actor *actor) {
    const Vec walk = {actor->motion.dx, actor->motion.dy};
    return walk.x != 0 || walk.y != 0 ? vec_toward((Vec){0, 0}, walk)
                                      : facing_vector(actor->facing);
}

static void dash(const World *world, Entity *self) {
    timers_cancel(&self->actor->timers, TIMER_KNOCKBACK);
    self->actor->motion.forced_velocity =
        vec_scale(heading(self->actor), DASH_UNITS / DASH_SECONDS);
    entity_set_timer(world, self, TIMER_DASH, DASH_SECONDS);
    entity_set_timer(world, self, TIMER_DODGE, DODGE_SECONDS);
    entity_set_timer(world, self, TIMER_DASH_READY, DASH_READY_SECONDS);
}

// Uses up one of the ammunition, and returns the entity to send; or NULL if he cannot now.
static Entity *load(World *world, Player *player, const Kind *kind, int left, int flag) {
    Entity *spare = entity_spare(world, player->entity, kind);
    if (!left)
        journal_say(&player->journal, world->step,
                    kind == &BOLT_KIND ? "You are out of arrows." : "You are out of bombs.");
    if (left <= 0 || !spare || entity_has_timer(player->entity, TIMER_RELOAD))
        return NULL;
    const Requirement one = {.flag = flag, .count = 1};
    story_apply_effect(world, player, &(Effect){.take = {&one, 1}});
    entity_set_timer(world, player->entity, TIMER_RELOAD, RELOAD_SECONDS);
    return spare;
}

static void shoot(World *world, Player *player) {
    Entity *arrow =
        load(world, player, &BOLT_KIND, gear_arrows(world, player), gear_of(player)->arrows);
    if (!arrow)
        return;
    const Actor *actor = player->entity->actor;
    const Vec from = player_position(player);
    const Entity *target = gear_bow_target(world, from, actor->facing);
    const Vec direction = target ? vec_toward(from, entity_position(target)) : heading(actor);
    bolt_fire(world, arrow, (Shot){from, direction, BOW_RANGE_UNITS, GROUP_ENEMY});
}

static void drop_bomb(World *world, Player *player) {
    Entity *bomb =
        load(world, player, &BOMB_KIND, gear_bombs(world, player), gear_of(player)->bombs);
    const Vec from = player_position(player);
    if (bomb)
        bomb_throw(world, bomb, from, vec_add(from, facing_vector(player->entity->actor->facing)));
}

void gear_use(World *world, Player *player, const Command *command) {
    if (command->dash && gear_has_dash(world, player) &&
        !entity_has_timer(player->entity, TIMER_DASH_READY))
        dash(world, player->entity);
    if (command->bow)
        shoot(world, player);
    if (command->bomb)
        drop_bomb(world, player);
}
