#include "arpg/io/run.h"

#include "arpg/base/text.h"
#include "arpg/io/builtin.h"
#include "arpg/level/check.h"

#include <string.h>

bool level_name_is_builtin(const char *name) {
    return text_starts_with(name, BUILTIN_PREFIX);
}

bool level_read_text(const char *name, uint64_t seed, Buffer *text, Problems *problems) {
    if (!level_name_is_builtin(name))
        return file_read_text(name, MAX_LEVEL_BYTES, text, problems);
    if (text_same_name(name, BUILTIN_DUNGEON)) {
        const DungeonTexts texts = builtin_dungeon_texts();
        dungeon_generate(&texts, seed, text);
        return true;
    }
    ARRAY(const char *) names = {0};
    for (const BuiltinLevel *level = BUILTIN_LEVELS; level->name; level++) {
        array_push(&names, level->name);
        if (text_same_name(level->name, name))
            buffer_add(text, level->bytes, level->size);
    }
    array_push(&names, BUILTIN_DUNGEON);
    array_push(&names, NULL);
    if (!text->size) {
        Buffer list = {0};
        text_add_names(&list, names.items);
        problems_fail(problems, name, "there is no such built-in level; use %s",
                      buffer_text(&list));
        buffer_free(&list);
    }
    array_free(&names);
    return text->size > 0;
}

Run *run_compile(const char *name, Buffer *text, Start start, int tick_rate, uint64_t seed,
                 Problems *problems) {
    Run *run = memory_new(1, sizeof *run);
    *run = (Run){.name = memory_copy_string(name), .start = start, .seed = seed};
    Document document;
    const bool compiled = document_from_text(&document, name, text, problems) &&
                          level_compile(&run->level, &document, start, problems);
    // Play needs only the text, and the rest is most of a big level's memory.
    run->text = document.text;
    document.text = (Buffer){0};
    document_free(&document);
    if (!compiled) {
        run_free(run);
        return NULL;
    }
    run->world = world_new(&run->level, tick_rate ? tick_rate : run->level.tick_rate, seed);
    return run;
}

Run *run_from_text(const char *name, Buffer *text, Start start, int tick_rate, uint64_t seed,
                   Problems *problems) {
    Run *run = run_compile(name, text, start, tick_rate, seed, problems);
    const EntitySpec *crowded = run ? check_overlap_limit(run->world, BODIES_TO_COME_TOO) : NULL;
    if (!crowded)
        return run;
    check_report_fault(&(Fault){FAULT_TOO_MANY_OVERLAPS, .spec = crowded},
                       &(Source){.name = name, .text = &run->text, .problems = problems});
    run_free(run);
    return NULL;
}

Run *run_open(const char *name, Start start, int tick_rate, uint64_t seed, Problems *problems) {
    Buffer text = {0};
    Run *run = level_read_text(name, seed, &text, problems)
                   ? run_from_text(name, &text, start, tick_rate, seed, problems)
                   : NULL;
    buffer_free(&text);
    return run;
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
    free(run->name);
    free(run);
}
