// Chooses what each sector is for, and which are linked.
//
// It starts from a loop. The lock is near the start, and the key is the long way round, in the room
// next to the lock's. Taking the key opens the corridor between the two, so the way back is one
// room.
#include "dungeon/steps.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_LOOP = 8, MIN_LOOPS = 2, FAR = SECTORS };
static const Tile PIECE_SECTOR = {23, 15}, BOSS_SECTOR = {27, 17};

static int neighbour(int room, int side) {
    const Tile cell = tile_add((Tile){room % SECTOR_COLUMNS, room / SECTOR_COLUMNS}, SIDES[side]);
    return area_holds((Area){0, 0, SECTOR_COLUMNS, SECTOR_ROWS}, cell)
               ? cell.y * SECTOR_COLUMNS + cell.x
               : NO_ROOM;
}

// Any that has this role, or NO_ROOM.
static int any_neighbour(Floor *floor, int room, Role role) {
    int found[COUNT_OF(SIDES)];
    int count = 0;
    for (int side = 0; room != NO_ROOM && side < COUNT_OF(SIDES); side++)
        if (neighbour(room, side) != NO_ROOM && floor->rooms[neighbour(room, side)].role == role)
            found[count++] = neighbour(room, side);
    return count ? found[floor_roll(floor, 0, count - 1)] : NO_ROOM;
}

static bool are_neighbours(int a, int b) {
    for (int side = 0; side < COUNT_OF(SIDES); side++)
        if (neighbour(a, side) == b)
            return true;
    return false;
}

static bool are_linked(const Floor *floor, int a, int b) {
    for (const Corridor *corridor = floor->corridors;
         corridor < floor->corridors + floor->corridor_count; corridor++)
        if ((corridor->from == a && corridor->to == b) ||
            (corridor->from == b && corridor->to == a))
            return true;
    return false;
}

static void add_corridor(Floor *floor, int from, int to, CorridorKind kind) {
    const bool leaves_start = floor->rooms[from].role == ROLE_START;
    const bool is_entry = leaves_start || floor->rooms[to].role == ROLE_START;
    floor->corridors[floor->corridor_count++] =
        (Corridor){leaves_start ? to : from, leaves_start ? from : to,
                   .kind = is_entry ? CORRIDOR_ENTRY : kind};
}

// Returns the new room, or NO_ROOM if there is no space for it.
static int branch(Floor *floor, int from, Role role, CorridorKind kind) {
    const int room = any_neighbour(floor, from, ROLE_NONE);
    if (room != NO_ROOM) {
        floor->rooms[room].role = role;
        add_corridor(floor, from, room, kind);
    }
    return room;
}

// Counts every room's steps, by the corridors that are open at first.
static int rooms_to_key(Floor *floor) {
    for (Room *room = floor->rooms; room < floor->rooms + SECTORS; room++)
        room->steps = room->role == ROLE_START ? 0 : FAR;
    for (int round = 0; round < SECTORS; round++)
        for (const Corridor *corridor = floor->corridors;
             corridor < floor->corridors + floor->corridor_count; corridor++) {
            Room *from = &floor->rooms[corridor->from];
            Room *to = &floor->rooms[corridor->to];
            if (corridor->kind == CORRIDOR_OPEN || corridor->kind == CORRIDOR_ENTRY) {
                to->steps = int_min(to->steps, from->steps + 1);
                from->steps = int_min(from->steps, to->steps + 1);
            }
        }
    return floor_room(floor, ROLE_KEY)->steps;
}

// A walk at random, which counts only if it comes back. The lock's room is its first.
static bool try_loop(Floor *floor, int loop[LONGEST_LOOP], int length) {
    const int start = length - floor_roll(floor, 1, length / 2 - 2);
    for (int i = 0; i < length; i++) {
        loop[i] =
            i ? any_neighbour(floor, loop[i - 1], ROLE_NONE) : floor_roll(floor, 0, SECTORS - 1);
        if (loop[i] == NO_ROOM)
            return false;
        floor->rooms[loop[i]].role = i == start ? ROLE_START : i == 1 ? ROLE_KEY : ROLE_PLAIN;
    }
    for (int i = 0; i < length; i++)
        add_corridor(floor, loop[i], loop[(i + 1) % length], i ? CORRIDOR_OPEN : CORRIDOR_SHORTCUT);
    return are_neighbours(loop[0], loop[length - 1]);
}

static void add_side_rooms(Floor *floor) {
    for (int room = 0; room < SECTORS; room++) {
        const int from =
            floor->rooms[room].role == ROLE_NONE ? any_neighbour(floor, room, ROLE_PLAIN) : NO_ROOM;
        if (from != NO_ROOM) {
            floor->rooms[room].role = ROLE_PLAIN;
            add_corridor(floor, from, room, CORRIDOR_OPEN);
        }
    }
}

// Returns how many. None brings the key too near.
static int add_loops(Floor *floor, int min_rooms_to_key) {
    int loops = 0;
    for (int room = 0; room < SECTORS; room++) {
        const int other = floor->rooms[room].role == ROLE_PLAIN
                              ? any_neighbour(floor, room, ROLE_PLAIN)
                              : NO_ROOM;
        if (other == NO_ROOM || are_linked(floor, room, other))
            continue;
        add_corridor(floor, room, other, CORRIDOR_OPEN);
        const bool spoils = rooms_to_key(floor) < min_rooms_to_key;
        floor->corridor_count -= spoils;
        loops += !spoils;
    }
    return loops;
}

static bool try_plan(Floor *floor, int length) {
    int loop[LONGEST_LOOP];
    memset(floor->rooms, 0, sizeof floor->rooms);
    floor->corridor_count = 0;
    if (!try_loop(floor, loop, length))
        return false;
    const int piece = branch(floor, loop[0], ROLE_PIECE, CORRIDOR_LOCK);
    if (piece == NO_ROOM ||
        (!floor->brief.is_last && branch(floor, piece, ROLE_STAIRS, CORRIDOR_EXIT) == NO_ROOM))
        return false;
    const int hides_secret = loop[floor_roll(floor, 1, length - 1)];
    if (!room_is_ordinary(&floor->rooms[hides_secret]) ||
        branch(floor, hides_secret, ROLE_SECRET, CORRIDOR_CRACKED) == NO_ROOM)
        return false;
    const int offers_risk = loop[floor_roll(floor, 0, length - 1)];
    if (floor->brief.risk && (!room_is_ordinary(&floor->rooms[offers_risk]) ||
                              branch(floor, offers_risk, ROLE_RISK, CORRIDOR_OPEN) == NO_ROOM))
        return false;
    add_side_rooms(floor);
    return 1 + add_loops(floor, length / 2 + 1) >= MIN_LOOPS;
}

// Cuts `total` into parts, of which one is given its size and the rest differ a little.
static void divide(Floor *floor, int total, int parts, int fixed, int fixed_size, int *edges) {
    edges[0] = 0;
    total -= fixed_size;
    for (int part = 0, left = parts - 1; part < parts; part++) {
        const int size = part == fixed
                             ? fixed_size
                             : total / int_max(left, 1) + (left > 1 ? floor_roll(floor, 0, 1) : 0);
        edges[part + 1] = edges[part] + size;
        total -= part == fixed ? 0 : size;
        left -= part != fixed;
    }
}

static void lay_out(Floor *floor) {
    const int piece = (int)(floor_room(floor, ROLE_PIECE) - floor->rooms);
    const Tile size = floor->brief.is_last ? BOSS_SECTOR : PIECE_SECTOR;
    int xs[SECTOR_COLUMNS + 1];
    int ys[SECTOR_ROWS + 1];
    divide(floor, FLOOR_WIDTH, SECTOR_COLUMNS, piece % SECTOR_COLUMNS, size.x, xs);
    divide(floor, FLOOR_HEIGHT, SECTOR_ROWS, piece / SECTOR_COLUMNS, size.y, ys);
    for (int i = 0; i < SECTORS; i++) {
        const int *x = &xs[i % SECTOR_COLUMNS];
        const int *y = &ys[i / SECTOR_COLUMNS];
        Room *room = &floor->rooms[i];
        room->sector = (Area){x[0], y[0], x[1] - x[0], y[1] - y[0]};
        room->center = (Tile){(x[0] + x[1]) / 2, (y[0] + y[1]) / 2};
    }
}

static void sketch_corridor(Floor *floor, const Corridor *corridor) {
    static const char MARKS[] = {[CORRIDOR_LOCK] = '+',
                                 [CORRIDOR_SHORTCUT] = 'H',
                                 [CORRIDOR_EXIT] = 'H',
                                 [CORRIDOR_CRACKED] = 'X'};
    const Tile a = floor->rooms[corridor->from].center;
    const Tile b = floor->rooms[corridor->to].center;
    const Area between = {int_min(a.x, b.x), int_min(a.y, b.y),
                          int_max(a.x, b.x) - int_min(a.x, b.x) + 1,
                          int_max(a.y, b.y) - int_min(a.y, b.y) + 1};
    EACH_TILE (tile, between)
        if (!floor->marks[tile.y][tile.x])
            floor->marks[tile.y][tile.x] = a.y == b.y ? '-' : '|';
    if (MARKS[corridor->kind])
        floor->marks[(a.y + b.y) / 2][(a.x + b.x) / 2] = MARKS[corridor->kind];
}

static void plan_loop(Floor *floor) {
    const int length = data_int(floor->brief.depth, "loop");
    assert(length == LONGEST_LOOP || length == LONGEST_LOOP - 2);
    while (!try_plan(floor, length))
        continue;
    rooms_to_key(floor);
    lay_out(floor);
}

// One great yard, between the landing and the stairs.
static void plan_siege(Floor *floor) {
    static const Room ROOMS[] = {{ROLE_START, {0, 6, 13, 27}, .center = {6, 19}},
                                 {ROLE_PIECE, {13, 6, 45, 27}, .center = {35, 19}},
                                 {ROLE_STAIRS, {58, 6, 13, 27}, .center = {64, 19}}};
    memcpy(floor->rooms, ROOMS, sizeof ROOMS);
    floor->corridors[floor->corridor_count++] = (Corridor){0, 1, .kind = CORRIDOR_ENTRY};
    floor->corridors[floor->corridor_count++] = (Corridor){1, 2, .kind = CORRIDOR_EXIT};
}

void step_plan(Floor *floor) {
    static const char MARKS[] = {
        [ROLE_PLAIN] = 'o',  [ROLE_KEY] = 'k',    [ROLE_START] = '@', [ROLE_PIECE] = '!',
        [ROLE_STAIRS] = '>', [ROLE_SECRET] = '?', [ROLE_RISK] = 'r'};
    (floor_is_siege(floor) ? plan_siege : plan_loop)(floor);
    for (const Room *room = floor->rooms; room < floor->rooms + SECTORS; room++)
        floor->marks[room->center.y][room->center.x] = MARKS[room->role];
    for (int i = 0; i < floor->corridor_count; i++)
        sketch_corridor(floor, &floor->corridors[i]);
}
