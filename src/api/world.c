// Stepping and reading a world through the library.
#include "api/handle.h"
#include "arpg/game/state.h"

_Static_assert((int)ARPG_PLAYING == OUTCOME_PLAYING && (int)ARPG_WON == OUTCOME_WON &&
                   (int)ARPG_LOST == OUTCOME_LOST,
               "arpg_outcome is an Outcome");

static InputLog *log_of(arpg_world *world) {
    return world->is_recording ? &world->recording.inputs : NULL;
}

void arpg_step(arpg_world *world, arpg_command command) {
    command.choice_count = command.presses & ARPG_INTERACT ? command.choice_count : 0;
    const Commands commands = {{command_from_public(&command)}};
    world->turn.dialog.page = NULL;
    world->stepped_from = world->world->tick;
    if (log_of(world))
        input_log_record(log_of(world), world->world->tick, &commands);
    world_step(world->world, &commands);
}

void arpg_act(arpg_world *world, arpg_command command, int ticks) {
    const Command own = command_from_public(&command);
    world->stepped_from = world->world->tick;
    turn_take(&world->turn, world->world, &own, ticks, log_of(world));
}

const arpg_observation *arpg_observe(arpg_world *world, bool whole_world) {
    return observe(&world->observer,
                   &(ObserverRequest){world->world, &world->turn.dialog, world->stepped_from,
                                      .is_whole = whole_world});
}

int64_t arpg_get_tick(const arpg_world *world) {
    return world->world->tick;
}

int arpg_get_tick_rate(const arpg_world *world) {
    return world->world->tick_rate;
}

arpg_outcome arpg_get_outcome(const arpg_world *world) {
    return (arpg_outcome)world->world->outcome;
}

uint64_t arpg_hash(const arpg_world *world) {
    return state_hash(world->world);
}

int arpg_count_bodies(const arpg_world *world) {
    return world->world->entities.count;
}

int arpg_get_player(const arpg_world *world) {
    return world->world->players.items[0];
}

arpg_body arpg_get_body(const arpg_world *world, int body) {
    const Entity *entity = handle_entity(world, body);
    if (!entity)
        return (arpg_body){.id = -1, .kind = "", .name = ""};
    const Obb *box = &entity->body->box;
    return (arpg_body){.id = entity->spec->id,
                       .kind = entity->kind->name,
                       .name = entity->spec->name ? entity->spec->name : "",
                       .present = entity_is_present(entity),
                       .center = public_vec(box->center),
                       .half = public_vec(box->half),
                       .axis = public_vec(box->axis),
                       .health = entity->actor && entity->kind->on_hit ? entity->actor->health : 0};
}

int arpg_get_contacts(const arpg_world *world, int body, arpg_contact *contacts, int capacity) {
    const Entity *entity = handle_entity(world, body);
    if (!entity)
        return -1;
    const int count = entity->body->contacts.count;
    for (int i = 0; i < count && i < capacity; i++) {
        const Contact *contact = &entity->body->contacts.items[i];
        contacts[i] = (arpg_contact){contact->other, public_vec(contact->overlap.axis),
                                     contact->overlap.depth};
    }
    return count;
}
