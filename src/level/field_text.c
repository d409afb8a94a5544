#include "arpg/level/format.h"

#include "arpg/base/text.h"
#include "arpg/level/compile.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_values.h"
#include "arpg/tui/cell.h"

#include <string.h>

enum { MAX_CHOICES_NAMED = 8 };

// The next of the words that commas part, without the blanks round it. False after the last.
static bool next_word(const char **rest, Buffer *word) {
    *rest += strspn(*rest, ", ");
    size_t size = strcspn(*rest, ",");
    const char *start = *rest;
    *rest += size;
    while (size && start[size - 1] == ' ')
        size--;
    buffer_truncate(word, 0);
    buffer_add(word, start, size);
    return size > 0;
}

static cJSON *words_from_text(const char *text) {
    cJSON *list = cJSON_CreateArray();
    Buffer word = {0};
    while (next_word(&text, &word))
        json_with(list, NULL, cJSON_CreateString(word.data));
    buffer_free(&word);
    if (!list->child || list->child->next)
        return list;
    cJSON *only = cJSON_DetachItemFromArray(list, 0);
    cJSON_Delete(list);
    return only;
}

static cJSON *point_from_text(const char *text) {
    Buffer packed = {0};
    for (text += strspn(text, " ["); *text; text += strspn(text, " ,]")) {
        const size_t size = strcspn(text, " ,]");
        buffer_format(&packed, "%s%.*s", packed.size ? "," : "", (int)size, text);
        text += size;
    }
    Start point = {0};
    start_parse(buffer_text(&packed), &point);
    buffer_free(&packed);
    return point.given ? json_pair(point.at.x, point.at.y) : NULL;
}

static cJSON *number_from_text(const Field *field, const char *text) {
    double value = 0;
    const bool good = text_to_real(text, &value) && value >= field->low && value <= field->high &&
                      (field->type == FIELD_REAL || value == floor(value));
    return good ? cJSON_CreateNumber(value) : NULL;
}

static cJSON *choice_from_text(const Field *field, const char *text) {
    const char *names[MAX_CHOICES + 1];
    field_list_choices(field, names);
    const int found = text_find_name(text, names);
    return found < 0 ? NULL : cJSON_CreateString(names[found]);
}

static bool is_glyph(const char *text) {
    return *text && text_is_printable(utf8_next(&text)) && !*text;
}

static cJSON *text_if(bool good, const char *text) {
    return good ? cJSON_CreateString(text) : NULL;
}

static cJSON *holder_from_text(const Field *field, const char *text) {
    cJSON *value = cJSON_ParseWithOpts(text, NULL, true);
    if (field->type == FIELD_LIST ? cJSON_IsArray(value) : cJSON_IsObject(value))
        return value;
    cJSON_Delete(value);
    // Words may start with a {key} or an [aside], but not like this.
    const bool is_broken_json =
        *text && strchr("[{", *text) && strspn(text + 1 + strspn(text + 1, " \n"), "{\"");
    return field->shorthand && !is_broken_json ? field_from_text(field->shorthand, text) : NULL;
}

cJSON *field_from_text(const Field *field, const char *text) {
    static const char *const TRUTHS[] = {"false", "true", NULL};
    const int truth = text_find_name(text, TRUTHS);
    cJSON *point = NULL;
    switch (field->type) {
    case FIELD_BOOL: return truth < 0 ? NULL : cJSON_CreateBool(truth);
    case FIELD_FALSE: return truth ? NULL : cJSON_CreateFalse();
    case FIELD_INT:
    case FIELD_REAL: return number_from_text(field, text);
    case FIELD_TEXT:
    case FIELD_ITEM:
    case FIELD_SURFACE:
    case FIELD_FLAG: return text_if((double)strlen(text) <= field->high, text);
    case FIELD_CHOICE:
    case FIELD_PATHFINDER:
    case FIELD_CATEGORY: return choice_from_text(field, text);
    case FIELD_GLYPH: return text_if(is_glyph(text), text);
    case FIELD_COLOR: return text_if(color_parse(text, &(Color){0}), text);
    case FIELD_CONDITION:
    case FIELD_FLAGS: return words_from_text(text);
    case FIELD_POINT: return point_from_text(text);
    case FIELD_TARGET:
        point = point_from_text(text);
        return point ? point : cJSON_CreateString(text);
    case FIELD_IGNORED: return cJSON_ParseWithOpts(text, NULL, true);
    default: return holder_from_text(field, text);
    }
}

void field_add_text(const Field *field, const cJSON *value, Buffer *text) {
    const bool is_point = field->type == FIELD_POINT || field->type == FIELD_TARGET;
    const bool has_commas =
        is_point || field->type == FIELD_CONDITION || field->type == FIELD_FLAGS;
    if (cJSON_IsString(value) && field->type != FIELD_IGNORED) {
        buffer_add_text(text, value->valuestring);
    } else if (is_point && json_get(value, "x") && json_get(value, "y")) {
        buffer_format(text, "%.10g, %.10g", json_get(value, "x")->valuedouble,
                      json_get(value, "y")->valuedouble);
    } else if (has_commas) {
        for (const cJSON *item = value->child; item; item = item->next) {
            field_add_text(&(Field){.type = FIELD_TEXT}, item, text);
            buffer_add_text(text, item->next ? ", " : "");
        }
    } else {
        json_print(text, value, 0);
    }
}

static void add_choices(const Field *field, Buffer *text) {
    const char *names[MAX_CHOICES + 1];
    field_list_choices(field, names);
    int count = 0;
    while (names[count])
        count++;
    if (count > MAX_CHOICES_NAMED)
        buffer_format(text, "one of %d names, such as %s", count, names[1]);
    else
        text_add_names(text, names);
}

void field_add_usage(const Field *field, Buffer *text) {
    static const char *const USAGES[FIELD_MAP + 1] = {
        [FIELD_BOOL] = "true or false",
        [FIELD_FALSE] = "false",
        [FIELD_GLYPH] = "one character",
        [FIELD_COLOR] = "a colour, like #ffd75f or yellow",
        [FIELD_CONDITION] = "flags that must all hold, like key, coin*5, !alarm",
        [FIELD_FLAGS] = "flags, like key, coin*5",
        [FIELD_POINT] = "a point, like 10, 4.5",
        [FIELD_TARGET] = "a point, like 10, 4.5, or an object's name",
        [FIELD_IGNORED] = "any JSON value",
        [FIELD_RECORD] = "keys, in { }",
        [FIELD_OBJECT] = "keys, in { }",
        [FIELD_TRAITS] = "keys, in { }",
        [FIELD_MAP] = "keys, in { }",
        [FIELD_LIST] = "a list, in [ ]",
    };
    if (USAGES[field->type])
        buffer_add_text(text, USAGES[field->type]);
    else if (field->type == FIELD_TEXT || field->type == FIELD_ITEM || field->type == FIELD_FLAG ||
             field->type == FIELD_SURFACE)
        buffer_format(text, "text of up to %.0f bytes", field->high);
    else if (field->type == FIELD_INT || field->type == FIELD_REAL)
        buffer_format(text, "a %snumber from %.7g to %.7g",
                      field->type == FIELD_INT ? "whole " : "", field->low, field->high);
    else
        add_choices(field, text);
}
