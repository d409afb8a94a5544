#include "arpg/nav/pathfinder.h"

#include "arpg/base/text.h"
#include "arpg/nav/search.h"
#include "nav/eight_way.h"

const Pathfinder PATHFINDERS[] = {
    {"bfs", bfs_search, .tuned = bfs_fast_find_waypoint},
    {"bfs-plain", bfs_search, .is_eight_way = false},
    {"dijkstra", dijkstra_search, true, .about = "It expands the cell that is cheapest to reach."},
    {"astar", astar_search, true, .about = "It expands the cell of least cost plus estimate."},
    {"jps", jps_search, true, .about = "A* that jumps to where a route may have to turn."},
    {0},
};
_Static_assert(COUNT_OF(PATHFINDERS) <= MAX_PATHFINDERS, "raise MAX_PATHFINDERS");

const Pathfinder *pathfinder_find(const char *name) {
    for (const Pathfinder *pathfinder = PATHFINDERS; pathfinder->name; pathfinder++)
        if (text_same_name(pathfinder->name, name))
            return pathfinder;
    return NULL;
}

void pathfinder_list_names(const char *names[MAX_PATHFINDERS + 1]) {
    for (int i = 0; i < COUNT_OF(PATHFINDERS); i++)
        names[i] = PATHFINDERS[i].name;
}
