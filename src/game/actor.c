#include "arpg/game/actor.h"

#include "arpg/game/story/story.h"
#include "arpg/physics/clearance.h"
#include "arpg/physics/contacts.h"
#include "game/prefetch_fast.h"

static const double SLIDE_SPEED = 6;

void actor_steer(Actor *actor, int dx, int dy) {
    assert(abs(dx) <= 1 && abs(dy) <= 1);
    actor->motion.dx = dx;
    actor->motion.dy = dy;
    actor->facing = facing_after(actor->facing, dx, dy);
}

void actor_stop(Actor *actor) {
    actor->motion.velocity = actor->motion.forced_velocity = (Vec){0, 0};
}

static inline void notify(World *world, Entity *told, Entity *about, ContactPhase phase) {
    if (told->kind->on_contact && entity_is_present(told) && entity_is_present(about))
        told->kind->on_contact(world, told, about, phase);
}

static inline void log_event(const World *world, const Entity *mover, ContactEvent event) {
    if (world->event_log)
        event_log_add(world->event_log, world->tick + 1, mover->index, event);
}

// Reacting after each mover's detection, and before its response, keeps upstream's order.
static inline void react(World *world, Entity *mover, ContactEvent event) {
    const int64_t detections = world->physics.counts.detections;
    Entity *other = world_entity(world, event.other);
    log_event(world, mover, event);
    notify(world, mover, other, event.phase);
    notify(world, other, mover, event.phase);
    assert(world->physics.counts.detections == detections); // another would replace the events
    (void)detections;
}

void actor_touch(World *world, Entity *self) {
    contacts_detect(&world->physics, self->body);
    ARRAY_EACH (const ContactEvent, event, &world->physics.events)
        react(world, self, *event);
}

void actor_move(World *world, Entity *self) {
    prefetch_next_turn(world, self);
    motion_integrate(&world->physics, self->body, &self->actor->motion);
    actor_touch(world, self);
    if (entity_is_present(self))
        physics_move(&world->physics, self->body, response_position(&world->physics, self->body));
}

// After a move: the step aside, up to `most`, that takes it past a corner that has stopped it.
static Vec way_round_corner(World *world, const Entity *self, double most) {
    const Motion *motion = &self->actor->motion;
    const Vec direction = entity_has_timer(self, TIMER_DASH)
                              ? vec_toward((Vec){0, 0}, motion->forced_velocity)
                              : (Vec){motion->dx, motion->dy};
    return clearance_round_corner(&world->physics, self->body, direction, most,
                                  &world->physics.nearby);
}

void actor_slide_round_corner(World *world, Entity *self, double most) {
    if (!self->body->contacts.count)
        return;
    const Vec aside = way_round_corner(world, self, most);
    const double length = vec_length(aside);
    if (length > 0)
        physics_move(
            &world->physics, self->body,
            vec_add(entity_position(self),
                    vec_scale(aside, real_min(1, SLIDE_SPEED * world->physics.dt / length))));
}

void actor_teleport(World *world, Entity *self, Vec position) {
    entity_move_to(world, self, position);
    if (!entity_is_present(self))
        return;
    gates_make_room(world, self);
    contacts_detect(&world->physics, self->body);
    ARRAY_EACH (const ContactEvent, event, &world->physics.events) {
        Entity *other = world_entity(world, event->other);
        if (event->phase == CONTACT_END || !entity_is_in(other, GROUP_TRIGGER)) {
            react(world, self, *event);
            continue;
        }
        log_event(world, self, *event);
        if (other->kind->on_landing)
            other->kind->on_landing(other, player_of(self));
    }
}

void actor_withdraw(World *world, Entity *self) {
    ARRAY_EACH (const Contact, contact, &self->body->contacts)
        react(world, self, (ContactEvent){contact->other, CONTACT_END});
    actor_stop(self->actor);
    entity_set_present(world, self, false);
}
