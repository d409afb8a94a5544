#include "dungeon/data.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

Data data_parse(const DungeonTexts *texts) {
    const Data data = {cJSON_Parse(texts->run), cJSON_Parse(texts->enemies),
                       cJSON_Parse(texts->upgrades), cJSON_Parse(texts->pieces),
                       cJSON_Parse(texts->ladder)};
    assert(data.run && data.enemies && data.upgrades && data.pieces && data.ladder);
    return data;
}

void data_free(Data *data) {
    cJSON_Delete(data->run);
    cJSON_Delete(data->enemies);
    cJSON_Delete(data->upgrades);
    cJSON_Delete(data->pieces);
    cJSON_Delete(data->ladder);
}

const cJSON *data_find(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

const cJSON *data_get(const cJSON *object, const char *key) {
    const cJSON *value = data_find(object, key);
    assert(value);
    return value;
}

const char *data_text(const cJSON *object, const char *key) {
    const char *text = data_get(object, key)->valuestring;
    assert(text);
    return text;
}

int data_int(const cJSON *object, const char *key) {
    const cJSON *value = data_find(object, key);
    return value ? value->valueint : 0;
}

bool data_is(const cJSON *object, const char *key, const char *text) {
    return data_find(object, key) && strcmp(data_text(object, key), text) == 0;
}

const cJSON *data_pick(const cJSON *list, Random *random) {
    assert(list->child);
    return cJSON_GetArrayItem(list, random_between(random, 0, cJSON_GetArraySize(list) - 1));
}

char data_pick_char(const char *text, Random *random) {
    return text[random_between(random, 0, (int)strlen(text) - 1)];
}

void data_set(cJSON *object, const char *key, cJSON *value) {
    if (data_find(object, key))
        cJSON_ReplaceItemInObjectCaseSensitive(object, key, value);
    else
        cJSON_AddItemToObject(object, key, value);
}

void data_merge(cJSON *object, const cJSON *changes) {
    for (const cJSON *change = changes ? changes->child : NULL; change; change = change->next)
        data_set(object, change->string, cJSON_Duplicate(change, true));
}

void data_scale(cJSON *object, const char *key, int percent, bool is_whole) {
    cJSON *number = cJSON_GetObjectItemCaseSensitive(object, key);
    const double hundredths = number ? round(number->valuedouble * percent) : 0;
    if (number)
        cJSON_SetNumberHelper(number, is_whole ? round(hundredths / 100) : hundredths / 100);
}

static void fill_string(cJSON *value, const char *blank, const char *text) {
    Buffer filled = {0};
    const char *rest = value->valuestring;
    for (const char *at = strstr(rest, blank); at; at = strstr(rest, blank)) {
        buffer_format(&filled, "%.*s%s", (int)(at - rest), rest, text);
        rest = at + strlen(blank);
    }
    buffer_add_text(&filled, rest);
    cJSON_SetValuestring(value, buffer_text(&filled));
    buffer_free(&filled);
}

void data_fill(cJSON *value, const char *blank, const char *text) {
    if (value->valuestring && strstr(value->valuestring, blank))
        fill_string(value, blank, text);
    for (cJSON *child = value->child; child; child = child->next)
        data_fill(child, blank, text);
}

void data_fill_int(cJSON *value, const char *blank, int number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    data_fill(value, blank, text);
}
