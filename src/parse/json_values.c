#include "arpg/parse/json_values.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { MAX_LINE_BYTES = 80 };

cJSON *json_with(cJSON *container, const char *key, cJSON *value) {
    if (!(key ? cJSON_AddItemToObject(container, key, value)
              : cJSON_AddItemToArray(container, value)))
        abort(); // out of memory
    return container;
}

cJSON *json_rounded(double value) {
    return cJSON_CreateNumber(round(value * 1e4) / 1e4 + 0.0); // adding 0 makes -0 plain
}

cJSON *json_pair(double x, double y) {
    return json_with(json_with(cJSON_CreateArray(), NULL, json_rounded(x)), NULL, json_rounded(y));
}

static void print_plainly(Buffer *text, const cJSON *value) {
    char *printed = cJSON_PrintUnformatted(value);
    if (!printed)
        abort(); // out of memory
    buffer_add_text(text, printed);
    cJSON_free(printed);
}

static bool is_long(const cJSON *value) {

    Buffer line = {0};
    print_plainly(&line, value);
    const bool too_long = line.size > MAX_LINE_BYTES;
    buffer_free(&line);
    return too_long;
}

void json_print_indented(Buffer *text, const cJSON *value, int depth, int indent) {
    if (!value->child) {
        print_plainly(text, value);
        return;
    }
    const bool breaks = depth > 0 && is_long(value);
    buffer_add_byte(text, cJSON_IsArray(value) ? '[' : '{');
    for (const cJSON *item = value->child; item; item = item->next) {
        if (breaks)
            buffer_format(text, "\n%*s", indent + 2, "");
        if (cJSON_IsObject(value)) {
            print_plainly(text, &(cJSON){.type = cJSON_String, .valuestring = item->string});
            buffer_add_text(text, ": ");
        }
        json_print_indented(text, item, depth - 1, indent + 2 * breaks);
        if (item->next)
            buffer_add_text(text, breaks ? "," : ", ");
    }
    if (breaks)
        buffer_format(text, "\n%*s", indent, "");
    buffer_add_byte(text, cJSON_IsArray(value) ? ']' : '}');
}

void json_print(Buffer *text, const cJSON *value, int depth) {
    json_print_indented(text, value, depth, 0);
}
