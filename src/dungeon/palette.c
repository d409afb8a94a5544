#include "arpg/dungeon/palette.h"

#include "dungeon/steps.h"

static cJSON *thing_of_enemy(const cJSON *palette, const cJSON *entry) {
    const cJSON *percents = data_get(palette, "healthPercent");
    const bool is_chief = data_int(data_get(entry, "keys"), "health") > 20;
    cJSON *keys = cJSON_Duplicate(data_get(palette, "enemy"), true);
    data_merge(keys, data_get(entry, "keys"));
    if (is_chief)
        enemy_strengthen(keys, data_int(percents, data_find(entry, "boss") ? "boss" : "chief"), 100,
                         100);
    cJSON *thing = cJSON_CreateObject();
    cJSON_AddStringToObject(thing, "about",
                            data_find(entry, "about") ? data_text(entry, "about") : "");
    data_set(thing, "object", keys);
    return thing;
}

cJSON *palette_read(const char *text, const DungeonTexts *dungeon) {
    Data data = data_parse(dungeon);
    cJSON *palette = cJSON_Parse(text);
    cJSON *things = cJSON_GetObjectItem(palette, "things");
    EACH_ENTRY (entry, data.enemies) {
        const char *title = data_text(data_get(entry, "keys"), "title");
        if (!data_find(things, title))
            data_set(things, title, thing_of_enemy(palette, entry));
    }
    data_set(palette, "surfaces",
             cJSON_Duplicate(data_get(data_get(data.run, "level"), "surfaces"), true));
    data_free(&data);
    return palette;
}
