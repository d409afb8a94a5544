// Shuts the corridors that the plan shuts, and puts down the key and the stairs.
#include "dungeon/steps.h"

static void add_doors(Floor *floor, const Corridor *corridor) {
    static const struct {
        const char *template_name;
        char mark;
    } DOORS[] = {[CORRIDOR_ENTRY] = {"entry", 'H'},
                 [CORRIDOR_LOCK] = {"lock", '+'},
                 [CORRIDOR_SHORTCUT] = {"shortcut", 'H'},
                 [CORRIDOR_EXIT] = {"exit", 'H'},
                 [CORRIDOR_CRACKED] = {"crack", 'X'}};
    if (corridor->kind != CORRIDOR_OPEN)
        floor_cover(floor, floor_template(floor, DOORS[corridor->kind].template_name),
                    corridor->door, DOORS[corridor->kind].mark);
    if (floor->rooms[corridor->to].role == ROLE_PIECE)
        floor_cover(floor, floor_template(floor, "seal"), corridor->door, 0);
}

// Below the first floor an elite holds it, so that nobody can just run past everything.
static void add_key(Floor *floor, const Room *room) {
    const bool is_held = floor->brief.number > 1;
    cJSON *key = is_held ? enemy_from_roster(floor, true) : floor_template(floor, "key");
    if (is_held)
        data_merge(key, data_get(data_get(floor->data->run, "templates"), "key holder"));
    floor_put(floor, key, room->center, 'k');
    floor_add_goal(floor, is_held ? "hunt" : "find");
    floor_add_goal(floor, "unlock");
}

static void add_stairs(Floor *floor, const Room *room) {
    for (int branch = 0; branch < BRANCHES; branch++) {
        const Way way = floor->brief.below[branch];
        cJSON *stairs = floor_template(floor, "stairs down");
        data_fill(stairs, "$BRANCH", branch ? "b" : "a");
        data_fill(stairs, "$PLACE", data_text(way.kind, "title"));
        data_fill(stairs, "$HINT", data_text(way.kind, "hint"));
        data_fill(stairs, "$PRIZE", data_text(way.prize, "label"));
        if (way.family)
            data_fill(stairs, "$FAMILY", data_text(way.family, "name"));
        floor_put(floor, stairs, tile_add(room->center, (Tile){branch ? 2 : -2, branch ? 1 : -1}),
                  '>');
    }
    floor_name_place(floor, "Stairs", room->center);
}

void step_locks(Floor *floor) {
    for (int i = 0; i < floor->corridor_count; i++)
        add_doors(floor, &floor->corridors[i]);
    if (floor_room(floor, ROLE_KEY))
        add_key(floor, floor_room(floor, ROLE_KEY));
    if (floor_room(floor, ROLE_STAIRS))
        add_stairs(floor, floor_room(floor, ROLE_STAIRS));
}
