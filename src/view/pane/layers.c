#include "arpg/view/pane/layers.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const LAYER_NAMES[LAYER_COUNT + 1] = {
    "colliders", "boxes", "contacts", "grid",       "distances", "path",   "quadtree", "ray",
    "search",    "sat",   "senses",   "candidates", "inflated",  "events", "sight",    NULL};
const char *const LAYOUT_NAMES[LAYOUT_COUNT + 1] = {"auto", "beside", "below", "full", NULL};

bool layers_parse(const char *text, Layers *layers) {
    char *list = memory_copy_string(text);
    char *rest = NULL;
    bool known = true;
    *layers = 0;
    for (const char *name = strtok_r(list, ", ", &rest); name; name = strtok_r(NULL, ", ", &rest)) {
        const int layer = text_find_name(name, LAYER_NAMES);
        if (layer >= 0)
            *layers |= 1U << layer;
        else if (text_same_name(name, "all"))
            *layers |= ((1U << LAYER_COUNT) - 1) & ~(Layers)EXPLAINING_LAYERS;
        else
            known = false;
    }
    if (layers_have(*layers, LAYER_SEARCH))
        *layers &= ~(1U << LAYER_SAT);
    free(list);
    return known;
}

bool pane_zoom_parse(const char *text, int *zoom) {
    for (*zoom = MIN_PANE_ZOOM; *zoom <= MAX_PANE_ZOOM; ++*zoom) {
        const int size = 1 << abs(*zoom);
        char rows[32];
        char cells[32];
        snprintf(rows, sizeof rows, *zoom < 0 ? "1/%d" : "%d", size);
        snprintf(cells, sizeof cells, "%dx%d", 2 * size, size);
        if (text_same_name(text, rows) || (*zoom >= 0 && text_same_name(text, cells)))
            return true;
    }
    *zoom = text_same_name(text, "world") ? PANE_ZOOM_WORLD : PANE_ZOOM_AUTO;
    return *zoom == PANE_ZOOM_WORLD || text_same_name(text, "auto");
}
