// Where in the text a value of a tree is.
#include "arpg/parse/json.h"

#include <assert.h>

// To the value that starts next in the text. The last is followed by the first.
static void step_forward(JsonCursor *at) {
    at->index++;
    if (at->path[at->depth]->child) {
        at->path[at->depth + 1] = at->path[at->depth]->child;
        at->depth++;
        return;
    }
    while (at->depth && !at->path[at->depth]->next)
        at->depth--;
    if (at->depth)
        at->path[at->depth] = at->path[at->depth]->next;
    else
        at->index = 0;
}

// It stops at the first.
static void step_back(JsonCursor *at) {
    if (!at->depth)
        return;
    at->index--;
    if (at->path[at->depth] == at->path[at->depth - 1]->child) {
        at->depth--;
        return;
    }
    at->path[at->depth] = at->path[at->depth]->prev;
    for (; at->path[at->depth]->child; at->depth++)
        at->path[at->depth + 1] = at->path[at->depth]->child->prev; // cJSON's link to the last
}

size_t json_offset_near(const JsonTree *tree, const cJSON *value, JsonCursor *near) {
    near->path[0] = tree->root;
    JsonCursor behind = *near;
    for (int steps = 0; near->path[near->depth] != value; steps++) {
        assert(steps < tree->offsets.count);
        step_forward(near);
        step_back(&behind);
        if (behind.path[behind.depth] == value)
            *near = behind;
    }
    return (size_t)tree->offsets.items[near->index];
}

size_t json_offset(const JsonTree *tree, const cJSON *value) {
    return json_offset_near(tree, value, &(JsonCursor){0});
}
