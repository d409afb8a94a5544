#include "arpg/level/check.h"

#include "arpg/geom/sat_fast.h"
#include "arpg/physics/physics.h"
#include "level/checks.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/actors/spawner.h"
#include "arpg/parse/json_tokens.h"
#include <assert.h>
#include <string.h>

static const double MAX_HARMLESS_DEPTH = 0.01;

static bool is_to_come(const Entity *entity, CountedBodies counted) {
    return counted == BODIES_TO_COME_TOO && !entity_is_present(entity) &&
           entity_traits(entity)->when.count;
}

const EntitySpec *check_overlap_limit(const World *world, CountedBodies counted) {
    FastQuadtree to_come; // physics knows only those that are present
    fast_quadtree_init(&to_come, world->level->bounds);
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (is_to_come(entity, counted))
            fast_quadtree_place(&to_come, entity->index, obb_bounds(&entity->body->box));

    IntArray near = {0};
    int overlaps = 0;
    const EntitySpec *last = NULL;
    for (int index = 0; index < world->entities.count && overlaps <= MAX_OVERLAPS; index++) {
        const Entity *entity = world_peek(world, index);
        if (!entity->actor || !(entity_is_present(entity) || is_to_come(entity, counted)))
            continue;
        query_area(&world->physics, obb_bounds(&entity->body->box), ALL_GROUPS, &near);
        overlaps += near.count;
        fast_quadtree_query(&to_come, obb_bounds(&entity->body->box), &near);
        overlaps += near.count - 1; // it finds itself too
        assert(entity->spec);
        last = entity->spec;
    }
    array_free(&near);
    fast_quadtree_free(&to_come);
    return overlaps > MAX_OVERLAPS ? last : NULL;
}

static void find_in_wall(World *world, const Entity *entity, FaultArray *faults) {
    const Obb *box = &entity->body->box;
    query_area(&world->physics, obb_bounds(box), GROUP_WALL, &world->physics.nearby);
    ARRAY_EACH (const int, index, &world->physics.nearby) {
        const Entity *wall = world_peek(world, *index);
        Overlap overlap;
        if (sat_fast_overlap(box, &wall->body->box, &overlap) &&
            overlap.depth > MAX_HARMLESS_DEPTH) {
            array_push(faults, (Fault){FAULT_IN_WALL, entity->spec, .wall = wall->spec});
            return;
        }
    }
}

static void find_out_of_reach(World *world, FaultArray *faults) {
    bool *reached = reachability_of_entities(world);
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (!entity->spec->dormant && entity->actor && !player_of(entity) &&
            !portal_is_landing(entity->spec) && !reached[entity->index])
            array_push(faults, (Fault){FAULT_OUT_OF_REACH, .spec = entity->spec});
    free(reached);
}

static void find_misplaced(World *world, FaultArray *faults) {
    ARRAY_EACH (const Entity, entity, &world->entities)
        if ((entity->body->type == BODY_DYNAMIC || entity_is_in(entity, GROUP_CRATE) ||
             entity->kind == &SPAWNER_KIND) &&
            !entity->spec->dormant)
            find_in_wall(world, entity, faults);
    const Vec size = aabb_size(world->level->bounds);
    if (real_max(size.x, size.y) <= MAX_CHECKED_UNITS)
        find_out_of_reach(world, faults);
    check_soldiers(world, faults);
    check_combat(world, faults);
}

void check_find_faults(const Level *level, FaultArray *faults) {
    World *world = world_new(level, DEFAULT_TICK_RATE, 1);
    const EntitySpec *crowded = check_overlap_limit(world, BODIES_TO_COME_TOO);
    if (crowded)
        array_push(faults, (Fault){FAULT_TOO_MANY_OVERLAPS, .spec = crowded});
    else
        find_misplaced(world, faults);
    world_free(world);
}

void check_report_fault(const Fault *fault, Source *source) {
    const EntitySpec *spec = fault->spec;
    const Vec at = spec->box.center;
    switch (fault->kind) {
    case FAULT_TOO_MANY_OVERLAPS:
        source_report(source, SEVERITY_ERROR, spec->offset,
                      "object %d (at %g, %g): too many bodies overlap: the limit is %d overlaps; "
                      "spread them out",
                      spec->id, at.x, at.y, MAX_OVERLAPS);
        break;
    case FAULT_IN_WALL:
        source_report(source, SEVERITY_WARNING, spec->offset,
                      "object %d (%s at %g, %g): it starts inside a wall, object %d; move it clear",
                      spec->id, spec->kind->name, at.x, at.y, fault->wall->id);
        break;
    case FAULT_OUT_OF_REACH:
        source_report(source, SEVERITY_WARNING, spec->offset,
                      "object %d (%s at %g, %g): it cannot be reached from the start; open a way, "
                      "or put its key within reach",
                      spec->id, spec->kind->name, at.x, at.y);
        break;
    case FAULT_PATROL_BLOCKED:
        source_report(source, SEVERITY_WARNING, spec->offset,
                      "object %d (soldier at %g, %g): its patrol runs into a wall, object %d; keep "
                      "the rectangle's sides 0.4 clear",
                      spec->id, at.x, at.y, fault->wall->id);
        break;
    case FAULT_GIVES_UP_IN_SIGHT:
        source_report(
            source, SEVERITY_WARNING, spec->offset,
            "object %d (soldier at %g, %g): its giveUp is less than its sight, so it drops "
            "each chase as it starts; make giveUp at least %g",
            spec->id, at.x, at.y, ((const SoldierTraits *)spec->traits)->sight);
        break;
    case FAULT_IDLE_KEY:
        source_report(source, SEVERITY_WARNING, spec->offset, "object %d (%s at %g, %g): %s",
                      spec->id, spec->kind->name, at.x, at.y, fault->why);
        break;
    case FAULT_GAP_SHUT:
        source_report(
            source, SEVERITY_WARNING, spec->offset,
            "object %d (soldier at %g, %g): it cannot reach the player through a gap that the "
            "player "
            "fits, since no cell of its grid is free there; widen the doorway to 1.5, or move "
            "it by 0.25",
            spec->id, at.x, at.y);
        break;
    }
}

void check_level(const Level *level, Source *source) {
    FaultArray faults = {0};
    check_find_faults(level, &faults);
    ARRAY_EACH (const Fault, fault, &faults)
        check_report_fault(fault, source);
    array_free(&faults);
    if (level->ending && !level->can_be_won)
        source_report(source, SEVERITY_WARNING, level->ending_offset,
                      "the ending is never shown, since nothing wins; give something \"do\": "
                      "{\"win\": true}");
}

static void check_label(Source *source, const char *brace, const char *const *names) {
    enum { MAX_LABEL_BYTES = 32 };
    const size_t size = strspn(brace + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    if (!size || size >= MAX_LABEL_BYTES || brace[size + 1] != '}')
        return;
    char label[MAX_LABEL_BYTES] = "";
    memcpy(label, brace + 1, size);
    const int known = text_find_name(label, names);
    if (known >= 0 && strcmp(label, names[known]) == 0)
        return;
    Buffer advice = {0};
    if (!source_is_full(source))
        text_add_suggestion(&advice, label, names);
    source_report(source, SEVERITY_WARNING, (size_t)(brace - source->text->data),
                  "{%s} names no action, so it is shown as it is; %s", label, buffer_text(&advice));
    buffer_free(&advice);
}

void check_key_labels(Source *source, const char *const *names) {
    const char *text = source->text->data;
    for (JsonToken token = json_token_at(source->text, 0); token.end > token.start;
         token = json_token_at(source->text, token.end))
        for (size_t at = token.start; token.first == '"' && at < token.end; at++)
            if (text[at] == '{')
                check_label(source, text + at, names);
}
