#include "arpg/io/recording.h"

#include "arpg/base/text.h"
#include "arpg/io/save.h"

#include <inttypes.h>
#include <string.h>

enum { SAVE_BYTES_PER_LINE = 48 };
static const char HEX_DIGITS[] = "0123456789abcdef";

Recording recording_empty(void) {
    return (Recording){.tampered = NOT_TAMPERED};
}

Recording recording_begin(const Run *run, bool from_save) {
    Recording recording = {
        .rules = RULES_VERSION,
        .level_name = level_name_is_builtin(run->name) ? memory_copy_string(run->name)
                                                       : file_real_path(run->name),
        .has_level_hash = true,
        .level_hash = run_level_hash(run),
        .tick_rate = run->world->tick_rate,
        .has_seed = true,
        .seed = run->seed,
        .start = run->start,
        .tampered = NOT_TAMPERED,
        .inputs.end = run->world->tick,
    };
    if (from_save)
        save_encode(run, &recording.save);
    return recording;
}

void recording_cut(Recording *recording, int64_t tick) {
    input_log_cut(&recording->inputs, tick);
    while (recording->checks.count && array_last(&recording->checks)->tick > tick)
        recording->checks.count--;
    if (recording->tampered > tick)
        recording->tampered = NOT_TAMPERED;
}

void recording_free(Recording *recording) {
    free(recording->level_name);
    buffer_free(&recording->save);
    input_log_free(&recording->inputs);
    array_free(&recording->checks);
    *recording = recording_empty();
}

static void format_header(const Recording *recording, Buffer *text) {
    buffer_format(text, "# arpg_recording: %d\n# rules: %d\n# level: ", RECORDING_FORMAT,
                  recording->rules);
    text_add_escaped(text, recording->level_name);
    buffer_format(text, "\n# level_hash: %016" PRIx64 "\n# tick_rate: %d\n# seed: %" PRIu64 "\n",
                  recording->level_hash, recording->tick_rate, recording->seed);
    if (recording->start.given)
        buffer_format(text, "# start: %.17g,%.17g\n", recording->start.at.x, recording->start.at.y);
    if (recording->tampered != NOT_TAMPERED)
        buffer_format(text,
                      "# tampered: %" PRId64 " (the world was changed by hand at this tick; from "
                      "here on the recording is not true)\n",
                      recording->tampered);
    for (size_t i = 0; i < recording->save.size; i++) {
        const unsigned char byte = (unsigned char)recording->save.data[i];
        if (i % SAVE_BYTES_PER_LINE == 0)
            buffer_add_text(text, i ? "\n# save: " : "# save: ");
        buffer_add(text, (char[]){HEX_DIGITS[byte >> 4], HEX_DIGITS[byte & 15]}, 2);
    }
    if (recording->save.size)
        buffer_add_byte(text, '\n');
}

static void format_entry(const InputEntry *entry, Buffer *text) {
    static const char *const ACROSS[] = {" left", "", " right"};
    static const char *const DOWN[] = {" up", "", " down"};
    const Command *command = &entry->command;
    buffer_format(text, "%" PRId64 "%s%s%s%s%s", entry->tick, ACROSS[command->dx + 1],
                  DOWN[command->dy + 1], command->retry ? " retry" : "",
                  command->attack ? " attack" : "", command->interact ? " interact" : "");
    for (int i = 0; i < command->choice_count; i++)
        buffer_format(text, " choose:%d", command->choices[i]);
    buffer_add_byte(text, '\n');
}

void recording_format(const Recording *recording, Buffer *text) {
    format_header(recording, text);
    const InputLog *inputs = &recording->inputs;
    int next_entry = 0;
    ARRAY_EACH (const HashCheck, check, &recording->checks) {
        while (next_entry < inputs->entries.count &&
               inputs->entries.items[next_entry].tick < check->tick)
            format_entry(&inputs->entries.items[next_entry++], text);
        buffer_format(text, "# hash: %" PRId64 " %016" PRIx64 "\n", check->tick, check->hash);
    }
    while (next_entry < inputs->entries.count)
        format_entry(&inputs->entries.items[next_entry++], text);
    buffer_format(text, "%" PRId64 "\n", inputs->end);
}
