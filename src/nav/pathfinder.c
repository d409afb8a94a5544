#include "arpg/nav/pathfinder.h"

#include "arpg/base/text.h"
#include "arpg/nav/bfs.h"

const Pathfinder PATHFINDERS[] = {
    {"bfs", bfs_search, bfs_fast_find_waypoint},
    {"bfs-plain", bfs_search, NULL},
    {0},
};

const Pathfinder *pathfinder_find(const char *name) {
    for (const Pathfinder *pathfinder = PATHFINDERS; pathfinder->name; pathfinder++)
        if (text_same_name(pathfinder->name, name))
            return pathfinder;
    return NULL;
}
