#include "arpg/game/actors/link.h"

#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/story/dialog.h"
#include "arpg/physics/contacts.h"
#include "arpg/physics/movement.h"
#include "arpg/physics/query.h"

static const double WALK_SPEED = 4;
static const double SAFE_SECONDS = 1.2;

static bool is_npc(const Body *body) {
    return body->kind == BODY_NPC;
}

int link_listener(const World *world, Facing facing, IntArray *scratch) {
    const Body *link = world_peek(world, world->link);
    if (link->actor->frozen || world->outcome != OUTCOME_PLAYING)
        return NO_BODY;
    const Vec from = body_position(link);
    return query_ray(world, from, vec_add(from, vec_scale(facing_vector(facing), TALK_RANGE_UNITS)),
                     is_npc, scratch);
}

void link_obey(World *world, const Command *command) {
    Body *link = world_body(world, world->link);
    movement_steer(link->actor, command->dx, command->dy);
    if (command->attack && !link->actor->frozen &&
        requirements_met(body_traits(link)->armed, &world->flags))
        sword_swing(world);
    const int npc =
        command->interact ? link_listener(world, link->actor->facing, &world->nearby) : NO_BODY;
    if (npc != NO_BODY)
        dialog_run(world, npc, command);
}

void link_hurt(World *world, int damage, Vec from) {
    Body *link = world_body(world, world->link);
    Actor *actor = link->actor;
    if (!damage || !world->hearts || world->outcome != OUTCOME_PLAYING || actor->frozen ||
        timers_find(&actor->timers, TIMER_INVULNERABLE))
        return;
    actor->health = int_max(0, actor->health - damage);
    journal_spark(&world->journal, world->step, SPARK_HIT, body_position(link));
    movement_knock_back(world, link, from);
    world_set_timer(world, link, TIMER_INVULNERABLE, SAFE_SECONDS);
    if (!actor->health)
        world->outcome = OUTCOME_LOST;
}

void link_arrive(World *world, Vec position) {
    Body *link = world_body(world, world->link);
    const bool was_frozen = link->actor->frozen;
    world_move_body(world, link, position);
    link->actor->frozen = true; // so that triggers ignore this detection
    collision_detect(world, link);
    link->actor->frozen = was_frozen;
    ARRAY_EACH (const Contact, contact, &link->actor->contacts)
        if (world_peek(world, contact->other)->kind == BODY_PORTAL)
            world_body(world, contact->other)->actor->disarmed = true;
}

void link_retry(World *world) {
    Body *link = world_body(world, world->link);
    world->outcome = OUTCOME_PLAYING;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        Body *body = world_body(world, *index);
        if (body->kind == BODY_SOLDIER && !body->spent)
            soldier_return_to_post(world, body);
        if (body->kind == BODY_BOLT)
            world_set_present(world, body, false);
    }
    world_set_present(world, world_body(world, world->sword), false);
    link->actor->health = world->hearts;
    link->actor->velocity = link->actor->shove = (Vec){0, 0};
    link->actor->timers.count = 0;
    world_set_timer(world, link, TIMER_INVULNERABLE, SAFE_SECONDS);
    world_apply_effect(world, &world->level->on_retry);
    world_follow_flags(world);
    link_arrive(world, world->checkpoint);
}

int link_sword_damage(const World *world) {
    int damage = 1;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (world->flags.counts[flag])
            damage += world->level->flags.items[flag].damage;
    return damage;
}

double link_light(const World *world) {
    double light = body_traits(world_peek(world, world->link))->light;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (world->flags.counts[flag])
            light = real_max(light, world->level->flags.items[flag].light);
    return light;
}

static void start(World *world, Body *self) {
    self->actor->speed_limit = WALK_SPEED;
    self->actor->health = world->hearts = body_traits(self)->health;
    world->checkpoint = body_position(self);
}

const BodyRules LINK_RULES = {
    .name = "link",
    .solidity = SOLID_DYNAMIC,
    .sprite = {1, 1.5},
    .collider = {0.8, 0.9},
    .defaults = {NO_FLAGS, .look = LOOK_PLAYER, .light = 2.5},
    .start = start,
    .update = movement_advance,
};
