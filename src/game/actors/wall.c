#include "arpg/game/actors/wall.h"

#include "arpg/game/combat/hit.h"
#include "arpg/game/story/story.h"

static const WallTraits DEFAULTS = {{TRAITS_WITH_LOOK(LOOK_WALL)}, .key = NO_FLAG};
static const WallTraits BLOCK = {{TRAITS_WITH_LOOK(LOOK_BLOCK)}, .key = NO_FLAG};

static const Property PROPERTIES[] = {
    WHEN_PROPERTY,
    DO_PROPERTY,
    DROPS_PROPERTY,
    PROPERTY("cuttable", PROPERTY_BOOL, WallTraits, cuttable, "The sword removes it."),
    PROPERTY("low", PROPERTY_BOOL, WallTraits, low, "Sight and bolts pass over it."),
    PROPERTY("key", PROPERTY_KEY, WallTraits, key, "It opens when Link touches it with this flag."),
    RANGED_PROPERTY("locked", PROPERTY_TEXT, WallTraits, locked, 0, MAX_LINE_BYTES,
                    "Said on touching it without the key."),
    FORMAT_2_PROPERTY("cracked", PROPERTY_BOOL, WallTraits, cracked, 0, 0, "A bomb removes it."),
    {0},
};

static const WallTraits *traits_of(const Entity *wall) {
    return (const WallTraits *)entity_traits(wall);
}

int wall_key(const Entity *entity) {
    return entity->kind == &WALL_KIND ? traits_of(entity)->key : NO_FLAG;
}

Entity *wall_add_block(World *world, Obb box) {
    if (world->entities.count - world->level->entities.count >= MAX_ADDED_BLOCKS)
        return NULL;
    EntitySpec *spec = arena_new(&world->arena, 1, sizeof *spec);
    *spec = (EntitySpec){.kind = &WALL_KIND,
                         .traits = &BLOCK.base,
                         .name = "",
                         .id = array_last(&world->entities)->spec->id + 1,
                         .box = box,
                         NO_TIES};
    return world_add_entity(world, spec);
}

static void finish_traits(Traits *base, const Level *level) {
    (void)level;
    WallTraits *traits = (WallTraits *)base;
    if (traits->key != NO_FLAG && !traits->locked)
        traits->locked = "It is locked.";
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
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (!entity_is_in(self, hit->is_blast ? GROUP_BREAKABLE : GROUP_CUTTABLE))
        return;
    world_add_spark(world, SPARK_CUT, entity_position(self));
    story_destroy(world, self, hit_credit(world, hit));
}

const Kind WALL_KIND = {
    .name = "static",
    .phase = PHASE_NONE,
    .body_type = BODY_STATIC,
    .filter = {GROUP_WALL | GROUP_OPAQUE, ALL_GROUPS},
    .defaults = &DEFAULTS.base,
    .traits_size = sizeof DEFAULTS,
    .properties = PROPERTIES,
    .finish_traits = finish_traits,
    .start = start,
    .on_contact = on_contact,
    .on_hit = on_hit,
};
