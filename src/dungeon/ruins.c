// Walls at any angle: across the corners of a room, and standing free inside it.
#include "dungeon/steps.h"

#include <math.h>

static const double CLEAR_UNITS =
    2.1; // from a free wall's spine, so that there is always a way round
static const double TOUCHING_UNITS = 1.3;
enum { TRIES = 60 };

typedef struct Segment {
    Vec center;
    double length;
    int degrees;
    Vec axis; // at that angle
} Segment;

static double distance_to(Segment segment, Tile tile) {
    const Vec axis = segment.axis;
    const Vec way = vec_sub(tile_middle(tile), segment.center);
    return vec_distance(way, vec_scale(axis, real_clamp(vec_dot(way, axis), -segment.length / 2,
                                                        segment.length / 2)));
}

static void build(Floor *floor, const Room *room, Segment segment) {
    floor_slant(floor, floor_template(floor, "ruin"), segment.center, (Vec){segment.length, 1},
                segment.degrees);
    EACH_TILE (tile, room->sector) {
        floor->taken[tile.y][tile.x] |= distance_to(segment, tile) < TOUCHING_UNITS;
        if (distance_to(segment, tile) < 0.6)
            floor->marks[tile.y][tile.x] = segment.degrees < 90 ? '/' : '\\';
    }
}

// `inward` points from the corner into the room. What the wall cuts off is filled in.
static void cut_corner(Floor *floor, const Room *room, Vec corner, Vec inward) {
    const int slope = floor_roll(floor, 32, 45);
    const Vec turn = vec_from_degrees(slope);
    const double down = floor_roll(floor, 18, 23) / 10.0;
    const double across = down * fabs(turn.x / turn.y);
    const int degrees = inward.x * inward.y > 0 ? slope : 180 - slope;
    const Segment segment = {vec_add(corner, (Vec){inward.x * across / 2, inward.y * down / 2}),
                             vec_length((Vec){across, down}) + 1, degrees,
                             vec_from_degrees(degrees)};
    EACH_TILE (tile, room->sector)
        if (floor->lanes[tile.y][tile.x] && distance_to(segment, tile) < TOUCHING_UNITS)
            return;
    EACH_TILE (tile, room->sector) {
        const Vec way = vec_sub(tile_middle(tile), corner);
        if (way.x * inward.x / across + way.y * inward.y / down < 0.97)
            floor_set(floor, tile, TILE_WALL);
    }
    build(floor, room, segment);
}

static bool has_room(const Floor *floor, const Room *room, Segment segment) {
    const Area near = area_grow(room->sector, 2);
    EACH_TILE (tile, near)
        if (distance_to(segment, tile) < CLEAR_UNITS &&
            !(area_holds(room->sector, tile) && floor_is_free(floor, tile)))
            return false;
    return distance_to(segment, room->center) >= CLEAR_UNITS;
}

static void ruin(Floor *floor, const Room *room, int walls) {
    const Area inside = room_inside(room);
    for (int corner = 0; corner < 4; corner++) {
        const Tile far = {corner % 2, corner / 2};
        cut_corner(floor, room,
                   (Vec){inside.x + far.x * inside.width, inside.y + far.y * inside.height},
                   (Vec){1 - 2 * far.x, 1 - 2 * far.y});
    }
    for (int tries = 0; tries < TRIES && walls; tries++) {
        Segment segment = {.center = tile_middle(floor_any_tile(floor, inside))};
        segment.length = floor_roll(floor, 2, tries < TRIES / 2 ? 7 : 4);
        segment.degrees = floor_roll(floor, 15, 75);
        segment.degrees += floor_chance(floor, 50) ? 90 : 0;
        segment.axis = vec_from_degrees(segment.degrees);
        if (has_room(floor, room, segment)) {
            build(floor, room, segment);
            walls--;
        }
    }
}

void step_ruins(Floor *floor) {
    const int walls = data_int(floor->brief.way.kind, "ruins");
    for (const Room *room = floor->rooms; walls && room < floor->rooms + SECTORS; room++)
        if (room_is_ordinary(room))
            ruin(floor, room, walls);
}
