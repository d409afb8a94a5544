#include "arpg/game/actors/switch.h"

#include "arpg/game/story/story.h"

typedef struct SwitchTraits {
    Traits base;
    bool repeats;
} SwitchTraits;

static const SwitchTraits DEFAULTS = {.base = {TRAITS_WITH_LOOK(LOOK_SWITCH)}};

static const Field FIELDS[] = {
    WHEN_FIELD,
    DO_FIELD,
    {"repeats", FIELD_BOOL, "It acts each time, not only the first.",
     STORED_IN(SwitchTraits, repeats)},
    {0},
};

static void on_absent(Entity *self) {
    switch_of(self)->occupants = 0;
}

// A stay counts too: one who is put down on it, or is frozen, has not yet stepped on it.
static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    const SwitchTraits *traits = (const SwitchTraits *)entity_traits(self);
    Switch *state = self->state;
    const PlayerSet player = player_bit(player_of(other));
    if (phase == CONTACT_END) {
        state->occupants &= ~player;
    } else if (!state->pressed && !(state->occupants & player) && !other->actor->frozen) {
        state->occupants |= player;
        state->pressed = !traits->repeats;
        if (traits->base.appearance.look != LOOK_HIDDEN)
            world_add_spark(world, SPARK_GLINT, entity_position(self));
        story_apply_effect(world, player_of(other), &traits->base.effect);
    }
}

static void transfer(NamedFields fields, World *world, Entity *self) {
    (void)world;
    Switch *state = self->state;
    state->pressed = named_field(fields, "pressed", state->pressed);
    state->occupants = named_int(fields, "occupants", state->occupants, 0, 0, ALL_PLAYERS);
}

const Kind SWITCH_KIND = {
    .name = "switch",
    .phase = PHASE_TRIGGERS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_TRIGGER, GROUP_PLAYER},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .state_size = sizeof(Switch),
    .on_contact = on_contact,
    .on_absent = on_absent,
    .transfer = transfer,
};
