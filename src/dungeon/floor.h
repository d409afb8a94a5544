// One floor as it is built. It is a grid of sectors with a room in each. A sector keeps a solid
// rim, which only a corridor crosses, so no later step can open a way round a lock.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/memory.h"
#include "arpg/base/number.h"
#include "arpg/geom/vec.h"
#include "dungeon/data.h"

enum {
    SECTOR_COLUMNS = 4,
    SECTOR_ROWS = 3,
    SECTORS = SECTOR_COLUMNS * SECTOR_ROWS,
    MAX_CORRIDORS = 2 * SECTORS
};
enum { NO_ROOM = -1, DOOR_TILES = 2, GIFTS = 3, BRANCHES = 2, MAX_ROSTER = 16 };
// The characters of the legend that the steps themselves use. Each kind of floor has its own wall.
enum { TILE_WALL = '#', TILE_GROUND = '.', TILE_WATER = '~', TILE_PIT = '0' };

typedef struct Tile {
    int x, y;
} Tile;

typedef struct Area {
    int x, y, width, height;
} Area;

#define EACH_TILE(tile, area)                                                                      \
    for (Tile tile = {(area).x, (area).y};                                                         \
         (area).width > 0 && (tile).y < (area).y + (area).height;                                  \
         (tile) = (tile).x + 1 < (area).x + (area).width ? (Tile){(tile).x + 1, (tile).y}          \
                                                         : (Tile){(area).x, (tile).y + 1})

static const Area WHOLE_FLOOR = {0, 0, FLOOR_WIDTH, FLOOR_HEIGHT};
static const Tile SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef enum Role {
    ROLE_NONE,
    ROLE_PLAIN,
    ROLE_KEY,
    ROLE_START,
    ROLE_PIECE,
    ROLE_STAIRS,
    ROLE_SECRET,
    ROLE_RISK
} Role;

typedef struct Room {
    Role role;
    Area sector;
    Tile center; // it is open for a tile all round
    int steps;   // rooms from the landing
    bool is_asleep;
} Room;

typedef enum CorridorKind {
    CORRIDOR_OPEN,
    CORRIDOR_ENTRY,
    CORRIDOR_LOCK,
    CORRIDOR_SHORTCUT,
    CORRIDOR_EXIT,
    CORRIDOR_CRACKED
} CorridorKind;

typedef struct Corridor {
    int from, to; // rooms
    CorridorKind kind;
    Area door; // in the rim of `to`
} Corridor;

// A floor as the stairs down to it show it.
typedef struct Way {
    const cJSON *kind, *prize;
    const cJSON *family; // of its gifts, or NULL
} Way;

// What the run has chosen for a floor. All of it points into the data.
typedef struct Brief {
    DungeonSetup setup;
    int number; // from 1
    int branch; // every floor but the first has BRANCHES, of which the player takes one
    bool is_last;
    uint64_t seed;
    Way way, below[BRANCHES];
    const cJSON *depth, *piece;
    const cJSON *secret, *risk;      // pieces, or NULL
    const cJSON *roster[MAX_ROSTER]; // the enemies of its ordinary rooms; the last is new here
    int roster_count;
    // Upgrades, for each hero who may come. A spare stands in for the gift of its number, if the
    // player has that already.
    const cJSON *gifts[HERO_COUNT][GIFTS], *spares[HERO_COUNT][GIFTS];
    const cJSON *ware, *reward; // of the shop, and of the room of risk
} Brief;

typedef struct Floor {
    const Data *data;
    Brief brief;
    const char *walkable, *breakable; // the characters of such tiles
    char wall, light;                 // and those of its kind's; TILE_WALL for a kind with no light
    bool is_outdoors;
    Random random;
    Tile origin; // in the level
    Room rooms[SECTORS];
    Corridor corridors[MAX_CORRIDORS];
    int corridor_count;
    char tiles[FLOOR_HEIGHT][FLOOR_WIDTH];
    bool lanes[FLOOR_HEIGHT][FLOOR_WIDTH]; // the ways between the doors, which nothing may block
    bool taken[FLOOR_HEIGHT][FLOOR_WIDTH]; // nothing more may be put there
    char marks[FLOOR_HEIGHT][FLOOR_WIDTH];
    cJSON *objects, *goals, *places;
    cJSON *items;  // the upgrades that it offers
    int guardians; // who must be beaten before the way down opens
} Floor;

void floor_init(Floor *floor, const Data *data, Brief brief);
void floor_free(Floor *floor);

static inline Tile tile_add(Tile a, Tile b) {
    return (Tile){a.x + b.x, a.y + b.y};
}

static inline Vec tile_middle(Tile tile) {
    return (Vec){tile.x + 0.5, tile.y + 0.5};
}

static inline bool area_holds(Area area, Tile tile) {
    return tile.x >= area.x && tile.y >= area.y && tile.x < area.x + area.width &&
           tile.y < area.y + area.height;
}

static inline Area area_grow(Area area, int by) {
    return (Area){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

static inline Area area_around(Tile center, int width, int height) {
    return (Area){center.x - width / 2, center.y - height / 2, width, height};
}

static inline Area room_inside(const Room *room) {
    return area_grow(room->sector, -1);
}

// Whether its shape and what is in it are left to chance.
static inline bool room_is_ordinary(const Room *room) {
    return room->role == ROLE_PLAIN || room->role == ROLE_KEY;
}

static inline bool setup_has_hero(DungeonSetup setup, int hero) {
    return setup.is_for_party || setup.hero == hero;
}

static inline bool floor_is_siege(const Floor *floor) {
    return data_is(floor->brief.depth, "piece", "siege");
}

// The sum of that key over the depth, and over every step of the ladder up to the run's own.
int floor_hardship(const Floor *floor, const char *key);

int floor_roll(Floor *floor, int low, int high);
bool floor_chance(Floor *floor, int percent);
Tile floor_any_tile(Floor *floor, Area area);
// NULL if the floor has none.
const Room *floor_room(const Floor *floor, Role role);

// Outside the floor all is wall.
char floor_tile(const Floor *floor, Tile tile);
void floor_set(Floor *floor, Tile tile, char symbol);
void floor_fill(Floor *floor, Area area, char symbol);
bool floor_is_walkable(const Floor *floor, Tile tile);
bool floor_is_free(const Floor *floor, Tile tile);
// Sets `symbol` on each walkable tile of the area that cannot be walked to from `start` within it.
void floor_fill_pockets(Floor *floor, Area area, Tile start, char symbol);

// A copy of one of run.json's templates.
cJSON *floor_template(const Floor *floor, const char *name);
// These take over the object, give it a shape and add it. `mark` is its letter in the lesson, or 0.
void floor_put(Floor *floor, cJSON *object, Tile tile, char mark);
void floor_cover(Floor *floor, cJSON *object, Area area, char mark);
void floor_slant(Floor *floor, cJSON *object, Vec center, Vec size, int degrees);
void floor_add_goal(Floor *floor, const char *template_name);
void floor_name_place(Floor *floor, const char *name, Tile tile);
cJSON *floor_point(const Floor *floor, Tile tile);
