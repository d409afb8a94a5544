// The surfaces of an observation. As on the screen, ground that has been seen shows as it is now.
#include "agent/parts.h"

#include "arpg/game/ground/ground.h"

static unsigned qualities_of(const World *world, const Surface *surface) {
    bool burns = false;
    for (int other = 1; other < world->level->surfaces.count; other++)
        burns |= surface->meets[other] && ground_surface(world, other)->ignites &&
                 !surface->hurts &&
                 ground_is_harmful(world, ground_surface(world, surface->meets[other]));
    return bit_if(ground_is_harmful(world, surface), ARPG_IS_HARMFUL) |
           bit_if(burns, ARPG_IS_FLAMMABLE) | bit_if(surface->slides, ARPG_IS_SLIPPERY) |
           bit_if(surface->slows, ARPG_IS_SLOWING) | bit_if(surface->trodden, ARPG_IS_TRAP) |
           bit_if(surface->noise > 0, ARPG_IS_LOUD);
}

void observe_patches(const Survey *survey, bool is_new_ground) {
    Observer *observer = survey->observer;
    const World *world = survey->world;
    const arpg_ground *ground = &observer->seen.ground;
    if (!is_new_ground && observer->patches_revision == world->ground.revision)
        return;
    observer->patches_revision = world->ground.revision;
    observer->patches.count = 0;
    const char *tile = ground->tiles;
    for (int y = ground->y; world->level->surfaces.count && y < ground->y + ground->height; y++) {
        int last = NO_SURFACE;
        for (int x = ground->x; x < ground->x + ground->width; x++, tile++) {
            const int here = *tile == '.' ? patch_at(world, (GridCell){x, y}).surface : NO_SURFACE;
            const Surface *surface = ground_surface(world, here);
            if (here && here == last)
                array_last(&observer->patches)->width++;
            else if (here)
                array_push(&observer->patches, (arpg_patch){x, y, 1, surface->appearance.title,
                                                            qualities_of(world, surface)});
            last = here;
        }
    }
}
