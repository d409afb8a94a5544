#include "arpg/game/level.h"

#include "arpg/nav/nav_grid.h"

Obb level_wall_box(Vec from, Vec to) {
    const Vec along = vec_toward(from, to);
    const Vec middle = vec_scale(vec_add(from, to), 0.5);
    return (Obb){vec_add(middle, vec_scale(vec_perp(along), WALL_THICKNESS_UNITS / 2)),
                 {vec_distance(from, to) / 2, WALL_THICKNESS_UNITS / 2},
                 along};
}

Aabb level_bounds(Aabb scene, Aabb extent) {
    const Aabb all = aabb_union(scene, extent);
    const Vec low = vec_scale(vec_sub(all.min, scene.min), 1 / NAV_CELL_UNITS);
    const Vec high = vec_scale(vec_sub(all.max, scene.min), 1 / NAV_CELL_UNITS);
    return (Aabb){vec_add(scene.min, vec_scale((Vec){floor(low.x), floor(low.y)}, NAV_CELL_UNITS)),
                  vec_add(scene.min, vec_scale((Vec){ceil(high.x), ceil(high.y)}, NAV_CELL_UNITS))};
}

const Goal *level_goal(const Level *level, const Flags *flags) {
    ARRAY_EACH (const Goal, goal, &level->goals)
        if (requirements_met(goal->when, flags))
            return goal;
    return NULL;
}

void level_free(Level *level) {
    array_free(&level->bodies);
    array_free(&level->scenery);
    array_free(&level->terrain);
    array_free(&level->flags);
    array_free(&level->goals);
    arena_free(&level->arena);
    *level = (Level){0};
}
