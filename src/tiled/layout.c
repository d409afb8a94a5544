// Joins the maps that doors lead to into one world.
#include "tiled/map.h"

#include "arpg/parse/json_values.h"

#include <string.h>

static const double GAP_UNITS = 50;    // so that none is seen from another
static const double REACH_UNITS = 0.2; // of a door that lies in a wall
enum { MAX_NAMES_LISTED = 4 };

static Map *find_map(const Project *project, const char *path) {
    ARRAY_EACH (Map *, map, &project->maps)
        if (strcmp((*map)->root.file->path, path) == 0)
            return *map;
    return NULL;
}

// The map that was asked for plays whatever is wrong with its neighbours.
static Map *bring_in(Project *project, const Door *door) {
    const Problems before = project_begin_trial(project);
    Map *map = map_open(project, project_open_path(project, door->node, door->path, "map"));
    if (map)
        map_convert(map);
    if (project_end_trial(project, before, door->node,
                          project->is_full ? "this door leads nowhere, and no more maps are joined"
                                           : "this door leads nowhere"))
        return map;
    if (map)
        map_free(project->maps.items[--project->maps.count]);
    ARRAY_EACH (Probe, probe, &project->probes)
        probe->exists &= strcmp(probe->path, door->path) != 0; // it is not tried again
    return NULL;
}

// Breadth first, so that at a limit it is the furthest that are left out.
static void follow_doors(Project *project) {
    for (int i = 0; i < project->maps.count; i++) {
        Map *map = project->maps.items[i];
        ARRAY_EACH (Door, door, &map->doors) {
            door->target = door->path ? find_map(project, door->path) : map;
            if (!door->target && !project->import->options.is_alone && !project->is_full &&
                project_has_file(project, door->path))
                door->target = bring_in(project, door);
        }
    }
}

static Aabb area_of(const Map *map) {
    const Vec corner = {map->area.x, map->area.y};
    return (Aabb){corner, vec_add(corner, (Vec){map->area.width, map->area.height})};
}

// In rows, under the maps that have their place, to make about a square.
static void lay_out(Project *project) {
    Aabb taken = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    double area = 0;
    ARRAY_EACH (Map *, map, &project->maps) {
        const Aabb own = area_of(*map);
        if ((*map)->is_placed || map == project->maps.items)
            taken = aabb_union(
                taken, (Aabb){vec_add(own.min, (*map)->origin), vec_add(own.max, (*map)->origin)});
        area += (aabb_size(own).x + GAP_UNITS) * (aabb_size(own).y + GAP_UNITS);
    }
    const double left = floor(taken.min.x);
    Vec corner = {left, ceil(taken.max.y) + GAP_UNITS};
    double row_height = 0;
    for (int i = 1; i < project->maps.count; i++) {
        Map *map = project->maps.items[i];
        if (map->is_placed)
            continue;
        if (corner.x > left + 1.2 * sqrt(area)) {
            corner = (Vec){left, corner.y + row_height + GAP_UNITS};
            row_height = 0;
        }
        map->origin = vec_sub(corner, area_of(map).min);
        corner.x += map->area.width + GAP_UNITS;
        row_height = real_max(row_height, map->area.height);
    }
}

// A map's edge ends it, so nobody may walk from one to the next but by a door.
static void enclose(Map *map) {
    Aabb inner = area_of(map);
    ARRAY_EACH (const Door, door, &map->doors)
        if (door->target && aabb_meets(aabb_grow(area_of(map), (Vec){2, 2}), door->bounds))
            inner = aabb_union(inner, door->bounds);
    const Aabb outer = aabb_grow(inner, (Vec){1, 1});
    const Aabb sides[] = {{outer.min, {outer.max.x, inner.min.y}},
                          {{outer.min.x, inner.max.y}, outer.max},
                          {outer.min, {inner.min.x, outer.max.y}},
                          {{inner.max.x, outer.min.y}, outer.max}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const Shape shape = shape_of_rect(sides[i]);
        cJSON *wall = json_with(cJSON_CreateObject(), "category", cJSON_CreateString("Static"));
        json_with(wall, "rect", shape_to_json(&shape, false));
        array_push(&map->objects,
                   (Made){json_with(wall, "look", cJSON_CreateString("hidden")), map->root});
    }
}

static bool is_a_tile_of(const Map *map, Vec point) {
    return aabb_holds(area_of(map), (Aabb){point, point});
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

// A door is often drawn in a wall, or on the map's edge.
static Vec open_ground_near(const Map *map, Vec point) {
    static const Vec WAYS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    point = aabb_clamp(aabb_grow(area_of(map), (Vec){-0.5, -0.5}), point);
    for (int i = 0; i < COUNT_OF(WAYS) && !is_open(map, point); i++)
        if (is_open(map, vec_add(point, WAYS[i])))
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

static void explain(const Project *project) {
    const char *names[MAX_NAMES_LISTED + 1] = {0};
    int listed = 0;
    int kept = 0;
    int lost = 0;
    ARRAY_EACH (Map *, map, &project->maps)
        ARRAY_EACH (const Door, door, &(*map)->doors) {
            kept += door->target != NULL;
            lost += !door->target;
            const char *name = door->target ? NULL : path_name(door->path);
            if (name && listed < MAX_NAMES_LISTED && text_find_name(name, names) < 0)
                names[listed++] = name;
        }
    Buffer list = {0};
    text_add_names(&list, names);
    if (kept || project->maps.count > 1)
        project_note(project, "maps: %d; doors: %d", project->maps.count, kept);
    if (lost)
        project_note(project, "doors left out: %d, to maps that are not %s, such as %s", lost,
                     project->import->options.is_alone || project->is_full ? "joined" : "here",
                     list.data);
    buffer_free(&list);
}

void layout_join_maps(Project *project) {
    follow_doors(project);
    lay_out(project);
    const bool in_pixels = points_are_in_pixels(project);
    ARRAY_EACH (Map *, map, &project->maps) {
        ARRAY_EACH (Door, door, &(*map)->doors)
            aim_door(*map, door, in_pixels);
        if (!(*map)->is_placed && project->maps.count > 1)
            enclose(*map);
    }
    explain(project);
}
