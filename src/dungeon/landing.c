// The room where the player arrives. It has the gifts to choose from and the pedlar, and no enemy.
#include "dungeon/steps.h"

static void fill_upgrade(cJSON *value, const cJSON *upgrade) {
    data_fill(value, "$ID", upgrade->string);
    data_fill(value, "$NAME", data_text(upgrade, "name"));
    data_fill(value, "$ABOUT", data_text(upgrade, "about"));
}

static cJSON *new_giver(const Floor *floor) {
    cJSON *giver = floor_template(floor, "giver");
    cJSON *options = cJSON_AddArrayToObject(cJSON_GetObjectItem(giver, "dialog")->child, "options");
    for (int i = 0; i < GIFTS; i++) {
        cJSON *option = floor_template(floor, "gift");
        fill_upgrade(option, floor->brief.gifts[i]);
        cJSON_AddItemToArray(options, option);
    }
    return giver;
}

void step_landing(Floor *floor) {
    const Tile center = floor_room(floor, ROLE_START)->center;
    floor_put(floor, floor_template(floor, floor->brief.number == 1 ? "link" : "stairs up"), center,
              '@');
    cJSON *arrival = floor_template(floor, floor->brief.number == 1 ? "beginning" : "arrival");
    floor_cover(floor, arrival, area_around(center, 3, 3), 0);
    floor_put(floor, new_giver(floor), tile_add(center, (Tile){-3, -2}), 'N');
    if (floor->brief.ware) {
        cJSON *pedlar = floor_template(floor, "pedlar");
        fill_upgrade(pedlar, floor->brief.ware);
        floor_put(floor, pedlar, tile_add(center, (Tile){3, -2}), 'N');
    }
    floor_add_goal(floor, "choose");
    floor_name_place(floor, "Landing", center);
    if (data_find(floor->brief.kind, "dark")) {
        floor_cover(floor, floor_template(floor, "dark"), area_grow(WHOLE_FLOOR, 2), 0);
        floor_put(floor, floor_template(floor, "lamp"), tile_add(center, (Tile){0, -1}), 0);
    }
}
