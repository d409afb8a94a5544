// The ground of an observation: a character for each tile.
#include "agent/parts.h"

#include "arpg/game/actors/wall.h"
#include "arpg/geom/sat_fast.h"

#include <string.h>

static const double EDGE_UNITS = 0.01; // a body that only touches a tile does not block it
enum { SIDE = 2 * ARPG_SIGHT_UNITS + 1 };
_Static_assert(SIDE + 2 <= WORD_CELLS, "a row of tiles, and one more each side, fits in a word");

static bool is_whole_number(double value) {
    return value == floor(value);
}

bool ground_covers(const Entity *entity) {
    const Obb *box = &entity->body->box;
    return entity->spec->tiled && entity_is_in(entity, GROUP_WALL) &&
           !entity_is_in(entity, GROUP_BREAKABLE | GROUP_FLAMMABLE) &&
           wall_key(entity) == NO_FLAG && !entity_traits(entity)->when.count &&
           is_whole_number(box->center.x - box->half.x) &&
           is_whole_number(box->center.y - box->half.y);
}

static char tile_of_body(const Entity *entity) {
    if (ground_covers(entity) && entity_is_in(entity, GROUP_DEEP))
        return '_';
    if (ground_covers(entity))
        return entity_is_in(entity, GROUP_OPAQUE) ? '#' : '~';
    if (entity_is_in(entity, GROUP_BREAKABLE))
        return entity_is_in(entity, GROUP_CUTTABLE) ? '%' : 'x';
    if (wall_key(entity) != NO_FLAG)
        return '+';
    return entity_is_in(entity, GROUP_WALL) && entity_traits(entity)->when.count ? '=' : 'o';
}

// Where two bodies share a tile, the one that is harder to pass shows.
static bool is_harder(char tile, char other) {
    static const char EASIEST_FIRST[] = ".%x+=o~_#";
    return other == '.' || strchr(EASIEST_FIRST, tile) > strchr(EASIEST_FIRST, other);
}

static void paint(const arpg_ground *ground, char *tiles, const Entity *entity) {
    const Obb *box = &entity->body->box;
    const Aabb bounds = obb_bounds(box);
    const bool is_turned = box->axis.x != 0 && box->axis.y != 0;
    const char tile = tile_of_body(entity);
    const int left = int_max(0, real_floor(bounds.min.x + EDGE_UNITS) - ground->x);
    const int right = int_min(ground->width - 1, real_floor(bounds.max.x - EDGE_UNITS) - ground->x);
    const int top = int_max(0, real_floor(bounds.min.y + EDGE_UNITS) - ground->y);
    const int bottom =
        int_min(ground->height - 1, real_floor(bounds.max.y - EDGE_UNITS) - ground->y);
    for (int y = top; y <= bottom && left <= right; y++) {
        char *row = tiles + (size_t)y * (size_t)ground->width;
        if (tile == '#') {
            memset(row + left, tile, (size_t)right + 1 - (size_t)left);
            continue;
        }
        for (int x = left; x <= right; x++) {
            const Obb square = obb_axis_aligned((Vec){ground->x + x + 0.5, ground->y + y + 0.5},
                                                (Vec){0.5 - EDGE_UNITS, 0.5 - EDGE_UNITS});
            if (is_harder(tile, row[x]) && (!is_turned || sat_fast_meets(&square, box)))
                row[x] = tile;
        }
    }
}

// A bit for each tile of a row, from the one at `corner`: whether any of it has been seen.
static uint64_t seen_in_row(const Journal *journal, Vec corner) {
    const Vec cells = vec_scale(vec_sub(corner, journal->bounds.min), 1 / journal->cell_units);
    const GridCell first = {real_floor(cells.x), real_floor(cells.y)};
    const int end = first.x + 2 * (SIDE + 2);
    uint64_t seen = 0;
    for (int word = int_max(0, first.x) / WORD_CELLS; word * WORD_CELLS < end; word++) {
        uint64_t bits = (cell_set_word(&journal->seen, word, first.y) |
                         cell_set_word(&journal->seen, word, first.y + 1)) &
                        cell_span_bits(word, first.x, end - 1);
        for (; bits; bits &= bits - 1)
            seen |= UINT64_C(1) << (word * WORD_CELLS + __builtin_ctzll(bits) - first.x) / 2;
    }
    return seen;
}

// The journal has only open ground. A wall is known from any tile round it.
static void hide_unseen(const Survey *survey, char *tiles) {
    uint64_t seen[SIDE + 2];
    for (int y = 0; y < SIDE + 2; y++)
        seen[y] =
            seen_in_row(&survey->player->journal, vec_add(survey->area.min, (Vec){-1, y - 1}));
    for (int y = 0; y < SIDE; y++) {
        const uint64_t near = seen[y] | seen[y + 1] | seen[y + 2];
        const uint64_t open = seen[y + 1] >> 1;
        const uint64_t walls = near | near >> 1 | near >> 2;
        for (int x = 0; x < SIDE; x++, tiles++)
            if (!((*tiles == '.' ? open : walls) >> x & 1))
                *tiles = ' ';
    }
}

// Nobody can walk past the world's bounds.
static void wall_in(const arpg_ground *ground, char *tiles, Aabb bounds) {
    for (int y = 0; y < ground->height; y++) {
        char *row = tiles + (size_t)y * (size_t)ground->width;
        const bool is_within = ground->y + y + 1 > bounds.min.y && ground->y + y < bounds.max.y;
        const int left = int_clamp(real_floor(bounds.min.x) - ground->x, 0, ground->width);
        const int right = int_clamp((int)ceil(bounds.max.x) - ground->x, left, ground->width);
        memset(row, '#', (size_t)ground->width);
        if (is_within)
            memset(row + left, '.', (size_t)(right - left));
    }
}

bool observe_ground(const Survey *survey) {
    Observer *observer = survey->observer;
    const Vec size = aabb_size(survey->area);
    arpg_ground *ground = &observer->seen.ground;
    *ground = (arpg_ground){(int)survey->area.min.x, (int)survey->area.min.y, (int)size.x,
                            (int)size.y, observer->tiles.items};
    const GroundKey old = observer->ground_key;
    const GroundKey key = {survey->area.min,
                           survey->has_fog ? survey->player->journal.eye : (Vec){0, 0},
                           survey->world->navigator.grid.revision, survey->is_whole};
    if (ground->tiles && vec_distance(key.corner, old.corner) == 0 &&
        vec_distance(key.eye, old.eye) == 0 && key.revision == old.revision &&
        key.is_whole == old.is_whole)
        return false;
    observer->ground_key = key;
    array_reserve(&observer->tiles, ground->width * ground->height + 1);
    assert(observer->tiles.items);
    ground->tiles = observer->tiles.items;
    wall_in(ground, observer->tiles.items, survey->world->level->bounds);
    ARRAY_EACH (const int, index, &observer->near)
        if (entity_is_in(world_peek(survey->world, *index), GROUP_WALL | GROUP_FIXED_NPC))
            paint(ground, observer->tiles.items, world_peek(survey->world, *index));
    if (survey->has_fog)
        hide_unseen(survey, observer->tiles.items);
    return true;
}
