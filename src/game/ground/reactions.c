// The interpreter of the table of surfaces.
#include "arpg/game/combat/hit.h"
#include "arpg/game/ground/ground.h"

enum { SPREAD_PERCENT = 30 }; // on each beat, to each side: about two tiles a second at the most
static const Vec TILE_CORE = {0.2, 0.2};

// Whether nothing that lasts stands on the tile.
static bool is_open(World *world, GridCell tile) {
    const Obb core = obb_axis_aligned(tile_center(tile), TILE_CORE);
    query_box(&world->physics, &core, GROUP_WALL, &world->physics.nested);
    ARRAY_EACH (const int, index, &world->physics.nested)
        if (!entity_is_in(world_peek(world, *index), GROUP_CUTTABLE | GROUP_FLAMMABLE))
            return false;
    return true;
}

static bool is_in_line(World *world, Vec from, GridCell tile) {
    return query_ray(&world->physics, from, tile_center(tile), GROUP_OPAQUE,
                     &world->physics.nested) == NO_BODY;
}

static void become(World *world, GridCell tile, int surface) {
    if (surface && surface != patch_at(world, tile).surface)
        patch_put(world, tile, surface, ground_surface(world, surface)->drifts);
}

// What comes of `spilt` on `lying`. Either row of the table may say.
static int mixture(const World *world, int lying, int spilt) {
    const int result = ground_surface(world, lying)->meets[spilt]
                           ? ground_surface(world, lying)->meets[spilt]
                           : ground_surface(world, spilt)->meets[lying];
    return result ? result : spilt;
}

// With NO_SURFACE, it is a blast.
static void cover(World *world, int surface, Vec at, double radius) {
    const GridCell own = tile_at(at);
    const int reach = (int)ceil(radius);
    for (GridCell tile = {0, own.y - reach}; tile.y <= own.y + reach; tile.y++)
        for (tile.x = own.x - reach; tile.x <= own.x + reach; tile.x++) {
            if (vec_distance(tile_center(tile), tile_center(own)) > radius)
                continue;
            const int lying = patch_at(world, tile).surface;
            const int next =
                surface ? mixture(world, lying, surface) : ground_surface(world, lying)->blasted;
            if (next && next != lying && is_open(world, tile) && is_in_line(world, at, tile))
                become(world, tile, next);
        }
}

void ground_spill(World *world, int surface, Vec at, double radius) {
    if (surface)
        cover(world, surface, at, radius);
}

void ground_blast(World *world, Vec at, double radius) {
    if (world->level->surfaces.count)
        cover(world, NO_SURFACE, at, radius);
}

static void ignite(World *world, const Surface *surface, GridCell tile) {
    const Obb core = obb_axis_aligned(tile_center(tile), TILE_CORE);
    if (!query_box(&world->physics, &core, GROUP_FLAMMABLE, &world->physics.nested))
        return;
    hit_deal(
        world, world_entity(world, world->physics.nested.items[0]),
        (Hit){
            .damage = MAX_HEALTH, .from = core.center, .cause = HIT_BY_FIRE, .holds_still = true});
    become(world, tile, mixture(world, patch_at(world, tile).surface, surface->ignites));
}

static void reach_into(World *world, const Patch *patch, GridCell tile) {
    const Surface *surface = ground_surface(world, patch->surface);
    const int beside = patch_at(world, tile).surface;
    const int made = ground_surface(world, beside)->meets[patch->surface];
    const bool drifts = patch->drift && ground_surface(world, beside)->lasts <= 0;
    if (surface->ignites)
        ignite(world, surface, tile);
    if (!(made || surface->meets[beside] || drifts) ||
        !is_in_line(world, tile_center(patch->tile), tile))
        return;
    become(world, patch->tile, surface->meets[beside]);
    if (made)
        become(world, tile, made);
    else if (drifts && is_open(world, tile))
        patch_put(world, tile, patch->surface, patch->drift - 1);
}

void ground_react(World *world) {
    Ground *ground = &world->ground;
    // From a list of their own, so that what changes on this beat does not act until the next.
    ground->active.count = 0;
    ARRAY_EACH (Patch, patch, &ground->patches)
        if (ground_surface(world, patch->surface)->lasts > 0) {
            patch->beats++;
            array_push(&ground->active, *patch);
        }
    ARRAY_EACH (const Patch, patch, &ground->active) {
        const Surface *surface = ground_surface(world, patch->surface);
        if (patch_at(world, patch->tile).surface != patch->surface)
            continue;
        if (patch->beats >= surface->lasts * BEATS_A_SECOND) {
            const int next = surface->then ? surface->then : patch->under;
            patch_put(world, patch->tile, next, ground_surface(world, next)->drifts);
            continue;
        }
        for (int side = 0; side < NAV_NEIGHBOURS; side++)
            if (random_between(&world->random, 0, 99) < SPREAD_PERCENT)
                reach_into(world, patch, nav_neighbour(patch->tile, side));
    }
}
