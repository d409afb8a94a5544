#include "arpg/game/actors/soldier.h"

#include "arpg/game/combat/attack.h"
#include "arpg/physics/movement.h"
#include "arpg/physics/query.h"

#include <string.h>

const char *const SOLDIER_STATE_NAMES[3] = {"patrol", "chasing", "sleep"};

const char *const REASON_TEXTS[REASON_COUNT] = {
    [REASON_START] = "at its post",       [REASON_SIGHTED] = "player in sight",
    [REASON_WOKEN] = "player came close", [REASON_LOST_HIM] = "player too far",
    [REASON_DOZED] = "doze timer fired",  [REASON_RESTED] = "wake timer fired",
    [REASON_NO_WAYPOINT] = "no waypoint", [REASON_STRUCK] = "hit by the sword",
    [REASON_CARRYING_ON] = "next target",
};

static const double REACHED_UNITS = 0.1;
static const double STALL_SECONDS = 0.5;
enum { MAX_PATROL_SECONDS = 10, MAX_SLEEP_SECONDS = 5 };

// Top-left, bottom-left, bottom-right, top-right.
static Vec patrol_corner(Aabb rect, int corner) {
    return (Vec){corner < 2 ? rect.min.x : rect.max.x,
                 corner == 1 || corner == 2 ? rect.max.y : rect.min.y};
}

static bool ask_for_waypoint(World *world, Body *self) {
    Soldier *soldier = self->actor->soldier;
    NavGrid *grid = &world->grid;
    const PathRequest request = {true, body_position(self), world_link_position(world),
                                 grid->revision};
    soldier->request = request;
    soldier->asked = world->step;

    GridCell waypoint = {0, 0};
    bool found = false;
    if (world->plain_searches) {
        cell_set_add(&soldier->exploration.explored, &grid->arena,
                     nav_grid_window(grid, request.from));
        found = bfs_find_waypoint(world->plain_searches, grid, &soldier->exploration.explored,
                                  nav_grid_cell_at(grid, request.from), request.toward);
        waypoint = world->plain_searches->waypoint;
    } else {
        found = bfs_fast_find_waypoint(&world->pathfinder, grid, &soldier->exploration,
                                       request.from, request.toward, &waypoint);
    }
    if (found)
        soldier->target = nav_grid_center(grid, waypoint);
    return found;
}

static void note_change(const World *world, Soldier *soldier, Reason reason) {
    memmove(soldier->changes + 1, soldier->changes,
            (SOLDIER_CHANGES_KEPT - 1) * sizeof(StateChange));
    soldier->changes[0] = (StateChange){world->tick, soldier->state, reason};
    soldier->change_count = int_min(soldier->change_count + 1, SOLDIER_CHANGES_KEPT);
}

void soldier_enter(World *world, Body *self, SoldierState state, Reason reason) {
    Soldier *soldier = self->actor->soldier;
    const Traits *traits = body_traits(self);
    if (state == SOLDIER_CHASING && !ask_for_waypoint(world, self)) {
        state = SOLDIER_SLEEP;
        reason = REASON_NO_WAYPOINT;
    }
    if (state == SOLDIER_PATROL) {
        soldier->corner = (soldier->corner + 1) % 4;
        soldier->target = patrol_corner(self->spec->patrol, soldier->corner);
    }
    if (state == SOLDIER_CHASING && traits->watchful)
        timers_cancel(&self->actor->timers, TIMER_DOZE);
    const double limits[] = {traits->patrol_speed, traits->chase_speed, 0};
    self->actor->speed_limit = limits[state];
    soldier->stalled = false;
    if (state != soldier->state || reason == REASON_START) {
        soldier->state = state;
        note_change(world, soldier, reason);
    }
}

// Sets its directions, y first. Returns true, leaving them, if the target is reached.
static bool steer(Body *self) {
    const Soldier *soldier = self->actor->soldier;
    const Vec way = vec_sub(soldier->target, body_position(self));
    const bool far_in_y = fabs(way.y) > REACHED_UNITS;
    if (!far_in_y && fabs(way.x) <= REACHED_UNITS)
        return true;
    movement_steer(self->actor, soldier->stalled || !far_in_y ? real_sign(way.x) : 0,
                   soldier->stalled || far_in_y ? real_sign(way.y) : 0);
    return false;
}

bool soldier_sees_link(World *world, const Body *self) {
    return query_ray(world, body_position(self), world_link_position(world), body_blocks_sight,
                     &world->nearby) == NO_BODY;
}

static bool can_notice(World *world, const Body *self) {
    return !body_traits(self)->watchful || soldier_sees_link(world, self);
}

static void set_timer_once(World *world, Body *self, TimerKind kind, int longest_seconds) {
    if (!timers_find(&self->actor->timers, kind))
        world_set_timer(world, self, kind, random_between(&world->random, 1, longest_seconds));
}

static void patrol(World *world, Body *self, bool reached, double distance) {
    if (reached)
        soldier_enter(world, self, SOLDIER_PATROL, REASON_CARRYING_ON);
    else if (distance < body_traits(self)->sight && can_notice(world, self))
        soldier_enter(world, self, SOLDIER_CHASING, REASON_SIGHTED);
    else
        set_timer_once(world, self, TIMER_DOZE, MAX_PATROL_SECONDS);
}

static void sleep_on(World *world, Body *self, double distance) {
    if (distance <= body_traits(self)->wake && can_notice(world, self)) {
        timers_cancel(&self->actor->timers, TIMER_WAKE);
        soldier_enter(world, self, SOLDIER_CHASING, REASON_WOKEN);
    } else if (!body_traits(self)->sleeper) {
        set_timer_once(world, self, TIMER_WAKE, MAX_SLEEP_SECONDS);
    }
}

static void chase(World *world, Body *self, bool reached, double distance) {
    Soldier *soldier = self->actor->soldier;
    if (attack_try(world, self, distance))
        return;
    if (reached) {
        soldier_enter(world, self, SOLDIER_CHASING, REASON_CARRYING_ON);
    } else if (distance > body_traits(self)->give_up) {
        soldier_enter(world, self, SOLDIER_PATROL, REASON_LOST_HIM);
    } else if (world->step - soldier->asked >= world_steps(world, STALL_SECONDS)) {
        soldier_enter(world, self, SOLDIER_CHASING, REASON_CARRYING_ON);
        soldier->stalled = soldier->state == SOLDIER_CHASING;
    }
}

static void update(World *world, Body *self) {
    const Soldier *soldier = self->actor->soldier;
    movement_advance(world, self);
    if (!self->present)
        return;
    if (soldier->phase != ATTACK_READY) {
        attack_continue(world, self);
        return;
    }
    const bool reached = steer(self);
    const double distance = vec_distance(body_position(self), world_link_position(world));
    switch (soldier->state) {
    case SOLDIER_PATROL: patrol(world, self, reached, distance); break;
    case SOLDIER_CHASING: chase(world, self, reached, distance); break;
    case SOLDIER_SLEEP: sleep_on(world, self, distance); break;
    }
}

static void timer(World *world, Body *self, TimerKind kind) {
    if (kind == TIMER_DOZE)
        soldier_enter(world, self, SOLDIER_SLEEP, REASON_DOZED);
    else if (kind == TIMER_WAKE)
        soldier_enter(world, self, SOLDIER_PATROL, REASON_RESTED);
    else if (kind == TIMER_ATTACK)
        attack_next_phase(world, self);
}

static void begin(World *world, Body *self, Body *other, Vec axis) {
    (void)axis;
    if (other->kind == BODY_SWORD)
        attack_take_hit(world, self);
}

void soldier_return_to_post(World *world, Body *self) {
    Actor *actor = self->actor;
    world_move_body(world, self, self->spec->box.center);
    actor->velocity = actor->shove = (Vec){0, 0};
    actor->dx = actor->dy = actor->timers.count = 0;
    actor->health = body_traits(self)->health;
    actor->soldier->phase = ATTACK_READY;
    actor->soldier->attack = 0;
    actor->soldier->corner = 3; // so that the next is the first
    actor->soldier->target = body_position(self);
    soldier_enter(world, self, body_traits(self)->sleeper ? SOLDIER_SLEEP : SOLDIER_PATROL,
                  REASON_START);
}

static void start(World *world, Body *self) {
    self->actor->soldier = arena_new(&world->arena, 1, sizeof(Soldier));
    soldier_return_to_post(world, self);
}

const BodyRules SOLDIER_RULES = {
    .name = "soldier",
    .solidity = SOLID_DYNAMIC,
    .sprite = {1.625, 2},
    .collider = {0.8, 0.8},
    .defaults = {NO_FLAGS, .look = LOOK_SOLDIER, .health = 1, .sight = 100, .give_up = 100,
                 .wake = 5, .chase_speed = 3.5, .patrol_speed = 2},
    .start = start,
    .update = update,
    .timer = timer,
    .begin = begin,
};
