#include "arpg/io/recording.h"

#include "arpg/base/text.h"
#include "arpg/game/format_1.h"
#include "arpg/io/save.h"

#include <inttypes.h>
#include <string.h>

#define FIRST_WORDS "# arpg_recording:"
enum { HEX_BYTES_PER_LINE = 48, CHOICES_PER_LINE = 100 };
static const char HEX_DIGITS[] = "0123456789abcdef";

const char *const PRACTICE_NAMES[PRACTICE_COUNT + 1] = {
    "no", "rewound", "slowed", "changed", "other-rules", "looked", "late", "known", NULL};

Recording recording_empty(void) {
    return (Recording){.format = RECORDING_FORMAT, .tampered = NOT_TAMPERED};
}

Recording recording_begin(const Run *run, bool from_save) {
    Recording recording = {
        .format = RECORDING_FORMAT,
        .rules = run->world->rules.version,
        .difficulty = run->world->difficulty,
        .level_name = level_name_is_builtin(run->name) ? memory_copy_string(run->name)
                                                       : file_real_path(run->name),
        .has_level_hash = true,
        .level_hash = run_level_hash(run),
        .tick_rate = run->world->tick_rate,
        .has_seed = true,
        .seed = run->seed,
        .start = run->start,
        .engine = engine_of(run->world),
        .tampered = NOT_TAMPERED,
        .inputs.end = run->world->tick,
    };
    if (from_save)
        save_encode(run, &recording.save);
    return recording;
}

bool recording_turns_switches(const Recording *recording) {
    bool turns = !engine_change_is_empty(recording->engine);
    ARRAY_EACH (const InputEntry, entry, &recording->inputs.entries)
        turns |= !engine_change_is_empty(entry->command.engine);
    return turns;
}

static int compare_ticks(const void *tick, const void *check) {
    const int64_t a = *(const int64_t *)tick;
    const int64_t b = ((const HashCheck *)check)->tick;
    return (a > b) - (a < b);
}

static uint64_t hash_of(const Recording *recording, const World *world) {
    return recording->format == 1 ? format_1_hash(world) : state_hash(world);
}

void recording_add_hash(Recording *recording, const World *world) {
    if (!recording->checks.count || array_last(&recording->checks)->tick < world->tick)
        array_push(&recording->checks, (HashCheck){world->tick, hash_of(recording, world)});
}

static bool agrees(const Recording *recording, const World *world) {
    const HashCheck *check =
        recording->checks.count
            ? bsearch(&world->tick, recording->checks.items, (size_t)recording->checks.count,
                      sizeof *check, compare_ticks)
            : NULL;
    return !check || check->hash == hash_of(recording, world);
}

bool recording_replay(const Recording *recording, World *world, int64_t tick, History *history) {
    if (history)
        history_restore(history, world, tick);
    bool is_true = world->tick > 0 || agrees(recording, world);
    while (world->tick < tick) {
        const Commands commands = input_log_at(&recording->inputs, world->tick);
        world_step(world, &commands);
        is_true = is_true && agrees(recording, world);
        if (history)
            history_observe(history, world);
    }
    return is_true;
}

void recording_cut(Recording *recording, int64_t tick) {
    input_log_cut(&recording->inputs, tick);
    while (recording->checks.count && array_last(&recording->checks)->tick > tick)
        recording->checks.count--;
    if (recording->tampered > tick)
        recording->tampered = NOT_TAMPERED;
}

static Buffer clone_bytes(const Buffer *bytes) {
    Buffer clone = {0};
    buffer_add(&clone, buffer_text(bytes), bytes->size);
    return clone;
}

Recording recording_clone(const Recording *recording) {
    Recording clone = *recording;
    clone.level_name = recording->level_name ? memory_copy_string(recording->level_name) : NULL;
    clone.result = recording->result ? memory_copy_string(recording->result) : NULL;
    clone.packed_level = clone_bytes(&recording->packed_level);
    clone.save = clone_bytes(&recording->save);
    clone.inputs = (InputLog){.end = recording->inputs.end};
    clone.checks = recording_empty().checks;
    array_copy(&clone.inputs.entries, &recording->inputs.entries);
    array_copy(&clone.inputs.choices, &recording->inputs.choices);
    array_copy(&clone.checks, &recording->checks);
    return clone;
}

void recording_free(Recording *recording) {
    free(recording->level_name);
    free(recording->result);
    buffer_free(&recording->packed_level);
    buffer_free(&recording->save);
    input_log_free(&recording->inputs);
    array_free(&recording->checks);
    *recording = recording_empty();
}

static void format_hex(const char *key, const Buffer *bytes, Buffer *text) {
    for (size_t i = 0; i < bytes->size; i++) {
        const unsigned char byte = (unsigned char)bytes->data[i];
        if (i % HEX_BYTES_PER_LINE == 0)
            buffer_format(text, "%s# %s: ", i ? "\n" : "", key);
        buffer_add(text, (char[]){HEX_DIGITS[byte >> 4], HEX_DIGITS[byte & 15]}, 2);
    }
    if (bytes->size)
        buffer_add_byte(text, '\n');
}

static void format_engine(EngineChange change, const char *before, const char *between,
                          const char *after, Buffer *text) {
    for (EngineSwitch which = 0; which < ENGINE_SWITCH_COUNT; which++)
        if (engine_change_get(change, which) >= 0)
            buffer_format(text, "%s%s%s%s%s", before, ENGINE_SWITCH_NAMES[which], between,
                          engine_value_name(which, engine_change_get(change, which)), after);
}

static void format_header(const Recording *recording, Buffer *text) {
    buffer_format(text, FIRST_WORDS " %d\n# rules: %d\n# level: ", recording->format,
                  recording->rules);
    text_add_escaped(text, recording->level_name);
    buffer_format(text, "\n# level_hash: %016" PRIx64 "\n# tick_rate: %d\n# seed: %" PRIu64 "\n",
                  recording->level_hash, recording->tick_rate, recording->seed);
    if (recording->start.given)
        buffer_format(text, "# start: %.17g,%.17g\n", recording->start.at.x, recording->start.at.y);
    if (recording->difficulty != DIFFICULTY_NORMAL)
        buffer_format(text, "# difficulty: %s\n", DIFFICULTY_NAMES[recording->difficulty]);
    format_engine(recording->engine, "# ", ": ", "\n", text);
    if (recording->tampered != NOT_TAMPERED)
        buffer_format(text,
                      "# tampered: %" PRId64 " (the world was changed by hand at this tick; from "
                      "here on the recording is not true)\n",
                      recording->tampered);
    if (recording->practice)
        buffer_format(text, "# practice: %s\n", PRACTICE_NAMES[recording->practice]);
    if (recording->game)
        buffer_format(text, "# game: %016" PRIx64 "\n", recording->game);
    if (*recording->daily.text)
        buffer_format(text, "# daily: %s\n", recording->daily.text);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (*recording->names[player]) {
            buffer_format(text, "# player: %d ", player + 1);
            text_add_escaped(text, recording->names[player]);
            buffer_add_byte(text, '\n');
        }
    if (recording->result) {
        buffer_format(text, "# score: %" PRId64 "\n# result: ", recording->score);
        text_add_escaped(text, recording->result);
        buffer_add_byte(text, '\n');
    }
    format_hex("save", &recording->save, text);
    format_hex("level_text", &recording->packed_level, text);
}

static void format_held(const InputEntry *entry, Buffer *text) {
    static const char *const ACROSS[] = {" left", "", " right"};
    static const char *const DOWN[] = {" up", "", " down"};
    buffer_format(text, "%" PRId64, entry->tick);
    if (entry->player)
        buffer_format(text, " p%d", entry->player + 1);
    buffer_format(text, "%s%s", ACROSS[entry->command.dx + 1], DOWN[entry->command.dy + 1]);
}

static void format_entry(const InputLog *inputs, int index, Buffer *text) {
    const InputEntry *entry = &inputs->entries.items[index];
    const Command *command = &entry->command;
    format_held(entry, text);
    for (Button button = 0; button < BUTTON_COUNT; button++)
        if (command_has(command, button))
            buffer_format(text, " %s", BUTTON_NAMES[button]);
    if (command->aim.is_given)
        buffer_format(text, " aim:%d", command->aim.degrees);
    for (int i = 0; i < command->choice_count; i++) {
        if (i && i % CHOICES_PER_LINE == 0) { // a line has a limit, and a talk has none
            buffer_add_byte(text, '\n');
            format_held(entry, text);
        }
        buffer_format(text, " choose:%d", inputs->choices.items[entry->first_choice + i]);
    }
    format_engine(command->engine, " ", ":", "", text);
    buffer_add_byte(text, '\n');
}

void recording_format_commands(const InputLog *inputs, int64_t from, Buffer *text) {
    int next = inputs->entries.count;
    while (next > 0 && inputs->entries.items[next - 1].tick >= from)
        next--;
    for (; next < inputs->entries.count && inputs->entries.items[next].tick < inputs->end; next++)
        format_entry(inputs, next, text);
}

void recording_format(const Recording *recording, Buffer *text) {
    format_header(recording, text);
    const InputLog *inputs = &recording->inputs;
    int next_entry = 0;
    ARRAY_EACH (const HashCheck, check, &recording->checks) {
        while (next_entry < inputs->entries.count &&
               inputs->entries.items[next_entry].tick < check->tick)
            format_entry(inputs, next_entry++, text);
        buffer_format(text, "# hash: %" PRId64 " %016" PRIx64 "\n", check->tick, check->hash);
    }
    // Reading the last line made an entry of it.
    while (next_entry < inputs->entries.count &&
           inputs->entries.items[next_entry].tick < inputs->end)
        format_entry(inputs, next_entry++, text);
    buffer_format(text, "%" PRId64 "\n", inputs->end);
}

static bool may_replace(const char *path, Problems *problems) {
    if (!file_is_ordinary(path))
        return true; // nothing in it could be lost
    Buffer text = {0};
    Problems ignored = {0};
    const bool is_recording = file_read_text(path, MAX_RECORDING_BYTES, &text, &ignored) &&
                              text_starts_with(buffer_text(&text), FIRST_WORDS);
    problems_free(&ignored);
    buffer_free(&text);
    return is_recording ||
           problems_fail(
               problems, path,
               "this is not a recording, so --record will not replace it; give a new name");
}

bool recording_may_write(const char *path, Problems *problems) {
    char *real = file_real_path(path);
    const int error = file_probe(real, 1);
    free(real);
    return may_replace(path, problems) && file_report_write(path, error, problems);
}

bool recording_write_file(const Recording *recording, const char *path, Problems *problems) {
    if (!may_replace(path, problems))
        return false;
    Buffer text = {0};
    recording_format(recording, &text);
    char *real = file_real_path(path); // so that a link stays a link
    const bool fits =
        text.size <= MAX_RECORDING_BYTES &&
        recording->inputs.entries.count + recording->checks.count < MAX_RECORDED_CHANGES;
    const bool written =
        fits ? file_write(real, &text, problems)
             : problems_fail(problems, path,
                             "cannot write it: a recording's limits are %d MiB and %d changes",
                             MAX_RECORDING_BYTES / MEBIBYTE, MAX_RECORDED_CHANGES);
    free(real);
    buffer_free(&text);
    return written;
}
