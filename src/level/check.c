#include "arpg/level/check.h"

#include "arpg/game/actors/link.h"
#include "arpg/physics/query.h"

// Wide enough not to slip through a thin wall between two cells, and narrow enough that any gap
// that fits Link holds a free cell wherever the grid falls.
static const Vec PROBE_HALF = {0.21, 0.21};
static const double MAX_HARMLESS_DEPTH = 0.01;

typedef struct Audit {
    World *world;
    NavGrid grid;
    Exploration exploration;
    FloodStack stack;
    CellSet visited;
    Flags obtainable;
    bool *reached; // by body
    ARRAY(Vec) entrances;
    bool new_flags; // since the last walk, so that doors may have opened
    bool progress;
} Audit;

static bool could_hold(const Audit *audit, Requirements terms) {
    for (int i = 0; i < terms.count; i++)
        if (!terms.items[i].negated && !audit->obtainable.counts[terms.items[i].flag])
            return false;
    return true;
}

static bool could_fail(const Audit *audit, Requirements terms) {
    for (int i = 0; i < terms.count; i++)
        if (!terms.items[i].negated || audit->obtainable.counts[terms.items[i].flag])
            return true;
    return false;
}

static bool could_open(const Audit *audit, const Traits *traits) {
    return traits->cuttable || (traits->key != NO_FLAG && audit->obtainable.counts[traits->key]) ||
           could_fail(audit, traits->when);
}

static void find_lasting_walls(void *context, Aabb area, ObbArray *found) {
    Audit *audit = context;
    fast_quadtree_query(&audit->world->tree, area, &audit->world->nearby);
    ARRAY_EACH (const int, index, &audit->world->nearby) {
        const Body *body = world_peek(audit->world, *index);
        if (body_is_static(body) && !could_open(audit, body_traits(body)))
            array_push(found, body->box);
    }
}

static void obtain_flag(Audit *audit, int flag) {
    if (flag == NO_FLAG || audit->obtainable.counts[flag])
        return;
    audit->obtainable.counts[flag] = 1;
    audit->progress = audit->new_flags = true;
    const Requirements further = audit->world->level->flags.items[flag].on_pickup.give;
    for (int i = 0; i < further.count; i++)
        obtain_flag(audit, further.items[i].flag);
}

static void obtain(Audit *audit, Requirements when, const Effect *effect) {
    for (int i = 0; could_hold(audit, when) && i < effect->give.count; i++)
        obtain_flag(audit, effect->give.items[i].flag);
}

static void obtain_all(Audit *audit, const Traits *traits) {
    const Requirements always = {0};
    if (traits->key != NO_FLAG && !could_open(audit, traits))
        return;
    obtain_flag(audit, traits->item);
    obtain_flag(audit, traits->drops);
    obtain(audit, always, &traits->effect);
    obtain(audit, always, &traits->wounded);
    for (const DialogPage *page = traits->pages; page && page < traits->pages + traits->page_count;
         page++) {
        obtain(audit, page->when, &page->effect);
        for (int i = 0; could_hold(audit, page->when) && i < page->option_count; i++)
            obtain(audit, page->options[i].when, &page->options[i].effect);
    }
}

static bool has_visited(const Audit *audit, const Body *body) {
    const double margin = body->kind == BODY_NPC ? TALK_RANGE_UNITS : 2 * PROBE_HALF.x;
    const GridRect cells = nav_grid_cells_in(
        &audit->grid, aabb_grow(obb_bounds(&body->box), (Vec){margin / 2, margin / 2}));
    for (int y = cells.min.y; y <= cells.max.y; y++)
        for (int word = cells.min.x / WORD_CELLS; word <= cells.max.x / WORD_CELLS; word++)
            if (cell_set_word(&audit->visited, word, y) &
                cell_span_bits(word, cells.min.x, cells.max.x))
                return true;
    return false;
}

static void walk_from(Audit *audit, Vec entrance) {
    const GridCell start = nav_grid_cell_at(&audit->grid, entrance);
    exploration_update(&audit->exploration, &audit->grid, &audit->stack,
                       (GridRect){{0, 0}, audit->grid.last}, start);
    for (TilePlace at = {0, 0}; at.y <= tile_of(audit->grid.last).y; at.y++)
        for (at.x = 0; at.x <= tile_of(audit->grid.last).x; at.x++) {
            const CellTile *reachable = cell_set_tile(&audit->exploration.reachable, at);
            CellTile *visited = cell_set_open_tile(&audit->visited, &audit->grid.arena, at);
            for (int row = 0; row < TILE_CELLS; row++)
                visited->rows[row] |= reachable->rows[row];
        }
}

static void open_doors(Audit *audit) {
    audit->new_flags = false;
    cell_set_clear(&audit->visited);
    ARRAY_EACH (const Body, body, &audit->world->bodies)
        if (body_is_static(body) &&
            (body_traits(body)->key != NO_FLAG || body_traits(body)->when.count))
            nav_grid_refresh(&audit->grid, obb_bounds(&body->box));
}

static void explore_once(Audit *audit) {
    if (audit->new_flags)
        open_doors(audit);
    ARRAY_EACH (const Vec, entrance, &audit->entrances)
        if (!cell_set_has(&audit->visited, nav_grid_cell_at(&audit->grid, *entrance)))
            walk_from(audit, *entrance);

    ARRAY_EACH (const Body, body, &audit->world->bodies) {
        const Traits *traits = body_traits(body);
        const bool plain_wall = body_is_static(body) && !traits->cuttable && traits->key == NO_FLAG;
        if (plain_wall || body->spec->dormant || !could_hold(audit, traits->when) ||
            !has_visited(audit, body))
            continue;
        if (body->kind == BODY_PORTAL && body->spec->partner != NO_BODY &&
            !audit->reached[body->index]) {
            array_push(&audit->entrances,
                       body_position(world_peek(audit->world, body->spec->partner)));
            audit->progress = true;
        }
        audit->reached[body->index] = true;
        obtain_all(audit, traits);
    }
}

static void find_out_of_reach(World *world, FaultArray *faults) {
    Audit audit = {.world = world,
                   .reached = memory_new((size_t)world->bodies.count, sizeof(bool)),
                   .progress = true};
    nav_grid_init(&audit.grid, world->level->bounds, PROBE_HALF, find_lasting_walls, &audit);
    array_push(&audit.entrances, world_link_position(world));
    obtain(&audit, (Requirements){0}, &world->level->on_retry);
    while (audit.progress) {
        audit.progress = false;
        explore_once(&audit);
    }
    ARRAY_EACH (const Body, body, &world->bodies)
        if (body->actor && !body->spec->dormant && body->kind != BODY_LINK &&
            !audit.reached[body->index])
            array_push(faults, (Fault){FAULT_OUT_OF_REACH, body->spec, NULL});

    free(audit.reached);
    array_free(&audit.entrances);
    array_free(&audit.stack);
    nav_grid_free(&audit.grid);
}

static void find_in_wall(World *world, const Body *body, FaultArray *faults) {
    query_box(world, &body->box, &world->candidates);
    ARRAY_EACH (const int, index, &world->candidates) {
        const Body *wall = world_peek(world, *index);
        Overlap overlap;
        if (body_is_static(wall) && sat_overlap(&body->box, &wall->box, &overlap) &&
            overlap.depth > MAX_HARMLESS_DEPTH) {
            array_push(faults, (Fault){FAULT_IN_WALL, body->spec, wall->spec});
            return;
        }
    }
}

static int first_heaped(const World *world) {
    IntArray near = {0};
    int overlaps = 0;
    int index = 0;
    for (; index < world->bodies.count && overlaps <= MAX_OVERLAPS; index++) {
        const Body *body = world_peek(world, index);
        if (!body->present || !body->actor)
            continue;
        fast_quadtree_query_except(&world->tree, obb_bounds(&body->box), index, &near);
        overlaps += near.count;
    }
    array_free(&near);
    return overlaps > MAX_OVERLAPS ? index - 1 : NO_BODY;
}

const BodySpec *audit_find_heap(const World *world) {
    const int heaped = first_heaped(world);
    return heaped == NO_BODY ? NULL : world_peek(world, heaped)->spec;
}

static void find_misplaced(World *world, FaultArray *faults) {
    ARRAY_EACH (const Body, body, &world->bodies)
        if (body_solidity(body) == SOLID_DYNAMIC)
            find_in_wall(world, body, faults);
    const Vec size = aabb_size(world->level->bounds);
    if (real_max(size.x, size.y) <= MAX_CHECKED_UNITS)
        find_out_of_reach(world, faults);
}

void audit_level(const Level *level, FaultArray *faults) {
    World *world = world_new(level, DEFAULT_TICK_RATE, 1);
    const int heaped = first_heaped(world);
    if (heaped != NO_BODY)
        array_push(faults, (Fault){.kind = FAULT_HEAPED, .body = world_peek(world, heaped)->spec});
    else
        find_misplaced(world, faults);
    world_free(world);
}
