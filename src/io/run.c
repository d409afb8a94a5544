#include "arpg/io/run.h"

#include "arpg/base/text.h"
#include "arpg/game/world.h"
#include "arpg/io/builtin.h"
#include "arpg/level/check.h"

#include <string.h>

Source run_source(const Run *run, Problems *problems) {
    return (Source){run->name, &run->text, problems, .map = &run->reading.map};
}

static Run *compile(const char *name, Buffer *text, LevelReading *reading, Start start,
                    int tick_rate, uint64_t seed, Problems *problems) {
    Run *run = memory_new(1, sizeof *run);
    *run = (Run){memory_copy_string(name), *text, *reading, start, .seed = seed};
    *text = (Buffer){0};
    *reading = (LevelReading){0};
    const Source source = run_source(run, problems);
    if (!level_compile_text(&run->level, &source, start)) {
        run_free(run);
        return NULL;
    }
    run->world = world_new(&run->level, tick_rate ? tick_rate : run->level.tick_rate, seed);
    return run;
}

Run *run_compile(const char *name, Buffer *text, Start start, int tick_rate, uint64_t seed,
                 Problems *problems) {
    return compile(name, text, &(LevelReading){0}, start, tick_rate, seed, problems);
}

Run *run_from_reading(const char *name, Buffer *text, LevelReading *reading, Start start,
                      int tick_rate, uint64_t seed, Problems *problems) {
    Run *run = compile(name, text, reading, start, tick_rate, seed, problems);
    const EntitySpec *crowded = run ? check_overlap_limit(run->world, BODIES_TO_COME_TOO) : NULL;
    if (run && !crowded)
        world_warm_up(run->world);
    if (!crowded)
        return run;
    Source source = run_source(run, problems);
    check_report_fault(&(Fault){FAULT_TOO_MANY_OVERLAPS, .spec = crowded}, &source);
    run_free(run);
    return NULL;
}

Run *run_from_text(const char *name, Buffer *text, Start start, int tick_rate, uint64_t seed,
                   Problems *problems) {
    return run_from_reading(name, text, &(LevelReading){0}, start, tick_rate, seed, problems);
}

Run *run_open_with(const char *name, TiledOptions tiled, Start start, int tick_rate,
                   DungeonSetup setup, Problems *problems) {
    Buffer text = {0};
    LevelReading reading = {.tiled = tiled};
    Run *run = level_read_text(name, setup, &reading, &text, problems)
                   ? run_from_reading(name, &text, &reading, start, tick_rate, setup.seed, problems)
                   : NULL;
    buffer_free(&text);
    level_reading_free(&reading);
    return run;
}

Run *run_open(const char *name, Start start, int tick_rate, uint64_t seed, Problems *problems) {
    return run_open_with(name, (TiledOptions){0}, start, tick_rate, (DungeonSetup){.seed = seed},
                         problems);
}

bool run_setup(const Run *run, DungeonSetup *setup) {
    const Variant *variant = &run->level.variant;
    *setup = (DungeonSetup){run->seed, variant->hero ? builtin_find_hero(variant->hero) : 0,
                            variant->step, variant->locked, variant->is_for_party};
    const bool is_good = run->level.seed && text_to_bits(run->level.seed, 10, &setup->seed) &&
                         setup->hero >= 0 && setup->step <= TOP_STEP;
    *setup = is_good ? *setup : (DungeonSetup){.seed = run->seed};
    return is_good;
}

const char *run_title(const Run *run) {
    if (run->level.one_life && run->level.seed)
        return "Dungeon";
    return run->level.title ? run->level.title : file_base_name(run->name);
}

uint64_t run_level_hash(const Run *run) {
    return run->level.text_hash;
}

void run_free(Run *run) {
    if (!run)
        return;
    world_free(run->world);
    level_free(&run->level);
    buffer_free(&run->text);
    buffer_free(&run->recording);
    level_reading_free(&run->reading);
    free(run->name);
    free(run);
}
