#include "arpg/game/actors/switch.h"

#include "arpg/game/story/story.h"

typedef struct SwitchTraits {
    Traits base;
    bool repeats;
} SwitchTraits;

static const SwitchTraits DEFAULTS = {.base = {TRAITS_WITH_LOOK(LOOK_SWITCH)}};

static const Property PROPERTIES[] = {
    WHEN_PROPERTY,
    DO_PROPERTY,
    PROPERTY("repeats", PROPERTY_BOOL, SwitchTraits, repeats,
             "It acts each time, not only the first."),
    {0},
};

static void vacate(Entity *self) {
    Switch *state = self->state;
    state->occupied = false;
}

// A stay counts too: one who is put down on it, or is frozen, has not yet stepped on it.
static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    const SwitchTraits *traits = (const SwitchTraits *)entity_traits(self);
    Switch *state = self->state;
    if (phase == CONTACT_END) {
        vacate(self);
    } else if (!state->pressed && !state->occupied && !other->actor->frozen) {
        state->occupied = true;
        state->pressed = !traits->repeats;
        if (traits->base.appearance.look != LOOK_HIDDEN)
            world_add_spark(world, SPARK_GLINT, entity_position(self));
        story_apply_effect(world, player_of(other), &traits->base.effect);
    }
}

const Kind SWITCH_KIND = {
    .name = "switch",
    .phase = PHASE_TRIGGERS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_TRIGGER, GROUP_PLAYER},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .properties = PROPERTIES,
    .state_size = sizeof(Switch),
    .on_contact = on_contact,
    .on_absent = vacate,
};
