// The library's ways to make a world, and to put one away.
#include "api/handle.h"
#include "arpg/io/save.h"
#include "arpg/parse/source.h"

#include <string.h>

_Static_assert((int)ARPG_NORMAL == DIFFICULTY_NORMAL && (int)ARPG_EASY == DIFFICULTY_EASY &&
                   (int)ARPG_HARD == DIFFICULTY_HARD,
               "arpg_difficulty is a Difficulty");

typedef struct Loading {
    LocaleSwap locale;
    Problems problems;
} Loading;

LocaleSwap locale_swap_begin(void) {
    locale_t ours = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!ours)
        ours = newlocale(LC_CTYPE_MASK, "en_US.UTF-8", (locale_t)0);
    return (LocaleSwap){ours, uselocale(ours)};
}

void locale_swap_end(LocaleSwap swap) {
    uselocale(swap.callers);
    if (swap.ours)
        freelocale(swap.ours);
}

static Loading begin_loading(void) {
    json_abort_without_memory();
    return (Loading){.locale = locale_swap_begin()};
}

static arpg_world *end_loading(Loading *loading, Run *run, char **messages) {
    locale_swap_end(loading->locale);
    if (messages) {
        Buffer lines = {0};
        problems_add_lines(&lines, &loading->problems);
        *messages = lines.data;
    }
    problems_free(&loading->problems);
    if (!run)
        return NULL;
    arpg_world *world = memory_new(1, sizeof *world);
    world->origin = memory_new(1, sizeof(Origin));
    world->origin->run = run;
    atomic_init(&world->origin->users, 1);
    world->world = run->world;
    world->stepped_from = run->world->tick;
    run->world = NULL;
    return world;
}

static bool check_request(const char *name, const arpg_options *options, Problems *problems) {
    if (strlen(name) > MAX_LEVEL_NAME_BYTES)
        return problems_fail(problems, "level", "its name is over %d bytes", MAX_LEVEL_NAME_BYTES);
    if (options->tick_rate &&
        (options->tick_rate < MIN_TICK_RATE || options->tick_rate > MAX_TICK_RATE))
        return problems_fail(problems, "arpg_options", "tick_rate is %d; give 0, or %d to %d",
                             options->tick_rate, MIN_TICK_RATE, MAX_TICK_RATE);
    if ((unsigned)options->difficulty >= DIFFICULTY_COUNT)
        return problems_fail(problems, "arpg_options",
                             "difficulty is %d; give ARPG_NORMAL, ARPG_EASY or ARPG_HARD",
                             (int)options->difficulty);
    if (!(fabs(options->start.x) <= MAX_COORDINATE && fabs(options->start.y) <= MAX_COORDINATE))
        return problems_fail(problems, "arpg_options", "start must be within %.0f of the origin",
                             MAX_COORDINATE);
    return true;
}

static bool copy_text(const char *name, const char *bytes, size_t size, LevelReading *reading,
                      Buffer *text, Problems *problems) {
    // The game would take its save for the built-in level's.
    if (level_name_is_builtin(name))
        return problems_fail(problems, name, "only a built-in level can have such a name");
    if (size > MAX_LEVEL_BYTES)
        return problems_fail(problems, name, "the text is too big: the limit is %d MiB",
                             MAX_LEVEL_BYTES / MEBIBYTE);
    buffer_add(text, bytes, size);
    return source_decode(text, name, problems) && level_assemble(name, reading, text, problems);
}

// Without `bytes`, it reads the file of that name.
static arpg_world *load(const char *name, const char *bytes, size_t size, const arpg_options *given,
                        char **messages) {
    const arpg_options options = given ? *given : (arpg_options){0};
    const uint64_t seed = options.has_seed || options.seed ? options.seed : DEFAULT_SEED;
    const Start start = options.has_start || options.start.x != 0 || options.start.y != 0
                            ? (Start){.given = true, .at = {options.start.x, options.start.y}}
                            : (Start){0};
    Loading loading = begin_loading();
    Problems *problems = &loading.problems;
    Buffer text = {0};
    LevelReading reading = {0};
    const bool has_text =
        check_request(name, &options, problems) &&
        (bytes ? copy_text(name, bytes, size, &reading, &text, problems)
               : level_read_text(name, (DungeonSetup){.seed = seed}, &reading, &text, problems));
    Run *run =
        has_text ? run_from_reading(name, &text, &reading, start, options.tick_rate, seed, problems)
                 : NULL;
    level_reading_free(&reading);
    buffer_free(&text);
    if (run)
        world_set_difficulty(run->world, (Difficulty)options.difficulty);
    return end_loading(&loading, run, messages);
}

const char *arpg_version(void) {
    return PACKAGE_VERSION;
}

arpg_world *arpg_load_file(const char *path, const arpg_options *options, char **messages) {
    return load(path, NULL, 0, options, messages);
}

arpg_world *arpg_load_text(const char *name, const char *text, size_t size,
                           const arpg_options *options, char **messages) {
    return load(name, size ? text : "", size, options, messages);
}

arpg_world *arpg_clone(const arpg_world *world) {
    arpg_world *clone = memory_new(1, sizeof *clone);
    atomic_fetch_add(&world->origin->users, 1);
    *clone = (arpg_world){.origin = world->origin,
                          .world = world_clone(world->world),
                          .turn = world->turn,
                          .stepped_from = world->stepped_from,
                          .is_recording = world->is_recording,
                          .recording = recording_clone(&world->recording)};
    return clone;
}

void arpg_free(arpg_world *world) {
    if (!world)
        return;
    world_free(world->world);
    observer_free(&world->observer);
    recording_free(&world->recording);
    if (atomic_fetch_sub(&world->origin->users, 1) == 1) {
        run_free(world->origin->run);
        free(world->origin);
    }
    free(world);
}

void *arpg_save(const arpg_world *world, size_t *size) {
    Buffer bytes = {0};
    const Run run = handle_run(world);
    save_encode(&run, &bytes);
    *size = bytes.size;
    return bytes.data;
}

arpg_world *arpg_restore(const void *bytes, size_t size, char **messages) {
    Loading loading = begin_loading();
    Run *run = NULL;
    if (size > MAX_SAVE_BYTES) {
        problems_fail(&loading.problems, "save", "it is too big: the limit is %d MiB",
                      MAX_SAVE_BYTES / MEBIBYTE);
    } else {
        Buffer copy = {0};
        buffer_add(&copy, size ? bytes : "", size);
        run = save_decode("save", &copy, &loading.problems);
        buffer_free(&copy);
    }
    if (run)
        buffer_free(&run->recording); // the library's steps would be missing from it
    return end_loading(&loading, run, messages);
}
