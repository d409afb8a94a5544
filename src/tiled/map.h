// What the parts of the importer share. Each part calls only those above it.
#pragma once

#include "tiled/node.h"

#include "arpg/base/text.h"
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
    SOLIDITY_LIKELY,   // by a name such as Trees, which counts only if nothing in the map is solid
    SOLIDITY_PROBABLE, // by a picture's name such as Obstacles, unless there is a layer of
                       // collisions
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
    Node first_shape; // of those that it collides by
    Vec size;         // in pixels, if it has an image of its own
    const Category *category;
    bool may_be_door;
    bool has_closed_sides; // though it is open
} Tile;

// What a tile's picture comes to, at one character.
typedef struct Swatch {
    Color color;
    bool is_known;
    bool covers; // most of what is under it
} Swatch;

typedef struct Tileset {
    Node node;
    Look look;
    Vec tile_size;     // in pixels
    bool names_solids; // as a map can
    ARRAY(Tile) tiles; // by id
    // By id. They are read when first needed.
    ARRAY(Swatch) swatches;
    bool has_read_image;
} Tileset;

// A tileset as a map or a template numbers it.
typedef struct TilesetUse {
    uint32_t first_gid;
    Tileset *tileset;
} TilesetUse;

// What a gid stands for.
typedef struct PlacedTile {
    Tileset *tileset; // NULL for none
    Tile tile;
    uint32_t flips;
} PlacedTile;

typedef struct Layer {
    Node node;
    Vec offset; // in pixels, with those of its groups
    Verdict verdict;
    Look look;
    bool hidden;
    bool has_tiles;   // rather than objects
    bool is_land;     // it covers the water below it
    bool is_inverted; // what it leaves empty is solid
} Layer;

// One unit of the level's terrain.
typedef struct MapCell {
    uint8_t ground, obstacle; // Looks
    uint8_t reason;           // for its wall
    bool drawn;               // some layer has a tile here
    bool wall;
    bool blocked; // by a wall of any kind
    bool has_color;
    Color color;
} MapCell;

// One of the level's objects, and what it was made from.
typedef struct Made {
    cJSON *json; // NULL once it is taken out again
    Node node;
} Made;

// Any of the map's objects, as others can refer to it.
typedef struct Marker {
    double id;
    const char *name;
    const char *flag; // that it gives, or ""
    Aabb bounds;
    int start_rank; // how surely it says where the player starts; 0 for not at all
} Marker;

typedef struct Map Map;

// An object that leads to another map, or to another place in its own.
typedef struct Door {
    Node node;
    int object; // its portal, among the map's
    Aabb bounds;
    char *path; // of the map that it leads to; NULL for its own
    Map *target;
    const char *place; // an object's name there, or ""
    bool has_point;
    Vec point; // in tiles or in pixels: see arrivals.c
    bool is_in_units;
} Door;

typedef struct Probe {
    char *path;
    bool exists;
} Probe;

// What all the maps of one import share.
typedef struct Project {
    const TiledImport *import;
    Problems *problems;
    const char *path;
    ARRAY(Map *) maps;
    ARRAY(MapFile *) files;
    ARRAY(Tileset *) tilesets;
    ARRAY(Probe) probes;
    ARRAY(Node) classes; // of Tiled's project

    ARRAY(Reason) reasons;
    cJSON *solid_names, *solid_names_met; // of --solid

    // Towards the limits.
    size_t bytes_read;
    int64_t work; // see map_afford
    int64_t pixels;
    int tiles, objects, doors, points;
    bool is_full;

    int objects_kept, objects_left_out;
    int tiles_with_closed_sides;
} Project;

struct Map {
    Project *project;
    Node root;
    Vec tile_size;          // in pixels
    ARRAY(TilesetUse) uses; // by first gid
    ARRAY(Layer) layers;    // from the bottom up, without the groups
    bool names_solids;      // some layer, class or property says that it is solid
    bool has_collisions;    // a layer or an object says so, and not only as a picture

    Rect area;
    MapCell *cells;
    ARRAY(Marker) markers;
    ARRAY(Made) objects;
    ARRAY(Door) doors;
    int link; // among the objects, or NO_OBJECT

    bool is_placed; // by a world; the rest are laid out
    Vec origin;     // in the level
};

enum { NO_OBJECT = -1 };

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
    return map->project->problems->errors > 0;
}

// Whether hiding one in Tiled must mean that it is not wanted. The rest get hidden as clutter.
static inline bool category_is_seen(const Category *category) {
    static const char *const NAMES[] = {"Soldier", "NPC",     "Item", "Crate",
                                        "Rotor",   "Spawner", NULL};
    return text_find_name(category->name, NAMES) >= 0;
}

// NULL outside the map.
static inline MapCell *map_cell(const Map *map, int x, int y) {
    return rect_holds(map->area, x, y)
               ? &map->cells[(y - map->area.y) * map->area.width + x - map->area.x]
               : NULL;
}

static inline Aabb map_bounds(const Map *map) {
    const Vec corner = {map->area.x, map->area.y};
    return (Aabb){corner, vec_add(corner, (Vec){map->area.width, map->area.height})};
}

static inline MapCell *map_cell_at(const Map *map, Vec point) {
    return vec_length(point) < 2 * MAX_COORDINATE
               ? map_cell(map, real_floor(point.x), real_floor(point.y))
               : NULL;
}

// names.c
// Whether the name has any of these words, or their plurals. The list is parted by spaces.
bool name_has_word(const char *name, const char *words);
// Whether it has some of these, and no other.
bool name_has_only(const char *name, const char *words);
Look look_of_name(const char *name);
// The category that a slip of one letter has missed, or NULL.
const Category *category_like(const char *name);

// files.c
// The root of the file that the member of `from` names. It is absent after an error.
Node project_open_file(Project *project, Node from, const char *key, const char *what);
// The same by its path. `what` is its type, as in "tileset".
Node project_open_path(Project *project, Node from, const char *path, const char *what);
bool project_has_file(Project *project, const char *path);
// The path of what that file names, without any needless "..". Free it.
char *path_beside(const char *path, const char *name);
// What follows its last slash.
const char *path_name(const char *path);
// Returns false, and brings in no more maps.
#define PAST_A_LIMIT(project, node, ...) ((project)->is_full = true, node_fail(node, __VA_ARGS__))
void project_note(const Project *project, const char *format, ...) PRINTF_LIKE(2);
// An error between these two becomes a warning at `node`, which starts with `outcome`.
Problems project_begin_trial(Project *project);
bool project_end_trial(Project *project, Problems before, Node node, const char *outcome);
// Counts cells and points, so that no small file takes long. It fails past the limit.
bool map_afford(Map *map, Node node, int64_t work);

// classes.c
// From the project file beside the map, or above it.
void classes_read(Project *project, Node root);
// The first of the properties that a class has unless they are changed; or it is absent.
Node class_first_default(Map *map, const char *name);
// For an enum that is stored as a number; NULL if it has no such value.
const cJSON *class_enum_value(Map *map, const char *name, double index);

// types.c
// What tiled_write_types gives as the key's default. `category` is NULL for a key within a key.
cJSON *type_default(const Field *field, const Category *category);

// solid.c
// Those that `holder` has too are passed over. It may be absent.
Verdict solid_judge_properties(Map *map, Node first, Node holder);
// `what` is "layer", "tile" or "object".
Verdict solid_judge(Map *map, Node node, const char *what);
// The first that says anything for sure.
Verdict solid_first(Verdict first, Verdict second);
// Whether it has a property such as `collides` that is false.
bool solid_is_denied(Map *map, Node node);
// Whether an object of that name or class only marks a place, even in a layer of walls.
bool solid_is_marker(const char *name);
bool solid_counts(Map *map, Verdict verdict);
// Whether the layer's name says that its tiles mark where one can walk.
bool solid_is_a_mask(const Map *map, const char *name);

// reasons.c
int reason_add(Project *project, const char *what, const char *name);
void solid_read_names(Project *project);
bool solid_is_chosen(Project *project, const char *name);
// Adds the notes, and reports the names of --solid that no map has.
void solid_explain(Project *project);

// images.c
Swatch tile_swatch(Map *map, const PlacedTile *tile);
// For a tile that no name gives a look.
Look look_of_color(Color color, bool is_solid, bool is_animated);

// tilesets.c
TilesetUse tileset_open(Map *map, Node reference);
void tilesets_read(Map *map);
PlacedTile tileset_find(const TilesetUse *uses, int count, uint32_t gid);

// tile_data.c
// The `count` gids of a layer, or of one of its chunks. NULL after an error; else free it.
uint32_t *tile_data_read(Node layer, Node part, int count);

// keys.c
// The marker that a property of the type `object` refers to, or NULL.
const Marker *marker_referred_to(Map *map, Node property);

// Where properties go.
typedef struct Keys {
    Map *map;
    const Category *category; // NULL for the level's own keys
    bool is_quiet;            // about those that are no key of ours
    bool are_defaults;        // of a class
} Keys;

// Adds the properties of the nodes, and then of their class. An earlier one holds.
void keys_add(Keys keys, cJSON *object, const Field *field, const Node *nodes, int count,
              const char *class_name);

// outlines.c
// The first from this one on that has an area or a length.
Node outline_from(Node object);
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
// Adds an object of that category, with no keys yet. It may change the shape.
cJSON *map_add_ours(Map *map, Node node, const Category *category, const char *name, Shape *shape);
// The verdict on a tile in that place, counting its collision shapes.
Verdict walls_judge_tile(Map *map, const PlacedTile *tile, Verdict place);
// Adds its collision shapes, or else all of the box, which is in the pixels of `to_units`.
void walls_add_tile(Map *map, Node node, const PlacedTile *tile, Aabb box, Transform to_units,
                    Look look, int reason);

// map_object.c
MapObject object_resolve(Map *map, Node node);
const char *object_class(const MapObject *object);
const char *object_name(const MapObject *object);
const Category *object_category(const MapObject *object);
// Its own, or else its template's, its tile's or its class's; or it is absent.
Node object_property(Map *map, const MapObject *object, const char *name);
void object_add_keys(Keys keys, cJSON *json, const MapObject *object);

// doors.c
// Whether the object is a door. If so, it has been dealt with.
bool door_read(Map *map, const MapObject *object, const Layer *layer, const Shape *shape);

// tile_layers.c
void tile_layers_measure(Map *map);
// For each of the map's cells, whether the layer has a tile there. Free it.
bool *tile_layer_marks(Map *map, const Layer *layer);
void tile_layer_read(Map *map, const Layer *layer);

// masks.c
// Finds out which side of a layer such as Walkable is solid.
void mask_settle(Map *map, Layer *layer);

// object_layers.c
// Lists its markers, and finds out whether any object says that it is solid.
void object_layer_survey(Map *map, const Layer *layer);
void object_layer_read(Map *map, const Layer *layer);

// start.c
// The marked start, or else the middle of the largest open area.
Vec start_find(const Map *map);
// Leaves the level with one Link.
void start_place_link(Project *project);

// maps.c
// Checks and measures it, and adds it to the project. NULL after an error.
Map *map_open(Project *project, Node root);
void map_convert(Map *map);
void map_free(Map *map);

// world.c
void world_open(Project *project, Node root);

// arrivals.c
// Gives each door its `to`, once the maps have their places. One that leads nowhere is taken out.
void arrivals_settle(Project *project);

// layout.c
// Brings in the maps that doors lead to, and gives each its place.
void layout_join_maps(Project *project);

// write.c
void project_write(Project *project);
