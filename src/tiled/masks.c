// A layer named Walkable marks where one can walk in some games, and where one cannot in others.
// Where the map's objects stand tells which.
#include "tiled/map.h"

static const double MAX_STANDING_UNITS = 2; // a bigger object is an area
enum { VOTES_OF_A_START = 1000 };

// Above 0 if they stand on its tiles, and below 0 if they stand off them.
static int64_t count_votes(Map *map, const Layer *layer) {
    bool *marked = tile_layer_marks(map, layer);
    int64_t votes = 0;
    ARRAY_EACH (const Marker, marker, &map->markers) {
        const Vec at = aabb_center(marker->bounds);
        const Vec size = aabb_size(marker->bounds);
        const MapCell *cell = map_cell_at(map, at);
        const int weight = marker->start_rank ? VOTES_OF_A_START : 1;
        if (cell && real_max(size.x, size.y) <= MAX_STANDING_UNITS)
            votes += marked[cell - map->cells] ? weight : -weight;
    }
    free(marked);
    return votes;
}

static bool is_chosen_as_open(Map *map, const char *name) {
    Buffer negated = {0};
    buffer_format(&negated, "!%s", name);
    const bool is_chosen = solid_is_chosen(map->project, negated.data);
    buffer_free(&negated);
    return is_chosen;
}

void mask_settle(Map *map, Layer *layer) {
    const char *name = node_text(layer->node, "name");
    if (!layer->has_tiles) {
        if (solid_is_a_mask(map, name) && !map->names_solids)
            node_warn(layer->node,
                      "the objects of the layer \"%.60s\" bound nothing; paint it as a tile layer, "
                      "or give --solid '%.60s' if they are walls",
                      name, name);
        return;
    }
    layer->is_inverted = is_chosen_as_open(map, name);
    if (!solid_is_a_mask(map, name) || map->has_collisions || (map->names_solids && !layer->hidden))
        return;
    const int64_t votes = count_votes(map, layer);
    // One that shows is a picture of ground, whoever stands beside it.
    if (!votes || (votes < 0 && !layer->hidden)) {
        node_warn(layer->node,
                  "nothing tells which side of the layer \"%.60s\" is solid; give --solid '%.60s' "
                  "if its tiles are, or --solid '!%.60s' if the rest is",
                  name, name, name);
        return;
    }
    map->names_solids = true;
    layer->is_inverted = votes > 0;
    if (votes < 0)
        layer->verdict = (Verdict){SOLIDITY_SOLID, reason_add(map->project, "layer", name)};
}
