// libFuzzer's entry points. $FUZZ_TARGET chooses the target, and seeds go to the folder
// $FUZZ_SEEDS.
#include "fuzz.h"

#include "arpg/base/text.h"

#include <locale.h>
#include <stdio.h>

enum { SEED_COUNT = 6, TICKS_BETWEEN_SEEDS = 70 };

typedef struct Target {
    const char *name;
    void (*fuzz)(Buffer *input);
    void (*seed)(const Run *run,
                 Buffer *seed); // NULL where files serve as seeds, or none is needed
} Target;

static const Target TARGETS[] = {
    {"level", fuzz_level, NULL},
    {"ini", fuzz_ini, NULL},
    {"inputs", fuzz_inputs, seed_inputs},
    {"save", fuzz_save, seed_save},
    {"state", fuzz_state, seed_state},
    {"keys", fuzz_keys, NULL},
    {"map", fuzz_map, NULL},
    {"parts", fuzz_parts, NULL},
    {"draft", fuzz_draft, NULL},
    {"progress", fuzz_progress, seed_progress},
    {"waiting", fuzz_waiting, seed_waiting},
    {"authorized", fuzz_authorized, seed_authorized},
    {"message", fuzz_message, seed_message},
};

static const Target *find_target(const char *name) {
    for (int i = 0; name && i < COUNT_OF(TARGETS); i++)
        if (text_same_name(name, TARGETS[i].name))
            return &TARGETS[i];
    fputs("Set FUZZ_TARGET to one of the targets in tests/fuzz/main.c.\n", stderr);
    exit(EXIT_FAILURE);
}

static void write_seeds(const Target *target, const char *folder) {
    Run *run = open_sample_run();
    for (int i = 0; i < SEED_COUNT; i++) {
        Buffer seed = {0};
        Buffer path = {0};
        Problems problems = {0};
        target->seed(run, &seed);
        buffer_format(&path, "%s/seed-%d", folder, i);
        file_write(path.data, &seed, &problems);
        assert(!problems.errors);
        buffer_free(&seed);
        buffer_free(&path);
        for (int tick = 0; tick < TICKS_BETWEEN_SEEDS; tick++)
            world_step(run->world,
                       &(Commands){{{.dx = 1, .attack = i % 2}, {.dy = 1, .join = i > 2}}});
    }
    run_free(run);
}

static const Target *chosen;

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    (void)argc, (void)argv;
    setlocale(LC_CTYPE, "C.UTF-8");
    chosen = find_target(getenv("FUZZ_TARGET"));
    const char *folder = getenv("FUZZ_SEEDS");
    if (chosen->seed && folder)
        write_seeds(chosen, folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer input = {0};
    buffer_add(&input, data, size);
    chosen->fuzz(&input);
    buffer_free(&input);
    return 0;
}
