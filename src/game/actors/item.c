#include "arpg/game/story/story.h"

static const ItemTraits DEFAULTS = {{TRAITS_WITH_LOOK(LOOK_ITEM)}, .item = NO_FLAG};

static const Field FIELDS[] = {
    WHEN_FIELD,
    DO_FIELD,
    {"item", FIELD_ITEM, "The flag that picking it up gives.", .high = MAX_NAME_BYTES,
     STORED_IN(ItemTraits, item)},
    {0},
};

static void finish_traits(Traits *base, const Level *level) {
    const int item = ((const ItemTraits *)base)->item;
    if (item == NO_FLAG)
        return;
    base->appearance.look = level->flags.items[item].look;
    base->appearance.title = level->flags.items[item].name;
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    if (phase == CONTACT_END || other->actor->frozen)
        return;
    Player *player = player_of(other);
    const int item = ((const ItemTraits *)entity_traits(self))->item;
    if (item != NO_FLAG) {
        const Requirement one = {.flag = item, .count = 1};
        story_apply_effect(world, player, &(Effect){.give = {&one, 1}});
        const FlagSpec *spec = &world->level->flags.items[item];
        (spec->is_shared ? story_apply_to_all : story_apply_effect)(world, player,
                                                                    &spec->on_pickup);
    }
    world_add_spark(world, SPARK_GLINT, entity_position(self));
    story_destroy(world, self, player);
}

const Kind ITEM_KIND = {
    .name = "item",
    .phase = PHASE_TRIGGERS,
    .body_type = BODY_SENSOR,
    .filter = {GROUP_TRIGGER, GROUP_PLAYER},
    .collider = {1, 1},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .finish_traits = finish_traits,
    .on_contact = on_contact,
};
