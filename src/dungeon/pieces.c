// Stamps rooms from pieces.json: the set piece behind the lock, the room of risk and the secret. A
// piece is smaller than its room, so the doors stay joined by the way round it.
#include "dungeon/steps.h"

#include <assert.h>

// The letters of a piece that stand for one of the floor's roster, and for the reward of a risk.
enum { SYMBOL_HELPER = 'm', SYMBOL_REWARD = '?' };

static void add_part(const Floor *floor, cJSON *enemy, const char *template_name) {
    data_merge(enemy, data_get(data_get(floor->data->run, "templates"), template_name));
}

static void add_goal_at(Floor *floor, const char *template_name, Tile tile) {
    cJSON *goal = floor_template(floor, template_name);
    data_set(goal, "at", floor_point(floor, tile));
    cJSON_AddItemToArray(floor->goals, goal);
}

static void add_chief(Floor *floor, const cJSON *piece, const cJSON *entry, Tile tile) {
    cJSON *enemy = enemy_new(floor, entry);
    cJSON *goal = floor_template(floor, "beat");
    add_part(floor, enemy, data_text(piece, "role"));
    floor->guardians++;
    data_fill_int(enemy, "$INDEX", floor->guardians);
    data_fill_int(goal, "$INDEX", floor->guardians);
    data_fill(goal, "$NAME", data_text(enemy, "title"));
    cJSON_AddItemToArray(floor->goals, goal);
    floor_put(floor, enemy, tile, 'E');
}

static void add_spawner(Floor *floor, const cJSON *member, Tile tile) {
    cJSON *spawner = floor_template(floor, "spawner");
    const cJSON *entry = data_get(floor->data->enemies, data_text(member, "enemy"));
    data_set(spawner, "minion", enemy_as_minion(floor, entry));
    data_set(spawner, "count", cJSON_CreateNumber(data_int(member, "count")));
    floor_cover(floor, spawner,
                area_around(tile, data_int(member, "width"), data_int(member, "height")), 'E');
    floor->guardians++;
}

// Returns how many helpers it has.
static int stamp(Floor *floor, const cJSON *piece, const Room *room) {
    const Area area = stamp_area(piece, room->center);
    const bool is_risk = room->role == ROLE_RISK;
    int helpers = 0;
    assert(area.width + 4 <= room->sector.width && area.height + 4 <= room->sector.height);
    EACH_TILE (tile, area) {
        const char symbol[] = {stamp_symbol(piece, area, tile), '\0'};
        const cJSON *member = data_find(data_find(piece, "cast"), symbol);
        const bool is_figure = member || *symbol == SYMBOL_HELPER || *symbol == SYMBOL_REWARD;
        stamp_tile(floor, tile, (char)(is_figure ? TILE_GROUND : *symbol));
        if (cJSON_IsObject(member)) {
            add_spawner(floor, member, tile);
        } else if (member) {
            add_chief(floor, piece, data_get(floor->data->enemies, member->valuestring), tile);
        } else if (*symbol == SYMBOL_HELPER) {
            cJSON *helper = enemy_from_roster(floor, is_risk);
            add_part(floor, helper, is_risk ? "challenger" : "helper");
            floor_put(floor, helper, tile, is_risk ? 'e' : 'E');
            helpers++;
        }
    }
    return helpers;
}

// Nothing happens here until a player steps on the switch. The reward comes when all are beaten.
static void add_risk(Floor *floor, const Room *room) {
    const cJSON *piece = floor->brief.risk;
    const int helpers = stamp(floor, piece, room);
    cJSON *reward = floor_template(floor, "reward");
    cJSON *warning = floor_template(floor, "advice");
    offer_fill(floor, reward, floor->brief.reward);
    data_fill_int(reward, "$COUNT", helpers);
    data_fill(warning, "$TEXT", data_text(piece, "advice"));
    floor_put(floor, floor_template(floor, "dare"), room->center, '?');
    floor_put(floor, reward, tile_add(room->center, (Tile){0, 1}), 0);
    floor_cover(floor, warning, room_inside(room), 0);
    floor_name_place(floor, data_text(piece, "title"), room->center);
}

void step_pieces(Floor *floor) {
    const Room *room = floor_room(floor, ROLE_PIECE);
    add_goal_at(floor, "enter", room->center);
    stamp(floor, floor->brief.piece, room);
    floor_cover(floor, floor_template(floor, "arena"),
                area_grow(room_inside(room), floor_is_siege(floor) ? -7 : -2), 0);
    floor_name_place(floor, data_text(floor->brief.piece, "title"), room->center);
    if (floor_is_siege(floor))
        add_goal_at(floor, "survive", room->center);
    if (!floor->brief.is_last)
        add_goal_at(floor, "descend", floor_room(floor, ROLE_STAIRS)->center);
    if (floor->brief.risk)
        add_risk(floor, floor_room(floor, ROLE_RISK));
    room = floor_room(floor, ROLE_SECRET);
    if (room) {
        stamp(floor, floor->brief.secret, room);
        floor_cover(floor, floor_template(floor, "secret"), area_around(room->center, 11, 7), 0);
    }
}
