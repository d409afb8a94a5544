// Gives each ordinary room enemies of one or two kinds, up to the budget of its depth.
#include "dungeon/steps.h"

#include <string.h>

static const double DOOR_UNITS = 4; // so that none strikes from just inside a door
enum { TRIES = 60, QUIET_PERCENT = 12, SLEEPER_PERCENT = 25 };

cJSON *enemy_new(Floor *floor, const char *name) {
    const cJSON *entry = data_get(floor->data->enemies, name);
    cJSON *enemy = floor_template(floor, "enemy");
    data_merge(enemy, data_get(entry, "keys"));
    if (!data_find(entry, "fixed")) {
        const int health =
            data_int(enemy, "health") * data_int(floor->brief.depth, "toughness") / 100;
        data_set(enemy, "health", cJSON_CreateNumber(health));
    }
    const cJSON *drop = data_pick(data_get(entry, "drops"), &floor->random);
    if (drop->valuestring)
        cJSON_AddStringToObject(enemy, "drops", drop->valuestring);
    return enemy;
}

static bool is_by_a_door(const Floor *floor, Tile tile) {
    for (const Corridor *corridor = floor->corridors;
         corridor < floor->corridors + floor->corridor_count; corridor++)
        if (vec_distance(tile_middle(tile),
                         tile_middle((Tile){corridor->door.x, corridor->door.y})) < DOOR_UNITS)
            return true;
    return false;
}

static void place(Floor *floor, const Room *room, const char *name, bool asleep) {
    for (int tries = 0; tries < TRIES; tries++) {
        const Tile tile = floor_any_tile(floor, room_inside(room));
        if (!floor_is_free(floor, tile) || is_by_a_door(floor, tile))
            continue;
        cJSON *enemy = enemy_new(floor, name);
        if (asleep)
            cJSON_AddTrueToObject(enemy, "sleeper");
        floor_put(floor, enemy, tile, 'e');
        return;
    }
}

// Half the time it is one of those that are at home on this kind of floor.
static const cJSON *pick_enemy(Floor *floor) {
    for (;;) {
        const cJSON *entry =
            floor_chance(floor, 50)
                ? data_pick(floor->data->enemies, &floor->random)
                : data_get(floor->data->enemies,
                           data_pick(data_get(floor->brief.kind, "natives"), &floor->random)
                               ->valuestring);
        if (data_find(entry, "cost") && data_int(entry, "from") <= floor->brief.number)
            return entry;
    }
}

// Returns what is left of the budget.
static int spend(Floor *floor, const Room *room, int budget, bool asleep) {
    const cJSON *entry = pick_enemy(floor);
    const int cost = data_int(entry, "cost");
    const int count = int_clamp(budget / cost, 1, data_int(entry, "most"));
    for (int i = 0; i < count; i++)
        place(floor, room, entry->string, asleep);
    return budget - count * cost;
}

void step_enemies(Floor *floor) {
    const int budget = data_int(floor->brief.depth, "budget");
    for (const Room *room = floor->rooms; room < floor->rooms + SECTORS; room++) {
        if (!room_is_ordinary(room) ||
            (room->role == ROLE_PLAIN && floor_chance(floor, QUIET_PERCENT)))
            continue;
        const bool asleep = floor_chance(floor, SLEEPER_PERCENT);
        const int whole = room->role == ROLE_KEY ? budget * 3 / 2 : budget;
        const int first = whole * 3 / 5;
        const int left = whole - first + spend(floor, room, first, asleep);
        if (left >= budget / 3)
            spend(floor, room, left, asleep);
    }
}
