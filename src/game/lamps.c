#include "arpg/game/lamps.h"

#include "arpg/game/world.h"

static const double OUT_OF_WALL_UNITS = 0.1;

double lamp_radius(const Appearance *appearance) {
    static const double BY_LOOK[LOOK_COUNT] = {
        [LOOK_TORCH] = 5, [LOOK_SHRINE] = 4, [LOOK_BOLT] = 2};
    return appearance->light > 0 ? appearance->light : BY_LOOK[appearance->look];
}

// A torch that is set in a wall shines from the side on which there is none.
static Vec source_in_wall(const World *world, const Entity *wall, IntArray *scratch) {
    const Obb *box = &wall->body->box;
    Vec offset = {0, 0};
    for (Facing side = FACING_LEFT; side <= FACING_DOWN; side++) {
        const Vec way = facing_vector(side);
        const Vec out = vec_scale(way, obb_projected_radius(box, way) + OUT_OF_WALL_UNITS);
        const Obb probe = obb_axis_aligned(vec_add(box->center, out), (Vec){0.01, 0.01});
        if (!query_box(&world->physics, &probe, GROUP_OPAQUE, scratch))
            offset = vec_add(offset, out);
    }
    return vec_add(box->center, offset);
}

static void add(LampArray *lamps, Aabb area, Lamp lamp) {
    if (lamp.radius > 0 && aabb_meets(area, aabb_around(lamp.at, (Vec){lamp.radius, lamp.radius})))
        array_push(lamps, lamp);
}

void lamps_find(const World *world, Aabb area, LampArray *lamps, IntArray *scratch) {
    const Level *level = world->level;
    const Aabb near = aabb_grow(area, (Vec){level->widest_light, level->widest_light});
    lamps->count = 0;
    quadtree_query(&level->scenery_tree, near, scratch);
    ARRAY_EACH (const int, index, scratch) {
        const Scenery *scenery = &level->scenery.items[*index];
        add(lamps, area,
            (Lamp){scenery->box.center, scenery->appearance->light, scenery->appearance, NULL});
    }
    query_area(&world->physics, near, ALL_GROUPS, scratch);
    ARRAY_EACH (const int, index, scratch) {
        const Entity *entity = world_peek(world, *index);
        const Appearance *appearance = entity_appearance(entity);
        const double radius =
            player_of(entity) ? player_light(player_of(entity), level) : lamp_radius(appearance);
        add(lamps, area, (Lamp){entity_position(entity), radius, appearance, entity});
    }
    ARRAY_EACH (Lamp, lamp, lamps)
        if (lamp->entity && entity_is_in(lamp->entity, GROUP_OPAQUE))
            lamp->at = source_in_wall(world, lamp->entity, scratch);
}
