// Where Link starts. With no sign of that, it is in the largest open area, as far from walls as can
// be.
#include "tiled/map.h"

#include "arpg/parse/json_values.h"

enum { CLOSED = -1, UNSEEN = 0, SIDES = 4 };

// Both searches number the open cells from 1, and go breadth first through `queue`.
typedef struct Flood {
    int width, height;
    int *numbers;
    IntArray queue;
} Flood;

static int neighbour(const Flood *flood, int index, int side) {
    const int x = index % flood->width + (side == 1) - (side == 0);
    const int y = index / flood->width + (side == 3) - (side == 2);
    return rect_holds((Rect){0, 0, flood->width, flood->height}, x, y) ? y * flood->width + x
                                                                       : CLOSED;
}

// Gives each cell that it reaches the number of the one before, plus `step`.
static void spread(Flood *flood, int step) {
    for (int next = 0; next < flood->queue.count; next++)
        for (int side = 0; side < SIDES; side++) {
            const int from = flood->queue.items[next];
            const int to = neighbour(flood, from, side);
            if (to != CLOSED && flood->numbers[to] == UNSEEN) {
                flood->numbers[to] = flood->numbers[from] + step;
                array_push(&flood->queue, to);
            }
        }
}

// Leaves only its cells open.
static void keep_largest_area(Flood *flood) {
    const int count = flood->width * flood->height;
    int largest = CLOSED; // with no open cell, all are kept

    int most = 0;
    for (int index = 0; index < count; index++) {
        if (flood->numbers[index] != UNSEEN)
            continue;
        flood->numbers[index] = index + 1;
        flood->queue.count = 0;
        array_push(&flood->queue, index);
        spread(flood, 0);
        largest = flood->queue.count > most ? index + 1 : largest;
        most = int_max(most, flood->queue.count);
    }
    for (int index = 0; index < count; index++)
        flood->numbers[index] = flood->numbers[index] == largest ? UNSEEN : CLOSED;
}

// The last that a search from the area's rim reaches.
static int find_deepest(Flood *flood) {
    flood->queue.count = 0;
    for (int index = 0; index < flood->width * flood->height; index++)
        for (int side = 0; side < SIDES && flood->numbers[index] == UNSEEN; side++) {
            const int next = neighbour(flood, index, side);
            if (next == CLOSED || flood->numbers[next] == CLOSED) {
                flood->numbers[index] = 1;
                array_push(&flood->queue, index);
            }
        }
    spread(flood, 1);
    return flood->queue.count ? *array_last(&flood->queue) : 0;
}

static Vec middle_of_open_area(const Map *map) {
    const Rect area = map->area;
    const int count = area.width * area.height;
    Flood flood = {area.width, area.height, .numbers = memory_new((size_t)count, sizeof(int))};
    // The blank round a dungeon is no place to be.
    for (int index = 0; index < count; index++)
        flood.numbers[index] =
            map->cells[index].drawn && !map->cells[index].blocked ? UNSEEN : CLOSED;
    keep_largest_area(&flood);
    const int deepest = find_deepest(&flood);
    const int row = deepest / area.width;
    free(flood.numbers);
    array_free(&flood.queue);
    return (Vec){area.x + deepest % area.width + 0.5, area.y + row + 0.5};
}

static const Marker *best_marker(const Map *map) {
    const Marker *best = NULL;
    ARRAY_EACH (const Marker, marker, &map->markers)
        best = marker->start_rank > (best ? best->start_rank : 0) ? marker : best;
    return best;
}

Vec start_find(const Map *map) {
    return best_marker(map) ? aabb_center(best_marker(map)->bounds) : middle_of_open_area(map);
}

// Of a world's maps, the one that says most surely; otherwise the one that was asked for.
static Map *first_map(const Project *project) {
    Map *best = project->maps.items[0];
    int most = 0;
    ARRAY_EACH (Map *, map, &project->maps) {
        const int rank = (*map)->link != NO_OBJECT ? INT32_MAX
                         : best_marker(*map)       ? best_marker(*map)->start_rank
                                                   : 0;
        if ((*map)->is_placed && rank > most) {
            best = *map;
            most = rank;
        }
    }
    return best;
}

// Each other map may have one, so that it can be played alone. Returns the first.
static cJSON *take_out_other_links(const Project *project, const Map *kept) {
    cJSON *first = NULL;
    ARRAY_EACH (Map *, map, &project->maps) {
        if (*map == kept || (*map)->link == NO_OBJECT)
            continue;
        Made *link = &(*map)->objects.items[(*map)->link];
        if (first)
            cJSON_Delete(link->json);
        else
            first = link->json;
        link->json = NULL;
    }
    return first;
}

void start_place_link(Project *project) {
    Map *map = first_map(project);
    cJSON *link = take_out_other_links(project, map); // for its keys
    if (map->link != NO_OBJECT || (project->import->is_part && !best_marker(map))) {
        cJSON_Delete(link);
        return;
    }
    const Vec at = start_find(map);
    link = link ? link : json_with(cJSON_CreateObject(), "category", cJSON_CreateString("Link"));
    cJSON_DeleteItemFromObject(link, "at");
    map_add_object(map, map->root, link, &(Shape){SHAPE_AT, .center = at});
    project_note(project, "no object has the class Link, so the player starts at %g, %g, %s", at.x,
                 at.y,
                 best_marker(map) ? "where an object marks a start" : "in the largest open area");
}
