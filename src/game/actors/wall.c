#include "arpg/game/actors/wall.h"

#include "arpg/game/combat/hit.h"
#include "arpg/game/ground/ground.h"
#include "arpg/game/story/story.h"

static const WallTraits DEFAULTS = {{TRAITS_WITH_LOOK(LOOK_WALL)}, .key = NO_FLAG};

static const Field FIELDS[] = {
    WHEN_FIELD,
    DO_FIELD,
    DROPS_FIELD,
    {"cuttable", FIELD_BOOL, "The sword removes it.", STORED_IN(WallTraits, cuttable)},
    {"low", FIELD_BOOL, "Sight and bolts pass over it.", STORED_IN(WallTraits, low)},
    {"key", FIELD_FLAG, "It opens when Link touches it with this flag.", .high = MAX_NAME_BYTES,
     STORED_IN(WallTraits, key)},
    {"locked", FIELD_TEXT, "Said on touching it without the key.", .high = MAX_LINE_BYTES,
     STORED_IN(WallTraits, locked)},
    {"cracked", FIELD_BOOL, "A bomb removes it.", .format = 2, STORED_IN(WallTraits, cracked)},
    {"deep", FIELD_BOOL, "Whatever is knocked into it falls, as into water or a pit.", .format = 3,
     STORED_IN(WallTraits, deep)},
    {"flammable", FIELD_BOOL, "Fire removes it.", .format = 3, STORED_IN(WallTraits, flammable)},
    SPILLS_FIELD,
    {0},
};

static const WallTraits *traits_of(const Entity *wall) {
    return (const WallTraits *)entity_traits(wall);
}

int wall_key(const Entity *entity) {
    return entity->kind == &WALL_KIND ? traits_of(entity)->key : NO_FLAG;
}

static void finish_traits(Traits *base, const Level *level) {
    (void)level;
    WallTraits *traits = (WallTraits *)base;
    if (traits->cracked)
        base->appearance.look = LOOK_CRACKED;
}

static void start(World *world, Entity *self) {
    (void)world;
    if (traits_of(self)->low)
        self->body->filter.groups &= (Groups)~GROUP_OPAQUE;
    if (traits_of(self)->cuttable)
        self->body->filter.groups |= GROUP_CUTTABLE;
    if (traits_of(self)->cracked)
        self->body->filter.groups |= GROUP_CRACKED;
    if (traits_of(self)->deep)
        self->body->filter.groups |= GROUP_DEEP;
    if (traits_of(self)->flammable)
        self->body->filter.groups |= GROUP_FLAMMABLE;
}

static void on_contact(World *world, Entity *self, Entity *other, ContactPhase phase) {
    const WallTraits *traits = traits_of(self);
    Player *player = player_of(other);
    if (!player || phase == CONTACT_END)
        return;
    if (traits->key != NO_FLAG && story_flags(world, player).counts[traits->key]) {
        world_add_spark(world, SPARK_GLINT, entity_position(self));
        story_destroy(world, self, player);
    } else if (traits->locked) {
        journal_say(&player->journal, world->step, traits->locked);
    } else if (traits->key != NO_FLAG) {
        journal_report(&player->journal, world->step, MESSAGE_LOCKED);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    const Groups by_force = hit->is_blast ? GROUP_BREAKABLE : GROUP_CUTTABLE;
    if (!entity_is_in(self, hit->cause == HIT_BY_FIRE ? GROUP_FLAMMABLE : by_force))
        return;
    world_add_spark(world, SPARK_CUT, entity_position(self));
    story_destroy(world, self, hit_credit(world, self, hit));
    ground_spill(world, entity_traits(self)->spills, entity_position(self), SPILL_UNITS);
}

const Kind WALL_KIND = {
    .name = "static",
    .phase = PHASE_NONE,
    .body_type = BODY_STATIC,
    .filter = {GROUP_WALL | GROUP_OPAQUE, ALL_GROUPS},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .fields = FIELDS,
    .finish_traits = finish_traits,
    .start = start,
    .on_contact = on_contact,
    .on_hit = on_hit,
};
