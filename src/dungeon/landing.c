// The room where the player arrives. It has the gifts to choose from and the pedlar, and no enemy.
#include "dungeon/steps.h"

#include "arpg/base/number.h"

static const cJSON *hero_at(const Floor *floor, int place) {
    return cJSON_GetArrayItem(data_get(floor->data->ladder, "heroes"), place);
}

// Before the last item, which is the way out. Debian's cJSON_InsertItemInArray fails past the first
// place.
static void add_before_last(cJSON *object, const char *key, cJSON *item) {
    cJSON *list = cJSON_GetObjectItem(object, key);
    cJSON *last = cJSON_DetachItemFromArray(list, cJSON_GetArraySize(list) - 1);
    cJSON_AddItemToArray(list, item);
    cJSON_AddItemToArray(list, last);
}

static void require(cJSON *object, const char *flag) {
    cJSON_AddItemToArray(cJSON_GetObjectItem(object, "when"), cJSON_CreateString(flag));
}

static cJSON *new_gifts(Floor *floor, int hero) {
    cJSON *page = floor_template(floor, "gifts");
    if (floor->brief.setup.is_for_party)
        require(page, hero_at(floor, hero)->string);
    for (int i = 0; i < GIFTS; i++) {
        cJSON *gift = floor_template(floor, "gift");
        offer_fill(floor, gift, floor->brief.gifts[hero][i]);
        add_before_last(page, "options", gift);
        if (floor->brief.number == 1)
            continue;
        cJSON *spare = floor_template(floor, "gift");
        offer_fill(floor, spare, floor->brief.spares[hero][i]);
        require(spare, floor->brief.gifts[hero][i]->string);
        add_before_last(page, "options", spare);
    }
    return page;
}

static cJSON *new_giver(Floor *floor) {
    cJSON *giver = floor_template(floor, "giver");
    for (int hero = 0; hero < HERO_COUNT; hero++)
        if (setup_has_hero(floor->brief.setup, hero))
            add_before_last(giver, "dialog", new_gifts(floor, hero));
    return giver;
}

static cJSON *new_pedlar(Floor *floor) {
    cJSON *pedlar = floor_template(floor, "pedlar");
    EACH_ENTRY (ware, data_get(floor->data->run, "wares")) {
        cJSON *option = cJSON_Duplicate(data_get(ware, "option"), true);
        data_fill_int(option, "$PRICE",
                      data_int(ware, "price") * (100 + floor_hardship(floor, "prices")) / 100);
        if (data_find(ware, "upgrade"))
            offer_fill(floor, option, floor->brief.ware);
        add_before_last(cJSON_GetObjectItem(pedlar, "dialog")->child, "options", option);
    }
    return pedlar;
}

// Each turns a player who joins from the first player's hero into another.
static cJSON *new_heroes(Floor *floor, const cJSON *first) {
    cJSON *heroes = cJSON_CreateArray();
    EACH_ENTRY (hero, data_get(floor->data->ladder, "heroes")) {
        cJSON *change = cJSON_CreateObject();
        cJSON_AddStringToObject(change, "take", first->string);
        cJSON_AddStringToObject(change, "give", hero->string);
        cJSON_AddNumberToObject(change, "hearts",
                                data_int(hero, "hearts") - data_int(first, "hearts"));
        cJSON_AddItemToArray(heroes, change);
    }
    return heroes;
}

static void begin_run(Floor *floor, Tile center) {
    const DungeonSetup setup = floor->brief.setup;
    const cJSON *hero = hero_at(floor, setup.hero);
    cJSON *link = floor_template(floor, "link");
    cJSON *beginning = floor_template(floor, "beginning");
    data_fill(link, "$HERO", hero->string);
    data_set(link, "health",
             cJSON_CreateNumber(data_int(hero, "hearts") + floor_hardship(floor, "hearts")));
    if (setup.is_for_party)
        data_set(link, "heroes", new_heroes(floor, hero));
    data_fill(beginning, "$HERO", data_text(hero, "name"));
    data_fill_int(beginning, "$STEP", setup.step);
    floor_put(floor, link, center, '@');
    floor_cover(floor, beginning, area_around(center, 3, 3), 0);
}

// The stairs from both branches above end on the same tile.
static void arrive(Floor *floor, Tile center) {
    const Area round = area_around(center, 3, 3);
    for (int branch = 0; branch < (floor->brief.number > 2 ? BRANCHES : 1); branch++) {
        cJSON *stairs = floor_template(floor, "stairs up");
        data_fill(stairs, "$BRANCH", branch ? "b" : "a");
        floor_put(floor, stairs, center, '@');
    }
    cJSON *arrival = floor_template(floor, "arrival");
    data_set(cJSON_GetObjectItem(arrival, "do"), "heal",
             cJSON_CreateNumber(int_max(0, floor_hardship(floor, "rest"))));
    floor_cover(floor, arrival, round, 0);
    if (data_find(floor->brief.way.prize, "do")) {
        cJSON *prize = floor_template(floor, "advice");
        data_set(prize, "do", cJSON_Duplicate(data_get(floor->brief.way.prize, "do"), true));
        cJSON_AddTrueToObject(cJSON_GetObjectItem(prize, "do"), "gather"); // so that all get it
        floor_cover(floor, prize, round, 0);
    }
    floor_put(floor, new_pedlar(floor), tile_add(center, (Tile){3, -2}), 'N');
}

void step_landing(Floor *floor) {
    const Tile center = floor_room(floor, ROLE_START)->center;
    (floor->brief.number == 1 ? begin_run : arrive)(floor, center);
    floor_put(floor, new_giver(floor), tile_add(center, (Tile){-3, -2}), 'N');
    floor_add_goal(floor, "choose");
    floor_name_place(floor, "Landing", center);
    if (data_find(floor->brief.way.kind, "dark")) {
        floor_cover(floor, floor_template(floor, "dark"), area_grow(WHOLE_FLOOR, 2), 0);
        floor_put(floor, floor_template(floor, "lamp"), tile_add(center, (Tile){0, -1}), 0);
    }
}
