#include "arpg/game/added.h"

#include "arpg/game/actors/wall.h"

static const WallTraits BLOCK = {{TRAITS_WITH_LOOK(LOOK_BLOCK)}, .key = NO_FLAG};

static int next_id(const World *world) {
    return array_last(&world->entities)->spec->id + 1;
}

static EntitySpec *add(World *world, EntitySpec spec) {
    EntitySpec *kept = arena_new(&world->added_arena, 1, sizeof *kept);
    *kept = spec;
    world_add_entity(world, kept);
    return kept;
}

Entity *added_block(World *world, Obb box) {
    if (world->entities.count - world->level->entities.count >= MAX_ADDED_BLOCKS ||
        world->entities.count + MAX_PLAYERS * MAX_PLAYER_ENTITIES >= world->entities.capacity)
        return NULL;
    add(world, (EntitySpec){.kind = &WALL_KIND,
                            .traits = &BLOCK.base,
                            .name = "",
                            .id = next_id(world),
                            .box = box,
                            NO_TIES});
    return array_last(&world->entities);
}

static EntitySpec *add_copy(World *world, const Entity *model, int id, int owner) {
    EntitySpec spec = *model->spec;
    spec.id = id;
    spec.owner = owner;
    spec.dormant = true;
    return add(world, spec);
}

void added_players(World *world) {
    const Entity *link = world_peek(world, world->players.items[0]);
    while (world->players.count < MAX_PLAYERS) {
        const int first = world->entities.count;
        EntitySpec *player = add_copy(world, link, next_id(world), NO_BODY);
        for (const Entity *stock = link + 1; stock->spec->owner == link->index; stock++)
            add_copy(world, stock, player->id, first);
        player->weapon = world->entities.count;
        add_copy(world, world_peek(world, link->spec->weapon), next_id(world), NO_BODY);
        assert(world->entities.count - first <= MAX_PLAYER_ENTITIES);
        world_start_entities(world, first);
    }
}

static void remove_all(World *world) {
    while (world->entities.count > world->level->entities.count) {
        Entity *last = array_last(&world->entities);
        entity_set_present(world, last, false);
        if (last->actor)
            world->turns[last->kind->phase].count--;
        physics_remove_last_body(&world->physics);
        world->entities.count--;
    }
    world->players.count = 1;
    arena_free(&world->added_arena);
}

static Obb transfer_box(NamedFields fields, Obb box) {
    box.center = named_point(fields, "at", box.center, (Vec){0, 0});
    box.half.x = fabs(named_real(fields, "half width", box.half.x, 0, MAX_WORLD_UNITS));
    box.half.y = fabs(named_real(fields, "half height", box.half.y, 0, MAX_WORLD_UNITS));
    box.axis = named_direction(fields, "axis", box.axis, (Vec){1, 0});
    return box;
}

static void write_all(NamedFields fields, const World *world) {
    for (int index = world->level->entities.count; index < world->entities.count; index++) {
        const Entity *entity = world_peek(world, index);
        named_field(fields, "players",
                    world->players.count > 1 && index == world->players.items[1]);
        if (named_field(fields, "block", entity->kind == &WALL_KIND))
            transfer_box(fields, entity->body->box);
    }
}

static void read_all(NamedFields fields, World *world) {
    remove_all(world);
    while (!fields.codec->failed) {
        if (named_field(fields, "players", false))
            added_players(world);
        else if (named_field(fields, "block", false))
            fields.codec->failed |= !added_block(world, transfer_box(fields, (Obb){0}));
        else
            break;
    }
}

void added_transfer(NamedFields fields, World *world) {
    if (codec_reading(fields.codec))
        read_all(fields, world);
    else
        write_all(fields, world);
}
