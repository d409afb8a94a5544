// Stamps rooms from pieces.json: the set piece behind the lock, and the secret. A piece is smaller
// than its room, so the doors stay joined by the way round it.
#include "dungeon/steps.h"

#include <assert.h>
#include <string.h>

enum { STRAGGLERS = 3 }; // of a horde, who need not be hunted down

static void cast(Floor *floor, const cJSON *piece, const char *name, Tile tile) {
    const char *role = data_text(piece, "role");
    cJSON *enemy = enemy_new(floor, name);
    cJSON *part = floor_template(floor, role);
    data_merge(enemy, part);
    cJSON_Delete(part);
    floor->guardians++;
    data_fill_int(enemy, "$INDEX", floor->guardians);
    if (strcmp(role, "horde") != 0) {
        cJSON *goal = floor_template(floor, "beat");
        data_fill_int(goal, "$INDEX", floor->guardians);
        data_fill(goal, "$NAME", data_text(enemy, "title"));
        cJSON_AddItemToArray(floor->goals, goal);
    }
    floor_put(floor, enemy, tile, 'E');
}

static void stamp(Floor *floor, const cJSON *piece, const Room *room) {
    const cJSON *rows = data_get(piece, "rows");
    const Area area =
        area_around(room->center, (int)strlen(rows->child->valuestring), cJSON_GetArraySize(rows));
    assert(area.width + 4 <= room->sector.width && area.height + 4 <= room->sector.height);
    EACH_TILE (tile, area) {
        const char *row = cJSON_GetArrayItem(rows, tile.y - area.y)->valuestring;
        assert((int)strlen(row) == area.width);
        const char symbol[] = {row[tile.x - area.x], '\0'};
        const cJSON *actor = data_find(data_find(piece, "cast"), symbol);
        floor_set(floor, tile, (char)(actor ? TILE_GROUND : symbol[0]));
        if (actor)
            cast(floor, piece, actor->valuestring, tile);
    }
}

void step_pieces(Floor *floor) {
    const Room *room = floor_room(floor, ROLE_PIECE);
    const cJSON *piece = floor->brief.piece;
    stamp(floor, piece, room);
    floor_name_place(floor, data_text(piece, "title"), room->center);
    if (strcmp(data_text(piece, "role"), "horde") == 0) {
        floor->guardians -= STRAGGLERS;
        floor_add_goal(floor, "survive");
        data_set(cJSON_GetArrayItem(floor->goals, cJSON_GetArraySize(floor->goals) - 1), "at",
                 floor_point(floor, room->center));
    }
    if (!floor->brief.is_last)
        floor_add_goal(floor, "descend");

    room = floor_room(floor, ROLE_SECRET);
    stamp(floor, floor->brief.secret, room);
    floor_cover(floor, floor_template(floor, "secret"), area_around(room->center, 11, 7), 0);
}
