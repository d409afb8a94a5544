#include "app/seat/seat.h"

#include "arpg/game/actors/soldier.h"

// One number, which changes whenever what the inspector calls its state does.
static int state_of(const Entity *entity) {
    const Soldier *soldier = soldier_of(entity);
    if (!entity_is_present(entity))
        return -1;
    if (soldier)
        return (int)(soldier->state << 8 | soldier->attacker.phase);
    return entity->actor && entity->actor->frozen;
}

// Walls and triggers keep no contacts, so this asks those who do.
static void list_touching(const World *world, int index, IntArray *touching) {
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        ARRAY_EACH (const int, mover, &world->turns[phase])
            ARRAY_EACH (const Contact, contact, &world_peek(world, *mover)->body->contacts)
                if (*mover == index || contact->other == index)
                    array_push(touching, *mover == index ? contact->other : *mover);
}

void breakpoint_note(Breakpoint *breakpoint, const World *world, int body) {
    breakpoint->body = body;
    breakpoint->state = state_of(world_peek(world, body));
    breakpoint->touching.count = 0;
    list_touching(world, body, &breakpoint->touching);
}

const char *breakpoint_check(const Breakpoint *breakpoint, const World *world) {
    Breakpoint now = {0};
    breakpoint_note(&now, world, breakpoint->body);
    bool new_contact = false;
    ARRAY_EACH (const int, other, &now.touching) {
        bool known = false;
        ARRAY_EACH (const int, old, &breakpoint->touching)
            known |= *old == *other;
        new_contact |= !known;
    }
    array_free(&now.touching);
    if (new_contact)
        return "a new contact";
    return now.state != breakpoint->state ? "a change of state" : NULL;
}
