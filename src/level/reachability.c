// Floods the level from the start, collects the flags that all it reaches could give, opens the
// doors that those open, and floods again, until nothing more is gained.
#include "level/checks.h"

#include "arpg/game/actors/link.h"
#include "arpg/game/actors/wall.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/party.h"
#include "arpg/game/story/dialog.h"
#include "arpg/physics/physics.h"

// Wide enough not to slip through a thin wall between two cells, and narrow enough that any gap
// that fits Link holds a free cell wherever the grid falls.
static const Vec PROBE_HALF = {0.21, 0.21};
static const Requirements ALWAYS = {0};

typedef struct Search {
    World *world;
    NavGrid grid;
    Exploration exploration;
    FloodStack stack;
    CellSet visited;
    Flags obtainable;
    bool *reached; // by entity
    ARRAY(Vec) entrances;
    bool new_flags; // since the last flood, so that doors may have opened
    bool progress;
} Search;

static bool could_be_met(const Search *search, Requirements when) {
    for (int i = 0; i < when.count; i++)
        if (!when.items[i].negated && !search->obtainable.counts[when.items[i].flag])
            return false;
    return true;
}

static bool could_fail(const Search *search, Requirements when) {
    for (int i = 0; i < when.count; i++)
        if (!when.items[i].negated || search->obtainable.counts[when.items[i].flag])
            return true;
    return false;
}

static bool could_blast(const Search *search) {
    const Gear *gear = gear_of(party_first(search->world));
    return gear->bombs != NO_FLAG && search->obtainable.counts[gear->bombs] &&
           could_be_met(search, gear->bomb_bag);
}

static bool could_burn(const Level *level) {
    ARRAY_EACH (const Surface, surface, &level->surfaces)
        if (surface->ignites)
            return true;
    return false;
}

static bool could_open(const Search *search, const Entity *wall) {
    return entity_is_in(wall, GROUP_CUTTABLE) ||
           (entity_is_in(wall, GROUP_FLAMMABLE) && could_burn(search->world->level)) ||
           (entity_is_in(wall, GROUP_CRACKED) && could_blast(search)) ||
           (wall_key(wall) != NO_FLAG && search->obtainable.counts[wall_key(wall)]) ||
           could_fail(search, entity_traits(wall)->when);
}

static void find_lasting_walls(void *context, Aabb area, ObbArray *found) {
    const Search *search = context;
    Physics *physics = &search->world->physics;
    query_area(physics, area, GROUP_WALL, &physics->nearby);
    ARRAY_EACH (const int, index, &physics->nearby)
        if (!could_open(search, world_peek(search->world, *index)))
            array_push(found, physics_body(physics, *index)->box);
}

static void obtain_flag(Search *search, int flag) {
    if (flag == NO_FLAG || search->obtainable.counts[flag])
        return;
    search->obtainable.counts[flag] = 1;
    search->progress = search->new_flags = true;
    const FlagSpec *item = &search->world->level->flags.items[flag];
    for (int i = 0; i < item->trigger.effect.give.count; i++)
        obtain_flag(search, item->trigger.effect.give.items[i].flag);
    const Requirements further = item->on_pickup.give;
    for (int i = 0; i < further.count; i++)
        obtain_flag(search, further.items[i].flag);
}

static void obtain(Search *search, Requirements when, const Effect *effect) {
    if (!could_be_met(search, when))
        return;
    for (int i = 0; i < effect->give.count; i++)
        obtain_flag(search, effect->give.items[i].flag);
    for (int i = 0; i < effect->refill.count; i++)
        obtain_flag(search, effect->refill.items[i].flag);
}

static void obtain_from_phases(Search *search, const Phases *phases) {
    for (int i = 0; i < phases->count; i++)
        obtain(search, ALWAYS, &phases->items[i]->effect);
}

static void obtain_by_talking(Search *search, const DialogPages *pages) {
    for (int index = 0; index < pages->count; index++) {
        const DialogPage *page = &pages->items[index];
        obtain(search, page->when, &page->effect);
        for (int i = 0; could_be_met(search, page->when) && i < page->option_count; i++)
            obtain(search, page->options[i].when, &page->options[i].effect);
    }
}

// It goes by the kind's table of keys, so it need know no kind.
static void obtain_all(Search *search, const Entity *entity) {
    if (wall_key(entity) != NO_FLAG && !could_open(search, entity))
        return;
    for (const Field *field = entity->kind->fields; field->key; field++) {
        const void *value = (const char *)entity_traits(entity) + field->offset;
        if (field->type == FIELD_ITEM)
            obtain_flag(search, *(const int *)value);
        else if (field->members == EFFECT_FIELDS)
            obtain(search, ALWAYS, value);
        else if (field->type == FIELD_FLAGS)
            obtain(search, ALWAYS, &(Effect){.give = *(const Requirements *)value});
        else if (field->item == &EFFECT_FIELD)
            for (int i = 0; i < ((const Effects *)value)->count; i++)
                obtain(search, ALWAYS, &((const Effects *)value)->items[i]);
        else if (field->item == &PAGE_FIELD)
            obtain_by_talking(search, value);
        else if (field->item == &PHASE_FIELD)
            obtain_from_phases(search, value);
    }
}

static bool has_visited(const Search *search, const Entity *entity) {
    const double talk = search->world->rules.talks_to_nearest ? TALK_NEAR_UNITS : TALK_RANGE_UNITS;
    const double margin = entity_is_in(entity, GROUP_NPC) ? talk : 2 * PROBE_HALF.x;
    const GridRect cells = nav_grid_cells_in(
        &search->grid, aabb_grow(obb_bounds(&entity->body->box), (Vec){margin / 2, margin / 2}));
    for (int y = cells.min.y; y <= cells.max.y; y++)
        for (int word = cells.min.x / WORD_CELLS; word <= cells.max.x / WORD_CELLS; word++)
            if (cell_set_word(&search->visited, word, y) &
                cell_span_bits(word, cells.min.x, cells.max.x))
                return true;
    return false;
}

static void flood_from(Search *search, Vec entrance) {
    const GridCell start = nav_grid_cell_at(&search->grid, entrance);
    exploration_update(&search->exploration, &search->grid, &search->stack,
                       (GridRect){{0, 0}, search->grid.last}, start);
    cell_set_add_all(&search->visited, &search->grid.arena, &search->exploration.reachable);
}

static void open_doors(Search *search) {
    search->new_flags = false;
    cell_set_clear(&search->visited);
    ARRAY_EACH (const Entity, entity, &search->world->entities)
        if (entity_is_in(entity, GROUP_WALL) &&
            (wall_key(entity) != NO_FLAG || entity_traits(entity)->when.count ||
             entity_is_in(entity, GROUP_CRACKED)))
            nav_grid_refresh(&search->grid, obb_bounds(&entity->body->box));
}

static bool is_plain_wall(const Entity *entity) {
    return entity_is_in(entity, GROUP_WALL) &&
           !entity_is_in(entity, GROUP_BREAKABLE | GROUP_FLAMMABLE) && wall_key(entity) == NO_FLAG;
}

static void explore_once(Search *search) {
    if (search->new_flags)
        open_doors(search);
    ARRAY_EACH (const Vec, entrance, &search->entrances)
        if (!cell_set_has(&search->visited, nav_grid_cell_at(&search->grid, *entrance)))
            flood_from(search, *entrance);

    ARRAY_EACH (const Entity, entity, &search->world->entities) {
        if (is_plain_wall(entity) || entity->spec->dormant ||
            !could_be_met(search, entity_traits(entity)->when) || !has_visited(search, entity))
            continue;
        if (entity->spec->exit != NO_BODY && !search->reached[entity->index]) {
            array_push(&search->entrances,
                       entity_position(world_peek(search->world, entity->spec->exit)));
            search->progress = true;
        }
        search->reached[entity->index] = true;
        obtain_all(search, entity);
    }
}

bool *reachability_of_entities(World *world) {
    Search search = {.world = world,
                     .reached = memory_new((size_t)world->entities.count, sizeof(bool)),
                     .progress = true};
    nav_grid_init(&search.grid, world->level->bounds, PROBE_HALF, find_lasting_walls, &search);
    array_push(&search.entrances, player_position(party_first(world)));
    obtain(&search, ALWAYS, &world->level->on_retry);
    while (search.progress) {
        search.progress = false;
        explore_once(&search);
    }
    array_free(&search.entrances);
    array_free(&search.stack);
    nav_grid_free(&search.grid);
    return search.reached;
}
