// Shuts the corridors that the plan shuts, and puts down the key and the stairs.
#include "dungeon/steps.h"

void step_locks(Floor *floor) {
    static const struct {
        const char *template_name;
        char mark;
    } DOORS[] = {[CORRIDOR_ENTRY] = {"entry", 'H'},
                 [CORRIDOR_LOCK] = {"lock", '+'},
                 [CORRIDOR_SHORTCUT] = {"shortcut", 'H'},
                 [CORRIDOR_EXIT] = {"exit", 'H'},
                 [CORRIDOR_CRACKED] = {"crack", 'X'}};
    for (const Corridor *corridor = floor->corridors;
         corridor < floor->corridors + floor->corridor_count; corridor++)
        if (corridor->kind != CORRIDOR_OPEN)
            floor_cover(floor, floor_template(floor, DOORS[corridor->kind].template_name),
                        corridor->door, DOORS[corridor->kind].mark);
    floor_put(floor, floor_template(floor, "key"), floor_room(floor, ROLE_KEY)->center, 'k');
    floor_add_goal(floor, "find");
    floor_add_goal(floor, "unlock");
    const Room *stairs = floor_room(floor, ROLE_STAIRS);
    if (stairs) {
        floor_put(floor, floor_template(floor, "stairs down"), stairs->center, '>');
        floor_name_place(floor, "Stairs", stairs->center);
    }
}
