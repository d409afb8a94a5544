// Gives each ordinary room enemies of one or two kinds, up to the budget of its depth.
#include "dungeon/steps.h"

#include <string.h>

static const double DOOR_UNITS = 4; // so that none strikes from just inside a door
enum { TRIES = 60, QUIET_PERCENT = 10, NEWCOMER_PERCENT = 40, LEAST_ELITE_COST = 3 };
enum { MOST_HEALTH = 999 }; // that a level may give

static void scale_attacks(cJSON *keys, int percent) {
    cJSON *attack = NULL;
    cJSON_ArrayForEach (attack, cJSON_GetObjectItem(keys, "attacks")) {
        data_scale(attack, "windup", percent, false);
    }
}

void enemy_strengthen(cJSON *keys, int health, int speed, int windup) {
    cJSON *change = NULL;
    health = int_min(health, 100 * MOST_HEALTH / data_int(keys, "health"));
    data_scale(keys, "health", int_max(health, 50 / data_int(keys, "health") + 1), true); // never 0
    data_scale(keys, "speed", speed, false);
    scale_attacks(keys, windup);
    cJSON_ArrayForEach (change, cJSON_GetObjectItem(keys, "phases")) {
        enemy_strengthen(change, health, speed, windup);
    }
    cJSON_ArrayForEach (change, cJSON_GetObjectItem(keys, "parts")) {
        data_scale(change, "health", health, true);
        data_scale(change, "below", health, true);
    }
    if (data_find(keys, "minion"))
        enemy_strengthen(cJSON_GetObjectItem(keys, "minion"), health, speed, windup);
}

cJSON *enemy_as_minion(const Floor *floor, const cJSON *entry) {
    cJSON *keys = cJSON_Duplicate(data_get(entry, "keys"), true);
    const int chief =
        data_find(entry, "cost") || floor_is_siege(floor) ? 0 : floor_hardship(floor, "chiefs");
    enemy_strengthen(keys,
                     data_int(floor->brief.depth, "toughness") *
                         (100 + floor_hardship(floor, "health") + chief) / 100,
                     100 + floor_hardship(floor, "speed"), 100 + floor_hardship(floor, "windup"));
    return keys;
}

cJSON *enemy_new(Floor *floor, const cJSON *entry) {
    cJSON *enemy = floor_template(floor, "enemy");
    cJSON *keys = enemy_as_minion(floor, entry);
    data_scale(enemy, "hearing", 100 + floor_hardship(floor, "hearing"), false);
    data_merge(enemy, keys);
    cJSON_Delete(keys);
    const cJSON *drop = data_pick(
        data_get(data_get(floor->data->run, "loot"), data_text(entry, "loot")), &floor->random);
    if (drop->valuestring)
        cJSON_AddStringToObject(enemy, "drops", drop->valuestring);
    return enemy;
}

static void make_elite(Floor *floor, cJSON *enemy) {
    const cJSON *elite = data_pick(data_get(floor->data->run, "elites"), &floor->random);
    cJSON *title = cJSON_Duplicate(data_get(elite, "title"), false);
    data_fill(title, "$NAME", data_text(enemy, "title"));
    data_merge(enemy, data_get(data_get(floor->data->run, "templates"), "elite"));
    data_merge(enemy, data_find(elite, "keys"));
    data_set(enemy, "title", title);
    enemy_strengthen(enemy, 100 + data_int(elite, "health"), 100 + data_int(elite, "speed"),
                     100 + data_int(elite, "windup"));
}

static const cJSON *pick_enemy(Floor *floor) {
    const Brief *brief = &floor->brief;
    const int last = brief->roster_count - 1;
    return brief->roster[floor_chance(floor, NEWCOMER_PERCENT) ? last : floor_roll(floor, 0, last)];
}

static cJSON *new_maybe_elite(Floor *floor, const cJSON *entry, bool is_elite) {
    cJSON *enemy = enemy_new(floor, entry);
    const bool is_lucky =
        floor_chance(floor, floor->brief.number > 1 ? floor_hardship(floor, "elites") : 0);
    if (is_elite || (is_lucky && data_int(entry, "cost") >= LEAST_ELITE_COST))
        make_elite(floor, enemy);
    return enemy;
}

cJSON *enemy_from_roster(Floor *floor, bool is_elite) {
    const cJSON *entry = pick_enemy(floor);
    // A big one might not fit the place.
    while (data_int(entry, "cost") < LEAST_ELITE_COST || data_find(data_get(entry, "keys"), "size"))
        entry = pick_enemy(floor);
    return new_maybe_elite(floor, entry, is_elite);
}

static bool is_by_a_door(const Floor *floor, Tile tile) {
    for (const Corridor *corridor = floor->corridors;
         corridor < floor->corridors + floor->corridor_count; corridor++)
        if (vec_distance(tile_middle(tile),
                         tile_middle((Tile){corridor->door.x, corridor->door.y})) < DOOR_UNITS)
            return true;
    return false;
}

static bool has_room(const Floor *floor, Tile center, const cJSON *entry) {
    const int side = data_find(data_get(entry, "keys"), "size") ? 3 : 1;
    const Area area = area_around(center, side, side);
    EACH_TILE (tile, area)
        if (!floor_is_free(floor, tile))
            return false;
    return true;
}

// Or else a slanted wall and a pit might shut it in between them.
static bool faces_a_lane(const Floor *floor, const Room *room, Tile tile) {
    while (!floor->lanes[tile.y][tile.x] &&
           (tile.x != room->center.x || tile.y != room->center.y)) {
        const Tile way = {room->center.x - tile.x, room->center.y - tile.y};
        tile = tile_add(tile, abs(way.x) > abs(way.y) ? (Tile){int_clamp(way.x, -1, 1), 0}
                                                      : (Tile){0, int_clamp(way.y, -1, 1)});
        if (!floor_is_walkable(floor, tile) ||
            (floor->taken[tile.y][tile.x] && !floor->marks[tile.y][tile.x]))
            return false;
    }
    return true;
}

static void place(Floor *floor, const Room *room, const cJSON *entry) {
    for (int tries = 0; tries < TRIES; tries++) {
        const Tile tile = floor_any_tile(floor, room_inside(room));
        if (!has_room(floor, tile, entry) || is_by_a_door(floor, tile) ||
            !faces_a_lane(floor, room, tile))
            continue;
        cJSON *enemy = new_maybe_elite(floor, entry, false);
        if (room->is_asleep)
            data_merge(enemy, data_get(data_get(floor->data->run, "templates"), "sleeper"));
        floor_put(floor, enemy, tile, 'e');
        return;
    }
}

// Returns what is left of the budget.
static int spend(Floor *floor, const Room *room, int budget) {
    const cJSON *entry = pick_enemy(floor);
    const int cost = data_int(entry, "cost");
    const int count = int_clamp(budget / cost, 1, data_int(entry, "most"));
    for (int i = 0; i < count; i++)
        place(floor, room, entry);
    return budget - count * cost;
}

void step_enemies(Floor *floor) {
    const int budget =
        data_int(floor->brief.depth, "budget") * (100 + floor_hardship(floor, "crowds")) / 100;
    const bool teaches = data_find(floor->brief.depth, "lessons");
    for (const Room *room = floor->rooms; room < floor->rooms + SECTORS; room++) {
        if (!room_is_ordinary(room) ||
            (room->role == ROLE_PLAIN && !teaches && floor_chance(floor, QUIET_PERCENT)))
            continue;
        const int first = budget * 3 / 5;
        const int left = budget - first + spend(floor, room, first);
        if (left >= budget / 3)
            spend(floor, room, left);
    }
}
