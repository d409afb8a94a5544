// Which body the pane is about.
#include "view/pane/parts.h"

static const double PICK_RANGE_CELLS = 1;
// So that the choice does not hop between two soldiers that are both near.
static const double LEFT_BEHIND_UNITS = 10;

void pane_init(Pane *pane, int player) {
    *pane = (Pane){.player = player,
                   .layers = DEFAULT_LAYERS,
                   .body = NO_BODY,
                   .soldier = NO_BODY,
                   .follows = true};
}

void pane_free(Pane *pane) {
    path_debug_free(&pane->path_debug);
    array_free(&pane->bodies);
    array_free(&pane->scratch);
    array_free(&pane->wall_pixels);
}

static bool is_there(const World *world, int index) {
    return index != NO_BODY && index < world->entities.count &&
           entity_is_present(world_peek(world, index));
}

static double distance_to_player(const Pane *pane, const World *world, int index) {
    return entity_distance(world_peek(world, index), pane_player(pane, world)->entity);
}

static int nearest_soldier(const Pane *pane, const World *world) {
    int nearest = NO_BODY;
    double least = HUGE_VAL;
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        const Entity *entity = world_peek(world, *index);
        const double distance = distance_to_player(pane, world, *index);
        if (soldier_of(entity) && entity_is_present(entity) && distance < least) {
            least = distance;
            nearest = *index;
        }
    }
    return nearest;
}

void pane_keep_up(Pane *pane, const World *world) {
    const int link = pane_player(pane, world)->entity->index;
    pane->pinned &= is_there(world, pane->body);
    if (!pane->pinned && is_there(world, pane->body)) {
        const int nearest = nearest_soldier(pane, world);
        if (nearest != NO_BODY &&
            (pane->body == link ||
             distance_to_player(pane, world, pane->body) >
                 distance_to_player(pane, world, nearest) + LEFT_BEHIND_UNITS))
            pane->body = nearest;
    }
    if (is_there(world, pane->body) && soldier_of(world_peek(world, pane->body)))
        pane->soldier = pane->body;
    if (!is_there(world, pane->soldier) || !soldier_of(world_peek(world, pane->soldier)))
        pane->soldier = nearest_soldier(pane, world);
    if (!is_there(world, pane->body))
        pane->body = pane->soldier == NO_BODY ? link : pane->soldier;
    pane->events.watched[0] = link;
    pane->events.watched[1] = pane->body;
}

void pane_settle(Pane *pane, const World *world) {
    pane_keep_up(pane, world);
    if (pane->follows)
        pane->cursor = entity_position(world_peek(world, pane->body));
    path_debug_update(&pane->path_debug, world, pane->soldier,
                      layers_have(pane->layers, LAYER_SEARCH) ? pane->compared : NULL);
}

static void choose(Pane *pane, int entity) {
    pane->body = entity;
    pane->pinned = true;
    pane->pair = 0;
    pane->events.watched[1] = entity;
}

void pane_choose_next(Pane *pane, const World *world, int way) {
    pane_settle(pane, world);
    int index = pane->body;
    do
        index = int_wrap(index + way, world->entities.count);
    while (!entity_is_present(world_peek(world, index)) || !world_peek(world, index)->actor);
    choose(pane, index);
    pane->follows = true;
    pane->has_cursor = false;
}

bool pane_choose_at(Pane *pane, const World *world, Vec point) {
    const double range = PICK_RANGE_CELLS / ldexp(1, pane->zoom);
    double least = HUGE_VAL;
    query_area(&world->physics, aabb_around(point, (Vec){range, range}), ALL_GROUPS,
               &pane->scratch);
    ARRAY_EACH (const int, index, &pane->scratch) {
        const Entity *entity = world_peek(world, *index);
        const Vec offset = vec_sub(point, entity_position(entity));
        const Vec outside = {
            real_max(0, fabs(vec_dot(offset, entity->body->box.axis)) - entity->body->box.half.x),
            real_max(0, fabs(vec_dot(offset, vec_perp(entity->body->box.axis))) -
                            entity->body->box.half.y)};
        const double distance = vec_length(outside) + (entity->actor ? 0 : range / 4);
        if (distance < least) {
            least = distance;
            choose(pane, *index);
        }
    }
    return least < HUGE_VAL;
}

void pane_set_zoom(Pane *pane, int zoom) {
    pane->shows_whole_world = zoom == PANE_ZOOM_WORLD;
    pane->zoom_chosen = zoom != PANE_ZOOM_AUTO;
    pane->zoom = zoom <= MAX_PANE_ZOOM ? zoom : pane->zoom;
}
