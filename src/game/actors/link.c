#include "arpg/game/actors/link.h"

#include "arpg/game/actor.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/combat/sword.h"
#include "arpg/game/party.h"
#include "arpg/game/story/dialog.h"
#include "arpg/game/story/story.h"
#include "arpg/physics/physics.h"
#include "game/combat/aim.h"
#include "game/presses.h"

static const double TALK_BEHIND_UNITS = 0.5; // that is still drawn beside the player
static const double INVULNERABLE_SECONDS = 1.2;
static const double PARRY_STUN_SECONDS = 1.8;

enum { MAX_HEROES = 16 };

static const LinkTraits DEFAULTS = {
    .base = {TRAITS_WITH_LOOK(LOOK_PLAYER), .appearance.light = 2.5},
    .gear = {.arrows = NO_FLAG, .bombs = NO_FLAG}};
static const Field FIELDS[] = {
    HEALTH_FIELD,
    {"armed", FIELD_CONDITION, "Link can swing only while this holds.", .high = MAX_REQUIREMENTS,
     STORED_IN(LinkTraits, gear.sword)},
    {"dash", FIELD_CONDITION, "Link can dash only while this holds.", .high = MAX_REQUIREMENTS,
     .format = 2, STORED_IN(LinkTraits, gear.dash)},
    {"bow", FIELD_CONDITION, "Link can shoot only while this holds.", .high = MAX_REQUIREMENTS,
     .format = 2, STORED_IN(LinkTraits, gear.bow)},
    {"arrows", FIELD_FLAG, "The flag that counts Link's arrows. Without it there is no bow.",
     .high = MAX_NAME_BYTES, .format = 2, STORED_IN(LinkTraits, gear.arrows)},
    {"bombBag", FIELD_CONDITION, "Link can bomb only while this holds.", .high = MAX_REQUIREMENTS,
     .format = 2, STORED_IN(LinkTraits, gear.bomb_bag)},
    {"bombs", FIELD_FLAG, "The flag that counts Link's bombs. Without it there are none.",
     .high = MAX_NAME_BYTES, .format = 2, STORED_IN(LinkTraits, gear.bombs)},
    {"carries", FIELD_FLAGS, "The items that each player starts with.", .high = MAX_REQUIREMENTS,
     .format = 3, STORED_IN(LinkTraits, gear.carried)},
    {"heroes", FIELD_LIST, "What a player who joins may choose to be: an effect for each.",
     .high = MAX_HEROES, .format = 3, .item = &EFFECT_FIELD, STORED_IN(LinkTraits, heroes)},
    {0},
};

// The nearest that is in sight and not behind the player.
static const Entity *nearest_listener(const World *world, Vec from, Facing facing,
                                      IntArray *scratch) {
    const Entity *nearest = NULL;
    double least = TALK_NEAR_UNITS;
    IntArray walls = {0};
    query_area(&world->physics, aabb_around(from, (Vec){least, least}), GROUP_NPC, scratch);
    ARRAY_EACH (const int, index, scratch) {
        const Vec to = entity_position(world_peek(world, *index));
        if (vec_distance(from, to) < least &&
            vec_dot(vec_sub(to, from), facing_vector(facing)) > -TALK_BEHIND_UNITS &&
            query_ray(&world->physics, from, to, GROUP_OPAQUE, &walls) == NO_BODY) {
            nearest = world_peek(world, *index);
            least = vec_distance(from, to);
        }
    }
    array_free(&walls);
    return nearest;
}

const Entity *link_listener(const World *world, const Player *player, Facing facing,
                            IntArray *scratch) {
    if (player->entity->actor->frozen || player->has_fallen || !entity_is_present(player->entity) ||
        world->outcome != OUTCOME_PLAYING)
        return NULL;
    const Vec from = player_position(player);
    if (world->rules.talks_to_nearest)
        return nearest_listener(world, from, facing, scratch);
    const Vec to = vec_add(from, vec_scale(facing_vector(facing), TALK_RANGE_UNITS));
    const int npc = query_ray(&world->physics, from, to, GROUP_NPC, scratch);
    return npc == NO_BODY ? NULL : world_peek(world, npc);
}

Facing link_facing_after(const World *world, const Player *player, const Command *command) {
    const Facing facing = player->entity->actor->facing;
    if (command->aim.is_given)
        return facing_nearest(vec_from_degrees(command->aim.degrees), world_last_facing(world));
    if (player->holds_aim && entity_is_present(player->sword))
        return facing;
    if (command->dx && command->dy && world->rules.has_eight_ways)
        return facing_nearest((Vec){command->dx, command->dy}, FACING_DOWN_RIGHT);
    return facing_after(facing, command->dx, command->dy);
}

static void swing(World *world, Player *player, Aim aim) {
    const bool was_swinging = entity_is_present(player->sword);
    const Weapon weapon = player_weapon(player, world->level);
    if (entity_has_timer(player->entity, TIMER_SWING))
        return;
    if (weapon.style == WEAPON_SLING)
        bow_shoot(world, player, aimed_or(aim, bow_own_aim(world, player)), MISSILE_STONE);
    else
        sword_swing(world, player->sword, aim, false);
    if (weapon.seconds > SWING_SECONDS || weapon.style == WEAPON_SLING)
        entity_set_timer(world, player->entity, TIMER_SWING, weapon.seconds);
    player->holds_aim |= aim.is_given;
    if (!was_swinging)
        triggers_fire(world, player, ON_SWING, player_position(player));
}

void link_obey(World *world, Player *player, const Command *command) {
    Actor *actor = player->entity->actor;
    const Command due =
        world->rules.keeps_early_presses ? presses_due(world, player, command) : *command;
    const Facing facing = link_facing_after(world, player, &due);
    actor_steer(actor, due.dx, due.dy);
    actor->facing = facing;
    player->holds_aim &= entity_is_present(player->sword);
    if (due.attack && !actor->frozen && story_allows(world, player, gear_of(player)->sword))
        swing(world, player, due.aim);
    if (!actor->frozen)
        gear_use(world, player, &due);
    const Entity *npc =
        due.interact ? link_listener(world, player, actor->facing, &world->physics.nearby) : NULL;
    if (npc)
        dialog_run(npc_dialog(npc), world, player, &due);
}

// How long it is until what the entity has begun can no longer hurt a player at `point`.
static double seconds_of_danger(World *world, const Entity *entity, Vec point) {
    if (soldier_of(entity))
        return attack_seconds_of_danger(world, &soldier_of(entity)->attacker, point);
    if (entity_is_in(entity, GROUP_BOMB | GROUP_CRATE))
        return entity_timer_seconds(world, entity, TIMER_FUSE);
    return hit_dealer(world, entity) ? 0 : entity_timer_seconds(world, entity, TIMER_FLIGHT);
}

void link_protect_on_arrival(World *world, const Player *player) {
    if (!world->rules.protects_arrivals)
        return;
    const Vec at = player_position(player);
    double seconds = 0;
    query_area(&world->physics, aabb_around(at, (Vec){MAX_THREAT_UNITS, MAX_THREAT_UNITS}),
               GROUP_ENEMY | GROUP_PROJECTILE | GROUP_BOMB | GROUP_CRATE, &world->physics.nested);
    ARRAY_EACH (const int, index, &world->physics.nested)
        seconds = real_max(seconds, seconds_of_danger(world, world_peek(world, *index), at));
    if (seconds > entity_timer_seconds(world, player->entity, TIMER_INVULNERABLE))
        entity_set_timer(world, player->entity, TIMER_INVULNERABLE,
                         seconds + 2 * world->physics.dt);
}

static void touch_only_if_standing(Player *player) {
    player->has_fallen = !player_is_alive(player);
    player->entity->body->filter.mask =
        player->has_fallen || player->is_sheltered ? 0 : LINK_KIND.filter.mask;
}

void link_settle(const World *world, Player *player) {
    player->is_sheltered = player->shelter_step && world->step >= player->shelter_step;
    touch_only_if_standing(player);
}

static void start(World *world, Entity *self) {
    Player *player = self->state;
    player->sword = world_entity(world, self->spec->weapon);
    player->hearts = entity_traits(self)->health;
    player->journal =
        journal_new(world->level->bounds, world->level->has_fog, world_arena(world, self->index));
    assert(player->sword->kind == &SWORD_KIND);
    *(Sword *)player->sword->state = (Sword){.owner = player};
    self->actor->motion.speed_limit = WALK_SPEED;
    flags_apply(&player->inventory, &(Effect){.give = gear_of(player)->carried});
    world->flags_changed |= gear_of(player)->carried.count > 0;
}

static Stock stock(const Traits *traits, const Level *level) {
    return gear_stock(&((const LinkTraits *)traits)->gear, level);
}

static void update(World *world, Entity *self) {
    if (!player_is_standing(player_of(self)))
        return;
    self->actor->motion.limits_length = world->rules.has_eight_ways;
    if (world->rules.has_impacts)
        self->actor->motion.speed_limit =
            WALK_SPEED + perks_of(world->level, player_of(self)).speed;
    actor_move(world, self);
    if (world->rules.slides_round_corners && !self->actor->frozen)
        actor_slide_round_corner(world, self, LINK_SLIDE_UNITS);
}

static Wound wound_of(const World *world, const Hit *hit, int damage) {
    const Soldier *soldier = hit->weapon ? soldier_of(hit->weapon) : NULL;
    return (Wound){world->step, damage, hit->weapon ? hit->weapon->index : NO_BODY,
                   soldier ? (int)attack_current(&soldier->attacker)->style : 0, hit->surface};
}

// It stuns the enemy whose blow it stops, however big or wary that is.
static void parry(World *world, Player *player, const Hit *hit) {
    const Vec at = player_position(player);
    world_add_spark(world, SPARK_CRITICAL, at);
    entity_set_timer(world, player->entity, TIMER_DODGE, DODGE_SECONDS);
    if (hit->weapon && soldier_of(hit->weapon))
        entity_set_timer(world, world_entity(world, hit->weapon->index), TIMER_STUN,
                         PARRY_STUN_SECONDS);
    triggers_fire(world, player, ON_PARRY, at);
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    Player *player = self->state;
    if (!player->hearts || !player_is_alive(player) || player->is_sheltered ||
        world->outcome != OUTCOME_PLAYING)
        return;
    if (entity_has_timer(self, TIMER_GUARD) && hit->cause == HIT_BY_WEAPON) {
        parry(world, player, hit);
        return;
    }
    const DifficultyRules *rules = world_difficulty(world);
    const int damage = hit->damage * rules->damage + perks_of(world->level, player).frailty;
    world_add_spark(world, SPARK_HIT, entity_position(self));
    hit_knock_back(world, self, hit);
    entity_set_timer(world, self, TIMER_INVULNERABLE, INVULNERABLE_SECONDS * rules->safety);
    const bool dies = !hit_wound(self, &(Hit){.damage = damage});
    journal_add_wound(&player->journal, wound_of(world, hit, damage));
    party_check_loss(world);
    if (world->rules.keeps_tally && player->tally.hits < MAX_TALLY) {
        player->tally.hits++;
        player->tally.deaths += dies && player->tally.deaths < MAX_TALLY;
    }
    if (dies && world->level->one_life) {
        player->tally.ended_step = world->step;
        player->tally.killer = hit->weapon ? hit->weapon->index + 1 : 0;
    }
    triggers_fire(world, player, ON_HURT, entity_position(self));
}

static void on_weapon_event(World *world, Entity *self, FightEvent event, Vec at) {
    triggers_fire(world, player_of(self), event, at);
}

static void transfer_tally(NamedFields fields, const World *world, Tally *tally) {
    static const char *const EVENTS[FIGHT_EVENT_COUNT] = {
        "swings", "dashes",  "openings", "kills",   "hurts", "specials",
        "blows",  "impacts", "sneaks",   "parries", "banks", "blasts"};
    tally->hits = named_int(fields, "hits", tally->hits, 0, 0, MAX_TALLY);
    tally->deaths = named_int(fields, "deaths", tally->deaths, 0, 0, MAX_TALLY);
    tally->ended_step = named_long(fields, "ended", tally->ended_step, 0, 0, world->step);
    tally->killer = named_int(fields, "killer", tally->killer, 0, 0, world->entities.count);
    tally->kills = named_int(fields, "slain", tally->kills, 0, 0, MAX_TALLY);
    tally->indirect_kills =
        named_int(fields, "indirect", tally->indirect_kills, 0, 0, tally->kills);
    for (int event = 0; event < FIGHT_EVENT_COUNT; event++)
        tally->events[event] =
            named_int(fields, EVENTS[event], tally->events[event], 0, 0, MAX_TALLY);
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    Player *player = self->state;
    player->hearts =
        named_int(fields, "hearts", player->hearts, entity_traits(self)->health, 0, MAX_HEALTH);
    flags_transfer(fields, &player->inventory, world->level->flags.count);
    transfer_tally(fields, world, &player->tally);
    const int portal = named_int(fields, "portal", player->portal ? player->portal->index : NO_BODY,
                                 NO_BODY, NO_BODY, world->level->entities.count - 1);
    player->portal = portal == NO_BODY ? NULL : world_entity(world, portal);
    player->has_arrived = named_field(fields, "arrived", player->has_arrived);
    player->holds_aim = named_field(fields, "holds aim", player->holds_aim);
    presses_transfer(fields, player);
    player->has_joined = named_int(fields, "joined", player->has_joined, !player->number, 0, 1);
    player->help_steps = named_int(fields, "helped", player->help_steps, 0, 0, MAX_TALLY);
    player->shelter_step = named_long(fields, "shelter", player->shelter_step, 0, 0, MAX_STEP);
    player->is_sheltered = named_field(fields, "sheltered", player->is_sheltered);
    touch_only_if_standing(player);
}

static void transfer_notes(NamedFields fields, World *world, Entity *self) {
    journal_transfer(fields, &player_of(self)->journal, world);
}

static void on_retry(World *world, Entity *self) {
    Player *player = self->state;
    self->actor->health = player->hearts;
    player->help_steps = 0;
    link_settle(world, player);
    actor_stop(self->actor);
    self->actor->timers.count = 0;
    entity_set_timer(world, self, TIMER_INVULNERABLE, INVULNERABLE_SECONDS);
}

static void on_clone(World *world, Entity *self) {
    Player *player = player_of(self);
    player->entity = self;
    player->sword = world_twin(world, player->sword);
    player->portal = world_twin(world, player->portal);
    player->journal.arena = world_arena(world, self->index);
    player->journal.seen = cell_set_clone(&player->journal.seen, player->journal.arena);
}

const Kind LINK_KIND = {
    .name = "link",
    .phase = PHASE_ACTORS,
    .body_type = BODY_DYNAMIC,
    .filter = {GROUP_PLAYER, ALL_GROUPS & ~GROUP_PLAYER}, // so that no player can block another
    .sprite = {1, 1.5},
    .collider = {0.8, 0.9},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .state_size = sizeof(Player),
    .start = start,
    .stock = stock,
    .update = update,
    .on_clone = on_clone,
    .transfer = transfer,
    .transfer_notes = transfer_notes,
    .on_hit = on_hit,
    .on_weapon_event = on_weapon_event,
    .on_retry = on_retry,
};
