// What the parts of the importer share. Each part calls only those above it.
#pragma once

#include "tiled/node.h"

#include "arpg/level/format.h"
#include "arpg/level/shape.h"
#include "arpg/tiled/import.h"
#include "arpg/tui/cell.h"

#define NO_LOOK LOOK_VOID
enum { WORK_OF_A_SHAPE = 64 }; // in cells; see map_afford

// The top bits of a gid.
#define FLIP_ACROSS 0x80000000U
#define FLIP_DOWN 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define GID_MASK 0x0fffffffU

// What a layer's, tile's or object's names and properties say of it.
typedef enum Solidity {
    SOLIDITY_UNSAID,
    SOLIDITY_LIKELY, // by a name such as Trees, which counts only if nothing in the map is solid
    SOLIDITY_SOLID,
    SOLIDITY_OPEN,
} Solidity;

typedef struct Verdict {
    Solidity solidity;
    int reason; // an index into the map's
} Verdict;

// One of the things that make walls, as in `layer "Walls"`.
typedef struct Reason {
    char text[96];
    int tiles, shapes;
    bool passed_over;
} Reason;

// One that its tileset says something of.
typedef struct Tile {
    uint32_t id;
    Node node; // may be absent
    Look look;
    Verdict verdict;
} Tile;

typedef struct Tileset {
    Node node;
    Look look;
    ARRAY(Tile) tiles; // by id
} Tileset;

// A tileset as a map or a template numbers it.
typedef struct TilesetUse {
    uint32_t first_gid;
    const Tileset *tileset;
} TilesetUse;

// What a gid stands for.
typedef struct PlacedTile {
    const Tileset *tileset; // NULL for none
    Tile tile;
    uint32_t flips;
} PlacedTile;

typedef struct Layer {
    Node node;
    Vec offset; // in pixels, with those of its groups
    Verdict verdict;
    Look look;
    bool hidden;
    bool has_tiles; // rather than objects
    bool is_land;   // it covers the water below it
} Layer;

// One unit of the level's terrain.
typedef struct MapCell {
    uint8_t ground, obstacle; // Looks
    uint8_t reason;           // for its wall
    bool drawn;               // some layer has a tile here
    bool wall;
    bool blocked; // by a wall of any kind
} MapCell;

// One of the level's objects, and what it was made from.
typedef struct Made {
    cJSON *json;
    Node node;
} Made;

typedef struct Map {
    const TiledImport *import;
    Problems *problems;
    Node root;
    Vec tile_size;       // in pixels
    ARRAY(void *) files; // each a MapFile
    size_t bytes_read;
    ARRAY(void *) tilesets; // each a Tileset
    ARRAY(TilesetUse) uses; // the map's own, by first gid
    ARRAY(Layer) layers;    // from the bottom up, without the groups

    ARRAY(Reason) reasons;
    bool names_solids;                    // some layer, class or property says that it is solid
    cJSON *solid_names, *solid_names_met; // of --solid

    Rect area;
    MapCell *cells;
    int64_t work; // see map_afford
    ARRAY(Made) objects;
    int points; // of polylines
    int objects_kept, objects_left_out;
    bool has_link;
} Map;

// Maps pixels of an object or a tile to those of what holds it.
typedef struct Transform {
    Vec x, y, origin;
} Transform;

// An object, together with its template's, and its tile.
typedef struct MapObject {
    Node own, base;
    PlacedTile tile;
} MapObject;

static inline bool map_failed(const Map *map) {
    return map->problems->errors > 0;
}

// NULL outside the map.
static inline MapCell *map_cell(const Map *map, int x, int y) {
    return rect_holds(map->area, x, y)
               ? &map->cells[(y - map->area.y) * map->area.width + x - map->area.x]
               : NULL;
}

// names.c
// Whether the name has any of these words, or their plurals. The list is parted by spaces.
bool name_has_word(const char *name, const char *words);
Look look_of_name(const char *name);

// files.c
// The root of the file that the member of `from` names. It is absent after an error.
Node map_open_file(Map *map, Node from, const char *key, const char *what);
// Counts cells and points, so that no small file takes long. It fails past the limit.
bool map_afford(Map *map, Node node, int64_t work);

// solid.c
Verdict solid_judge_properties(Map *map, Node first);
// `what` is "layer", "tile" or "object".
Verdict solid_judge(Map *map, Node node, const char *what);
int solid_reason(Map *map, const char *what, const char *name);
// The first that says anything for sure.
Verdict solid_first(Verdict first, Verdict second);
// Whether it has a property such as `collides` that is false.
bool solid_is_denied(Map *map, Node node);
// Whether an object of that name or class only marks a place, even in a layer of walls.
bool solid_is_marker(const char *name);
bool solid_counts(Map *map, Verdict verdict);
void solid_read_names(Map *map);
// Adds the notes, or fails if --solid names what the map lacks.
void solid_explain(Map *map);

// tilesets.c
TilesetUse tileset_open(Map *map, Node reference);
void tilesets_read(Map *map);
PlacedTile tileset_find(const TilesetUse *uses, int count, uint32_t gid);

// tile_data.c
// The `count` gids of a layer, or of one of its chunks. NULL after an error; else free it.
uint32_t *tile_data_read(Node layer, Node part, int count);

// keys.c
// Adds the node's properties to the object, as those of the keys that it lacks so far.
void keys_add(Map *map, cJSON *object, Node node, const Field *field, const Category *category);

// outlines.c
Transform transform_of_map(const Map *map, Vec offset);
Transform transform_then(Transform first, Transform second);
// From a tile's pixels to the box that it is drawn in.
Transform transform_of_tile(const PlacedTile *tile, Aabb box);
Shape shape_of_box(Aabb box, Transform to_units);
Vec tile_pixels(const PlacedTile *tile);
// Either member: its own, or else its template's.
Node object_holder(const MapObject *object, const char *key);
// From the object's pixels to those of its layer, and where its box is among its own.
Transform object_transform(const MapObject *object, Aabb *box);
// In units. It is a point if it has no size.
Shape object_shape(const MapObject *object, Transform to_units);

// walls.c
// Takes over the object, and gives it the shape. False past a limit.
bool map_add_object(Map *map, Node node, cJSON *object, const Shape *shape);
void walls_block(Map *map, Node node, const Shape *shape);
void walls_add(Map *map, Node node, const Shape *shape, Look look, int reason);
void walls_fill_cell(Map *map, MapCell *cell, Look look, int reason);
// The first of its collision shapes.
Node tile_first_shape(const PlacedTile *tile);
// The verdict on a tile in that place, counting its collision shapes.
Verdict walls_judge_tile(Map *map, const PlacedTile *tile, Verdict place);
// Adds its collision shapes, or else all of the box, which is in the pixels of `to_units`.
void walls_add_tile(Map *map, Node node, const PlacedTile *tile, Aabb box, Transform to_units,
                    Look look, int reason);

// tile_layers.c
void tile_layers_measure(Map *map);
void tile_layer_read(Map *map, const Layer *layer);

// object_layers.c
// Only finds out whether any object says that it is solid.
void object_layer_survey(Map *map, const Layer *layer);
void object_layer_read(Map *map, const Layer *layer);

// start.c
void start_add_link(Map *map);

// write.c
void map_write(Map *map, Buffer *text);
