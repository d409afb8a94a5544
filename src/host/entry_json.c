#include "arpg/host/scores.h"

#include "arpg/host/daily.h"
#include "arpg/parse/json_values.h"

static cJSON *text_or_null(const char *text) {
    return *text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static cJSON *list_friends(const Entry *entry) {
    cJSON *list = cJSON_CreateArray();
    char *names = memory_copy_string(entry->friends);
    for (char *rest = *names ? names : NULL; rest;)
        cJSON_AddItemToArray(list, cJSON_CreateString(strsep(&rest, "\t")));
    free(names);
    return list;
}

void entry_json_write(const EntryArray *entries, Buffer *text) {
    buffer_add_byte(text, '[');
    ARRAY_EACH (const Entry, entry, entries) {
        const Result *result = &entry->result;
        cJSON *object = cJSON_CreateObject();
        cJSON_AddNumberToObject(object, "id", (double)entry->id);
        cJSON_AddStringToObject(object, "board", entry_board(entry).text);
        json_with(object, "day", text_or_null(result->day.text));
        json_with(object, "rank",
                  entry->rank ? cJSON_CreateNumber(entry->rank) : cJSON_CreateNull());
        cJSON_AddStringToObject(object, "name", entry->name.text);
        cJSON_AddNumberToObject(object, "score", (double)result->score);
        cJSON_AddNumberToObject(object, "seconds", round(1000 * result->seconds) / 1000);
        cJSON_AddStringToObject(object, "difficulty", DIFFICULTY_NAMES[result->difficulty]);
        json_with(object, "seed", text_or_null(result->seed));
        cJSON_AddStringToObject(object, "result", result->fate);
        cJSON_AddStringToObject(object, "entered", daily_day_at(entry->ended_at).text);
        cJSON_AddNumberToObject(object, "season", entry->season_number);
        cJSON_AddNumberToObject(object, "players", result->friends + 1);
        json_with(object, "friends", list_friends(entry));
        cJSON_AddBoolToObject(object, "added", entry->section == SECTION_ADDED);
        json_with(object, "set_aside", text_or_null(entry->reason));
        cJSON_AddBoolToObject(object, "verified", entry->is_verified);
        buffer_add_text(text, entry == entries->items ? "\n  " : ",\n  ");
        json_print(text, object, 0);
        cJSON_Delete(object);
    }
    buffer_add_text(text, entries->count ? "\n]\n" : "]\n");
}
