// Digs each corridor: a door through the two rims, and a lane from it to the middle of each room.
#include "dungeon/steps.h"

enum { CORNER_TILES = 4 }; // of a rim, where no door goes

static void dig(Floor *floor, const Room *room, Tile corner) {
    const Area brush = {corner.x, corner.y, DOOR_TILES, DOOR_TILES};
    const Area rough = area_grow(brush, 1);
    const int roughness = room_is_ordinary(room) ? data_int(floor->brief.way.kind, "roughness") : 0;
    EACH_TILE (tile, rough)
        if (area_holds(room_inside(room), tile) &&
            (area_holds(brush, tile) || floor_chance(floor, roughness))) {
            floor_set(floor, tile, TILE_GROUND);
            floor->lanes[tile.y][tile.x] |= area_holds(brush, tile);
        }
}

// Straight in from the door, and then along.
static void dig_lane(Floor *floor, const Room *room, Area door) {
    const Tile goal = {room->center.x - 1, room->center.y - 1};
    const bool enters_sideways = door.width < door.height;
    Tile at = {door.x, door.y};
    for (dig(floor, room, at); at.x != goal.x || at.y != goal.y; dig(floor, room, at))
        if (at.x != goal.x && (enters_sideways || at.y == goal.y))
            at.x += at.x < goal.x ? 1 : -1;
        else
            at.y += at.y < goal.y ? 1 : -1;
    floor_fill(floor, door, TILE_GROUND);
    EACH_TILE (tile, door)
        floor->lanes[tile.y][tile.x] = floor->taken[tile.y][tile.x] = true;
}

// In the rim of `sector`, on the side towards `other`.
static Area door_in(Area sector, Area other, int along) {
    if (sector.y == other.y)
        return (Area){sector.x + (other.x > sector.x ? sector.width - 1 : 0), sector.y + along, 1,
                      DOOR_TILES};
    return (Area){sector.x + along, sector.y + (other.y > sector.y ? sector.height - 1 : 0),
                  DOOR_TILES, 1};
}

void step_corridors(Floor *floor) {
    for (Corridor *corridor = floor->corridors; corridor < floor->corridors + floor->corridor_count;
         corridor++) {
        const Room *from = &floor->rooms[corridor->from];
        const Room *to = &floor->rooms[corridor->to];
        const int side = from->sector.y == to->sector.y ? to->sector.height : to->sector.width;
        const int along = floor_roll(floor, CORNER_TILES, side - CORNER_TILES - DOOR_TILES);
        corridor->door = door_in(to->sector, from->sector, along);
        dig_lane(floor, to, corridor->door);
        dig_lane(floor, from, door_in(from->sector, to->sector, along));
    }
    floor_fill_pockets(floor, WHOLE_FLOOR, floor_room(floor, ROLE_START)->center, TILE_WALL);
}
