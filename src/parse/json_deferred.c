// A long list whose items are parsed one at a time. A whole tree takes ten times its text's size.
#include "parse/json_deferred.h"

#include "arpg/base/memory.h"

#include <string.h>

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " ");
}

// NULL at bad syntax. `at` moves on to the comma or bracket after the item.
static cJSON *parse_item(const char **at, const char *end) {
    cJSON *item = cJSON_ParseWithLengthOpts(*at, (size_t)(end - *at) + 1, at, false);
    *at = skip_spaces(*at);
    return item;
}

// The list's closing bracket; NULL at bad syntax.
static const char *end_of_list(const char *at, const char *end) {
    if (*skip_spaces(at) == ']')
        return skip_spaces(at);
    for (;; at++) {
        // cJSON passes over a byte order mark at the start of a text, which an item is not.
        cJSON *item = *at == UTF8_MARK[0] ? NULL : parse_item(&at, end);
        const bool is_sound = item != NULL;
        cJSON_Delete(item);
        if (!is_sound || *at != ',')
            return is_sound && *at == ']' ? at : NULL;
    }
}

bool json_defer_list(JsonTree *tree, char *text, size_t size, size_t start) {
    const char *bracket = start ? end_of_list(text + start, text + size) : NULL;
    if (!bracket)
        return false;
    const size_t end = (size_t)(bracket - text);
    Buffer rest = {0};
    buffer_add(&rest, text, start);
    buffer_add(&rest, bracket, size - end);
    tree->root = cJSON_ParseWithLengthOpts(rest.data, rest.size + 1, NULL, true);
    buffer_free(&rest);
    if (!tree->root)
        return false;

    tree->deferred = (JsonDeferred){text, size, start, tree->offsets};
    tree->offsets = (IntArray){0};
    ARRAY_EACH (const int, offset, &tree->deferred.offsets)
        if ((size_t)*offset < start || (size_t)*offset > end)
            array_push(&tree->offsets, *offset);
    return true;
}

bool json_is_deferred(const JsonTree *tree, const cJSON *list) {
    return list && tree->deferred.text && json_offset(tree, list) + 1 == tree->deferred.start;
}

bool json_next_item(const JsonTree *tree, JsonItem *item) {
    const JsonDeferred *list = &tree->deferred;
    cJSON_Delete(item->tree.root);
    const char *at = item->end ? item->end : list->text + list->start;
    at = skip_spaces(at + (*at == ','));
    if (*at == ']')
        return false;
    int *offsets = item->end ? item->tree.offsets.items : list->offsets.items;
    while (list->text + *offsets < at)
        offsets++;
    cJSON *root = parse_item(&at, list->text + list->size);
    if (!root)
        abort(); // out of memory, since it has been parsed before
    const int count = list->offsets.count - (int)(offsets - list->offsets.items);
    *item = (JsonItem){{.root = root, .offsets = {.items = offsets, .count = count}}, at};
    return true;
}
