// Stepping and reading a world through the library.
#include "api/handle.h"
#include "arpg/game/state.h"

_Static_assert((int)ARPG_PLAYING == OUTCOME_PLAYING && (int)ARPG_WON == OUTCOME_WON &&
                   (int)ARPG_LOST == OUTCOME_LOST,
               "arpg_outcome is an Outcome");

void arpg_step(arpg_world *world, arpg_command command) {
    Command next = {.dx = int_clamp(command.dx, -1, 1),
                    .dy = int_clamp(command.dy, -1, 1),
                    .choices = command.choices,
                    .choice_count = command.choices ? command.choice_count : 0};
    for (Button button = 0; button < BUTTON_COUNT; button++)
        command_set(&next, button, command.presses & button_mask(button));
    world_step(world->run->world, &(Commands){{next}});
}

int64_t arpg_get_tick(const arpg_world *world) {
    return world->run->world->tick;
}

int arpg_get_tick_rate(const arpg_world *world) {
    return world->run->world->tick_rate;
}

arpg_outcome arpg_get_outcome(const arpg_world *world) {
    return (arpg_outcome)world->run->world->outcome;
}

uint64_t arpg_hash(const arpg_world *world) {
    return state_hash(world->run->world);
}

int arpg_count_bodies(const arpg_world *world) {
    return world->run->world->entities.count;
}

int arpg_get_player(const arpg_world *world) {
    return world->run->world->players.items[0];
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
