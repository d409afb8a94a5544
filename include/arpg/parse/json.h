// JSON as people write it, parsed by cJSON.
//
// cJSON allows no comments or last commas, sets no useful limits, and says neither where a value is
// nor what is wrong. This adds those things, and no more.
#pragma once

#include "arpg/parse/source.h"

#include <cJSON.h>

enum {
    MAX_JSON_DEPTH = 32,
    MAX_JSON_VALUES = 3000000,
    MAX_JSON_CONTAINERS = 500000,
    MAX_JSON_ITEMS = 250000, // in one list
    MAX_JSON_KEYS = 1000,    // in one object
    MAX_JSON_STRING_BYTES = 100000,
};

// A list that was left unparsed.
typedef struct JsonDeferred {
    char *text; // the whole, as strict JSON; NULL if there is no such list
    size_t size;
    size_t start; // of the list's items
    IntArray offsets;
} JsonDeferred;

typedef struct JsonTree {
    cJSON *root;
    IntArray offsets; // where each value starts, in the order of the text
    JsonDeferred deferred;
} JsonTree;

// One item of a deferred list. Starts as {0}.
typedef struct JsonItem {
    JsonTree tree; // not to be freed
    const char *end;
} JsonItem;

// One of a tree's values. {0} is the root.
typedef struct JsonCursor {
    const cJSON *path[MAX_JSON_DEPTH + 1]; // from the root down to it
    int depth;
    int index; // in the order of the text
} JsonCursor;

// False after reporting why not. Free the tree either way.
bool json_parse(JsonTree *tree, Source *source);
// The same, with another limit on the length of a list.
bool json_parse_long(JsonTree *tree, Source *source, int max_items);
// As json_parse, but to save memory the outermost object's list with that key may be deferred: it
// is then empty in the tree, and json_next_item gives its items.
bool json_parse_but_list(JsonTree *tree, Source *source, const char *key);
bool json_is_deferred(const JsonTree *tree, const cJSON *list);
// Frees the last item and parses the next. Call it until it returns false.
bool json_next_item(const JsonTree *tree, JsonItem *item);

// Where one of the tree's values starts in the text.
size_t json_offset(const JsonTree *tree, const cJSON *value);
// The same, searching outward from the cursor, which is left on the value. A reader that keeps one
// takes linear time over a file.
size_t json_offset_near(const JsonTree *tree, const cJSON *value, JsonCursor *near);
void json_tree_free(JsonTree *tree);

// Makes cJSON abort when memory runs out, as all else does, so that its results need no check.
void json_abort_without_memory(void);
