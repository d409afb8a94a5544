// Joins the maps that doors lead to into one world.
#include "tiled/map.h"

#include "arpg/parse/json_values.h"

#include <string.h>

static const double GAP_UNITS = 50; // so that none is seen from another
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

// In rows, under the maps that have their place, to make about a square.
static void lay_out(Project *project) {
    Aabb taken = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    double area = 0;
    ARRAY_EACH (Map *, map, &project->maps) {
        const Aabb own = map_bounds(*map);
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
        map->origin = vec_sub(corner, map_bounds(map).min);
        corner.x += map->area.width + GAP_UNITS;
        row_height = real_max(row_height, map->area.height);
    }
}

// A map's edge ends it, so nobody may walk from one to the next but by a door.
static void enclose(Map *map) {
    Aabb inner = map_bounds(map);
    ARRAY_EACH (const Door, door, &map->doors)
        if (door->target && aabb_meets(aabb_grow(map_bounds(map), (Vec){2, 2}), door->bounds))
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
    arrivals_settle(project);
    ARRAY_EACH (Map *, map, &project->maps)
        if (!(*map)->is_placed && project->maps.count > 1)
            enclose(*map);
    explain(project);
}
