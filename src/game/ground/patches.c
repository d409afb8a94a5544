#include "arpg/game/ground/patches.h"

#include "arpg/game/ground/ground.h"

#include <string.h>

static bool comes_before(GridCell a, GridCell b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

// Where the tile's patch is, or would go.
static int place_of(const Ground *ground, GridCell tile) {
    int low = 0;
    for (int high = ground->patches.count; low < high;) {
        const int middle = (low + high) / 2;
        if (comes_before(ground->patches.items[middle].tile, tile))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const Ground *ground, int place, GridCell tile) {
    return place < ground->patches.count &&
           grid_cell_equal(ground->patches.items[place].tile, tile);
}

// A later block of terrain lies over an earlier one.
static int first_surface(const Level *level, GridCell tile) {
    int surface = NO_SURFACE;
    ARRAY_EACH (const Terrain, terrain, &level->terrain) {
        const Vec at = vec_sub(tile_center(tile), terrain->origin);
        if (at.x >= 0 && at.y >= 0 && at.x < terrain->width && at.y < terrain->height &&
            terrain->surfaces)
            surface = terrain->surfaces[(int)at.y * terrain->width + (int)at.x];
    }
    return surface;
}

Patch patch_at(const World *world, GridCell tile) {
    const int place = place_of(&world->ground, tile);
    if (is_at(&world->ground, place, tile))
        return world->ground.patches.items[place];
    const int surface = first_surface(world->level, tile);
    return (Patch){.tile = tile, .surface = surface, .under = surface};
}

void patch_put(World *world, GridCell tile, int surface, int drift) {
    Ground *ground = &world->ground;
    const int place = place_of(ground, tile);
    const bool is_for_good = ground_surface(world, surface)->lasts <= 0;
    const Patch patch = {tile, surface, is_for_good ? surface : patch_at(world, tile).under, 0,
                         drift};
    if (!is_at(ground, place, tile)) {
        if (ground->patches.count == MAX_PATCHES ||
            !aabb_holds(world->level->bounds, (Aabb){tile_center(tile), tile_center(tile)}))
            return;
        array_push(&ground->patches, patch);
        Patch *at = &ground->patches.items[place];
        memmove(at + 1, at, (size_t)(ground->patches.count - 1 - place) * sizeof *at);
    }
    Patch *at = &ground->patches.items[place];
    *at = patch;
    if (is_for_good && surface == first_surface(world->level, tile))
        memmove(at, at + 1, (size_t)(--ground->patches.count - place) * sizeof *at);
    ground->revision++;
}

void patches_transfer(NamedFields fields, World *world) {
    enum { FURTHEST = 2 * (int)MAX_COORDINATE, OLDEST = (int)MAX_SURFACE_SECONDS * BEATS_A_SECOND };
    Codec *codec = fields.codec;
    Ground *ground = &world->ground;
    const int last = world->level->surfaces.count - 1;
    const int count =
        named_int(fields, "patches", ground->patches.count, 0, 0, last < 0 ? 0 : MAX_PATCHES);
    if (codec_reading(codec)) {
        ground->revision++;
        for (ground->patches.count = 0; ground->patches.count < count;)
            array_push(&ground->patches, (Patch){0});
    }
    ARRAY_EACH (Patch, patch, &ground->patches) {
        patch->tile.x = codec_int(codec, patch->tile.x, -FURTHEST, FURTHEST);
        patch->tile.y = codec_int(codec, patch->tile.y, -FURTHEST, FURTHEST);
        patch->surface = codec_int(codec, patch->surface, 0, last);
        patch->under = codec_int(codec, patch->under, 0, last);
        patch->beats = codec_int(codec, patch->beats, 0, OLDEST);
        patch->drift = codec_int(codec, patch->drift, 0, MAX_DRIFT);
        codec->failed |=
            patch > ground->patches.items && !comes_before(patch[-1].tile, patch->tile);
    }
}
