// Shuts the links that the plan shuts, and puts down the key and the stairs.
#include "dungeon/steps.h"

void step_locks(Floor *floor) {
    static const struct {
        const char *template_name;
        char mark;
    } DOORS[] = {[LINK_ENTRY] = {"entry", 'H'},
                 [LINK_LOCK] = {"lock", '+'},
                 [LINK_SHORTCUT] = {"shortcut", 'H'},
                 [LINK_EXIT] = {"exit", 'H'},
                 [LINK_CRACKED] = {"crack", 'X'}};
    for (const Link *link = floor->links; link < floor->links + floor->link_count; link++)
        if (link->kind != LINK_OPEN)
            floor_cover(floor, floor_template(floor, DOORS[link->kind].template_name), link->door,
                        DOORS[link->kind].mark);
    floor_put(floor, floor_template(floor, "key"), floor_room(floor, ROLE_KEY)->center, 'k');
    floor_add_goal(floor, "find");
    floor_add_goal(floor, "unlock");
    const Room *stairs = floor_room(floor, ROLE_STAIRS);
    if (stairs) {
        floor_put(floor, floor_template(floor, "stairs down"), stairs->center, '>');
        floor_name_place(floor, "Stairs", stairs->center);
    }
}
