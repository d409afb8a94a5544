#include "arpg/dungeon/dungeon.h"

#include "dungeon/steps.h"

#include <stdio.h>
#include <string.h>

static const struct {
    void (*take)(Floor *floor);
    const char *name;
    const char *about;
} STEPS[] = {
    {step_plan, "plan",
     "A loop from @. The lock + is near, and its key k the long way round, next door."},
    {step_rooms, "rooms",
     "Each sector is hollowed into a shape. Caves come from a cellular automaton."},
    {step_corridors, "corridors",
     "Each corridor is a door and two lanes. Nothing later may block a lane."},
    {step_water, "water",
     "Pools, or a flood. Lanes become bridges, and a flood fill drowns what is cut off."},
    {step_ruins, "ruins", "Only in ruins: slanted walls, each with room to walk round it."},
    {step_features, "features",
     "Each room gets something to fight with: a pit, crates, kegs, hay, ice, traps or a blade."},
    {step_landing, "landing", "Where you arrive, choose a gift and spend coins."},
    {step_locks, "locks", "Only corridors cross a sector's rim, so nothing leads round a door."},
    {step_pieces, "pieces", "The set piece and the secret are stamped from data."},
    {step_furnish, "furnish",
     "Roads, patches, lights and pots. A pot can be cut, so it shuts nothing off."},
    {step_enemies, "enemies",
     "Each room spends its depth's budget on one or two kinds, away from the doors."},
};

static void build(Floor *floor, const Data *data, Brief brief, int steps) {
    floor_init(floor, data, brief);
    for (int step = 0; step < steps; step++)
        STEPS[step].take(floor);
}

void dungeon_generate(const DungeonTexts *texts, DungeonSetup setup, Buffer *level) {
    Data data = data_parse(texts);
    BriefArray briefs = briefs_choose(&data, setup);
    cJSON *tree = write_begin(&data, setup);
    ARRAY_EACH (const Brief, brief, &briefs) {
        Floor floor;
        build(&floor, &data, *brief, COUNT_OF(STEPS));
        write_floor(tree, &floor);
        floor_free(&floor);
    }
    write_text(tree, level);
    cJSON_Delete(tree);
    array_free(&briefs);
    data_free(&data);
}

DungeonSetup dungeon_daily_setup(uint64_t seed) {
    enum { DAILY_STEPS = 3 }; // low enough for a newcomer
    return (DungeonSetup){seed, (int)(seed % HERO_COUNT),
                          .step = (int)(seed / HERO_COUNT % DAILY_STEPS)};
}

void dungeon_sketch(const DungeonTexts *texts, uint64_t seed, int number, int steps,
                    FloorSketch *sketch) {
    Data data = data_parse(texts);
    BriefArray briefs = briefs_choose(&data, (DungeonSetup){.seed = seed});
    const int depth = int_wrap(number - 1, array_last(&briefs)->number);
    const int first_branch = int_max(0, BRANCHES * depth - 1);
    const Brief brief = briefs.items[first_branch];
    const int last = int_wrap(steps - 1, COUNT_OF(STEPS));
    Floor floor;
    build(&floor, &data, brief, last + 1);
    *sketch = (FloorSketch){STEPS[last].name, STEPS[last].about, .step_count = COUNT_OF(STEPS)};
    snprintf(sketch->title, sizeof sketch->title, "Floor %d: %s", brief.number,
             data_text(brief.way.kind, "title"));
    EACH_TILE (tile, WHOLE_FLOOR)
        sketch->tiles[tile.y][tile.x] = write_symbol(&floor, tile);
    memcpy(sketch->marks, floor.marks, sizeof sketch->marks);
    floor_free(&floor);
    array_free(&briefs);
    data_free(&data);
}
