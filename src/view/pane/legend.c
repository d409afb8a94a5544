// What the pane's glyphs mean.
#include "view/pane/parts.h"

typedef struct Entry {
    Layer layer;
    Look look;
    const char *sample;
    const char *ascii; // where the sample would not fold to it
    const char *meaning;
} Entry;

// Where there is no room for all, the first are kept.
static const Entry ENTRIES[] = {
    {LAYER_SEARCH, LOOK_INFO, "█", "o", "frontier"},
    {LAYER_SEARCH, LOOK_INFO, "0-9", NULL, "cost"},
    {LAYER_SEARCH, LOOK_TEXT, "Jj", NULL, "jump point"},
    {LAYER_SAT, LOOK_GOOD, "ab", NULL, "projections"},
    {LAYER_SAT, LOOK_BAD, "█", NULL, "overlap"},
    {LAYER_SAT, LOOK_BAD, "█=", NULL, "depth"},
    {LAYER_SIGHT, LOOK_ACCENT, "⠶", "-", "edge of the field of view"},
    {LAYER_SIGHT, LOOK_FAINT, "⠡", "'", "every 16th ray"},
    {LAYER_SENSES, LOOK_PATROL, "s", NULL, "sight"},
    {LAYER_SENSES, LOOK_SLEEP, "w", NULL, "wake"},
    {LAYER_SENSES, LOOK_FAINT, "g", NULL, "give up"},
    {LAYER_SENSES, LOOK_BAD, "x", NULL, "view cut"},
    {LAYER_CANDIDATES, LOOK_ACCENT, "⠡", "'", "query, and bounding boxes"},
    {LAYER_INFLATED, LOOK_SOLDIER, "⠶", "-", "wall + soldier"},
    {LAYER_EVENTS, LOOK_GOOD, "b", NULL, "begin"},
    {LAYER_EVENTS, LOOK_TEXT, "=", NULL, "stay"},
    {LAYER_EVENTS, LOOK_BAD, "e", NULL, "end"},
    {LAYER_BOXES, LOOK_SLEEP, "┌", NULL, "sprite"},
    {LAYER_BOXES, LOOK_INFO, "⠡", "'", "bounding box"},
    {LAYER_CONTACTS, LOOK_BAD, "→", NULL, "contact axis, depth"},
    {LAYER_GRID, LOOK_FAINT, "·", NULL, "free"},
    {LAYER_GRID, LOOK_BOMBER, "~", NULL, "costly"},
    {LAYER_GRID, LOOK_BAD, "#", NULL, "blocked"},
    {LAYER_GRID, LOOK_BAD, "▀▄▒", "\"_:", "partly"},
    {LAYER_DISTANCES, LOOK_GOOD, "0-9", NULL, "cost"},
    {LAYER_PATH, LOOK_GOOD, "G", NULL, "goal"},
    {LAYER_PATH, LOOK_ACCENT, "•", NULL, "path"},
    {LAYER_PATH, LOOK_ACCENT, "W", NULL, "next"},
    {LAYER_QUADTREE, LOOK_SLEEP, "┼", NULL, "node"},
    {LAYER_QUADTREE, LOOK_SLEEP, "3", NULL, "bodies"},
    {LAYER_QUADTREE, LOOK_ACCENT, "[3]", NULL, "visited"},
    {LAYER_RAY, LOOK_INFO, "o", NULL, "talk ray"},
    {LAYER_RAY, LOOK_ACCENT, "!", NULL, "hit"},
    {LAYER_COLLIDERS, LOOK_WALL, "▓", "X", "wall"},
    {LAYER_GRID, LOOK_INFO, "⠒", "-", "window"},
    {LAYER_GRID, LOOK_FAINT, "()", NULL, "unexplored"},
    {LAYER_COLLIDERS, LOOK_BOSS, "T", NULL, "trigger"},
    {LAYER_COLLIDERS, LOOK_WALL, "⠶", "-", "collider"},
    {LAYER_PATH, LOOK_PATROL, "+", NULL, "patrol"},
};

static bool is_in_use(const Entry *entry, const Pane *pane) {
    if (!layers_have(pane->layers, entry->layer))
        return false;
    if (entry->sample[0] == '~')
        return pane->path_debug.world && (pane->path_debug.world->level->surfaces.count ||
                                          pane->path_debug.world->rotors.count);
    if (entry->sample[0] == 'J')
        return trace_has_jumps(&pane->path_debug.own.trace) ||
               trace_has_jumps(&pane->path_debug.compared.trace);
    return entry->layer != LAYER_DISTANCES || !layers_have(pane->layers, LAYER_SEARCH);
}

// The two forms are equally wide, or the legend's height and the map's zoom would chase each other.
static Entry at_zoom(const Entry *entry, const Pane *pane) {
    if (entry->sample[0] == '0' && !cells_have_own_rows(pane))
        return (Entry){entry->layer, entry->look, "░░░", ",,,", "seen"};
    return *entry;
}

int draw_legend(const Canvas *canvas, const Pane *pane) {
    int x = 0;
    int y = 0;
    for (int i = 0; i < COUNT_OF(ENTRIES); i++) {
        if (!is_in_use(&ENTRIES[i], pane))
            continue;
        const Entry entry = at_zoom(&ENTRIES[i], pane);
        const char *sample =
            entry.ascii && canvas->theme->options.ascii ? entry.ascii : entry.sample;
        if (x && x + prose_width(canvas, sample) + 1 + prose_width(canvas, entry.meaning) >
                     canvas->area.width) {
            x = 0;
            y++;
        }
        x = prose_line(canvas, prose_line(canvas, x, y, entry.look, sample) + 1, y, LOOK_FAINT,
                       entry.meaning) +
            1;
    }
    return y + (x > 0);
}
