#include "arpg/game/level.h"

#include "arpg/base/text.h"

int level_find_flag(const Level *level, const char *id) {
    for (int flag = 0; flag < level->flags.count; flag++)
        if (text_same_name(level->flags.items[flag].id, id))
            return flag;
    return NO_FLAG;
}

bool level_has_name(const Level *level, const char *name) {
    ARRAY_EACH (const EntitySpec, spec, &level->entities)
        if (text_same_name(spec->name, name))
            return true;
    return false;
}

int level_part_at(const Level *level, Vec point) {
    int part = level->parts.count - 1;
    while (part && !aabb_holds(level->parts.items[part].extent, (Aabb){point, point}))
        part--;
    return part;
}

void level_free(Level *level) {
    array_free(&level->entities);
    array_free(&level->scenery);
    quadtree_free(&level->scenery_tree);
    array_free(&level->terrain);
    array_free(&level->tints);
    array_free(&level->parts);
    array_free(&level->surfaces);
    array_free(&level->flags);
    array_free(&level->goals);
    array_free(&level->landmarks);
    arena_free(&level->arena);
    *level = (Level){0};
}
