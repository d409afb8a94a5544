#include "arpg/game/input_log.h"

#include <assert.h>

Command input_log_command_at(const InputLog *inputs, int64_t tick) {
    int low = 0;
    int high = inputs->entries.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (inputs->entries.items[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low)
        return (Command){0};
    const InputEntry *entry = &inputs->entries.items[low - 1];
    return entry->tick == tick ? entry->command
                               : (Command){.dx = entry->command.dx, .dy = entry->command.dy};
}

void input_log_cut(InputLog *inputs, int64_t tick) {
    while (inputs->entries.count && array_last(&inputs->entries)->tick >= tick)
        inputs->entries.count--;
    inputs->end = tick;
}

void input_log_record(InputLog *inputs, int64_t tick, const Command *command) {
    assert(command->choice_count <= MAX_CHOICES);
    input_log_cut(inputs, tick);
    const Command held = input_log_command_at(inputs, tick);
    if (command->dx != held.dx || command->dy != held.dy || command->attack || command->interact ||
        command->retry || !engine_change_is_empty(command->engine))
        array_push(&inputs->entries, (InputEntry){tick, *command});
    inputs->end = tick + 1;
}

void input_log_free(InputLog *inputs) {
    array_free(&inputs->entries);
    inputs->end = 0;
}
