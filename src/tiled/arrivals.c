// Where each door puts the player down.
#include "tiled/map.h"

#include "arpg/parse/json_values.h"

static const double REACH_UNITS = 0.2; // of a door that lies in a wall

static bool is_a_tile_of(const Map *map, Vec point) {
    return aabb_holds(map_bounds(map), (Aabb){point, point});
}

// Some games give a door's point in tiles, and some in pixels. Most points in pixels are too big to
// be tiles.
static bool points_are_in_pixels(const Project *project) {
    int votes = 0;
    ARRAY_EACH (Map *, map, &project->maps)
        ARRAY_EACH (const Door, door, &(*map)->doors)
            if (door->target && door->has_point && !door->is_in_units)
                votes += is_a_tile_of(door->target, door->point) ? -1 : 1;
    return votes > 0;
}

static const Marker *find_place(const Map *map, const char *name) {
    double id = 0;
    const bool may_be_id = text_to_real(name, &id);
    ARRAY_EACH (const Marker, marker, &map->markers)
        if (text_same_name(marker->name, name) || (may_be_id && marker->id == id))
            return marker;
    return NULL;
}

// In the units of the map that it leads to. False if it says of no place in its own map.
static bool find_arrival(const Map *map, const Door *door, bool in_pixels, Vec *at) {
    const Map *target = door->target;
    const Marker *place = *door->place ? find_place(target, door->place) : NULL;
    const Door *back = NULL;
    ARRAY_EACH (const Door, other, &target->doors)
        back = !back && other != door && other->target == map ? other : back;
    if (*door->place && !place && !door->has_point)
        node_warn(door->node, "this door leads to \"%.60s\", but no object there has that name",
                  door->place);
    if (door->is_in_units)
        *at = door->point;
    else if (place)
        *at = aabb_center(place->bounds);
    else if (door->has_point && !in_pixels && is_a_tile_of(target, door->point))
        *at = (Vec){floor(door->point.x) + 0.5, floor(door->point.y) + 0.5};
    else if (door->has_point)
        *at = (Vec){door->point.x / target->tile_size.x, door->point.y / target->tile_size.y};
    else if (target != map)
        *at = back ? aabb_center(back->bounds) : start_find(target);
    return door->has_point || place || target != map;
}

static bool is_open(const Map *map, Vec point) {
    const MapCell *cell = map_cell_at(map, point);
    return cell && !cell->blocked;
}

// Whoever lands on a door must step off it before it works again, which looks like a fault.
static bool is_clear(const Map *map, Vec point) {
    ARRAY_EACH (const Door, door, &map->doors)
        if (door->target && aabb_holds(door->bounds, (Aabb){point, point}))
            return false;
    return is_open(map, point);
}

// A door often leads onto the one that comes back, which may be in a wall or on the map's edge.
static Vec open_ground_near(const Map *map, Vec point) {
    static const Vec WAYS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    point = aabb_clamp(aabb_grow(map_bounds(map), (Vec){-0.5, -0.5}), point);
    for (int i = 0; i < COUNT_OF(WAYS) && !is_clear(map, point); i++)
        if (is_clear(map, vec_add(point, WAYS[i])))
            return vec_add((Vec){floor(point.x) + 0.5, floor(point.y) + 0.5}, WAYS[i]);
    return point;
}

static void aim_door(Map *map, Door *door, bool in_pixels) {
    Made *portal = &map->objects.items[door->object];
    Vec at;
    if (!door->target || !find_arrival(map, door, in_pixels, &at)) {
        cJSON_Delete(portal->json);
        portal->json = NULL;
        map->project->objects_kept--;
        return;
    }
    at = vec_add(open_ground_near(door->target, at), vec_sub(door->target->origin, map->origin));
    json_with(portal->json, "to", json_pair(at.x, at.y));
    const Vec middle = aabb_center(door->bounds);
    if (is_a_tile_of(map, middle) && !is_open(map, middle)) {
        const Shape grown = shape_of_rect(aabb_grow(door->bounds, (Vec){REACH_UNITS, REACH_UNITS}));
        for (const char *const *key = SHAPE_KEYS; *key; key++)
            cJSON_DeleteItemFromObject(portal->json, *key);
        json_with(portal->json, "rect", shape_to_json(&grown, false));
    }
}

void arrivals_settle(Project *project) {
    const bool in_pixels = points_are_in_pixels(project);
    ARRAY_EACH (Map *, map, &project->maps)
        ARRAY_EACH (Door, door, &(*map)->doors)
            aim_door(*map, door, in_pixels);
}
