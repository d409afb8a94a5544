// The names of what the debug pane can show.
#pragma once

#include <stdbool.h>

typedef enum Layer {
    LAYER_COLLIDERS,
    LAYER_BOXES,
    LAYER_CONTACTS,
    LAYER_GRID,
    LAYER_DISTANCES,
    LAYER_PATH,
    LAYER_QUADTREE,
    LAYER_RAY,
    LAYER_SEARCH, // step by step
    LAYER_SAT,    // one pair's four axes
    LAYER_SENSES,
    LAYER_CANDIDATES,
    LAYER_INFLATED,
    LAYER_EVENTS,
    LAYER_SIGHT,
    LAYER_COUNT
} Layer;
extern const char *const LAYER_NAMES[LAYER_COUNT + 1];

typedef unsigned Layers; // a bit for each
enum { DEFAULT_LAYERS = 1 << LAYER_COLLIDERS | 1 << LAYER_GRID | 1 << LAYER_PATH };
// These take over the room for text, so one of them is on at most.
enum { EXPLAINING_LAYERS = 1 << LAYER_SEARCH | 1 << LAYER_SAT };

static inline bool layers_have(Layers layers, Layer layer) {
    return layers >> layer & 1;
}
// Reads "grid,path" or "all".
bool layers_parse(const char *text, Layers *layers);

typedef enum PaneLayout {
    LAYOUT_AUTO,
    LAYOUT_BESIDE,
    LAYOUT_BELOW,
    LAYOUT_FULL,
    LAYOUT_COUNT
} PaneLayout;
extern const char *const LAYOUT_NAMES[LAYOUT_COUNT + 1];

typedef enum PanePage { PAGE_BODY, PAGE_HISTORY, PAGE_COUNTERS, PAGE_MOTION, PAGE_COUNT } PanePage;

// A unit takes 2 to the power of the zoom in rows.
enum { MIN_PANE_ZOOM = -10, MAX_PANE_ZOOM = 4, PANE_ZOOM_WORLD, PANE_ZOOM_AUTO };
// Reads "4x2" (columns and rows to a unit), "2" or "1/2" (rows), "world" or "auto".
bool pane_zoom_parse(const char *text, int *zoom);
