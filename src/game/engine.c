#include "arpg/game/engine.h"

#include "arpg/base/text.h"
#include "arpg/game/actors/soldier.h"

const char *const ENGINE_SWITCH_NAMES[ENGINE_SWITCH_COUNT + 1] = {"pathfinder", "broad_phase",
                                                                  "substeps", "grid", NULL};

const char *engine_value_name(EngineSwitch which, int value) {
    static const char *const NAMES[ENGINE_SWITCH_COUNT][3] = {
        [ENGINE_SCAN] = {"quadtree", "scan"},
        [ENGINE_NO_SUBSTEPS] = {"on", "off"},
        [ENGINE_STALE_GRID] = {"fresh", "stale"}};
    if (which == ENGINE_PATHFINDER)
        return value ? PATHFINDERS[value - 1].name : "level";
    return NAMES[which][value];
}

int engine_find_value(EngineSwitch which, const char *name) {
    for (int value = 0; engine_value_name(which, value); value++)
        if (text_same_name(engine_value_name(which, value), name))
            return value;
    return -1;
}

void engine_add_value_names(EngineSwitch which, Buffer *text) {
    const char *names[MAX_PATHFINDERS + 2] = {0};
    for (int value = 0; engine_value_name(which, value); value++)
        names[value] = engine_value_name(which, value);
    text_add_names(text, names);
}

void engine_set(World *world, EngineSwitch which, int value) {
    world->engine[which] = (uint8_t)value;
    world->physics.scans = world->engine[ENGINE_SCAN];
    world->physics.dt = world_seconds(world, world_stride(world));
    if (!world->engine[ENGINE_STALE_GRID])
        entity_refresh_stale_walls(world);
}

static void ask_again(World *world) {
    ARRAY_EACH (const int, index, &world->turns[PHASE_ACTORS]) {
        Soldier *soldier = soldier_of(world_peek(world, *index));
        if (soldier && entity_is_present(soldier->entity) && soldier->state == SOLDIER_CHASING &&
            soldier->attacker.phase == ATTACK_READY)
            soldier_enter(world, soldier, SOLDIER_CHASING, REASON_CARRYING_ON);
    }
}

void engine_apply(World *world, EngineChange change) {
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++) {
        const int value = engine_change_get(change, which);
        if (value < 0 || value == world->engine[which])
            continue;
        engine_set(world, which, value);
        if (which == ENGINE_PATHFINDER)
            ask_again(world);
    }
}

EngineChange engine_of(const World *world) {
    EngineChange change = {0};
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
        if (world->engine[which])
            engine_change_set(&change, which, world->engine[which]);
    return change;
}
