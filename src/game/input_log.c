#include "arpg/game/input_log.h"

static int count_entries_up_to(const InputLog *inputs, int64_t tick) {
    int low = 0;
    int high = inputs->entries.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (inputs->entries.items[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Commands input_log_at(const InputLog *inputs, int64_t tick) {
    const InputEntry *entries = inputs->entries.items;
    const int last = count_entries_up_to(inputs, tick) - 1;
    Commands commands = {0};
    for (int player = 0; last >= 0 && player < MAX_PLAYERS; player++)
        commands.of[player] =
            (Command){.dx = entries[last].held[player].dx, .dy = entries[last].held[player].dy};
    for (int i = last; i >= 0 && entries[i].tick == tick; i--) {
        Command *command = &commands.of[entries[i].player];
        *command = entries[i].command;
        if (command->choice_count)
            command->choices = &inputs->choices.items[entries[i].first_choice];
    }
    return commands;
}

void input_log_cut(InputLog *inputs, int64_t tick) {
    while (inputs->entries.count && array_last(&inputs->entries)->tick >= tick)
        inputs->choices.count = inputs->entries.items[--inputs->entries.count].first_choice;
    inputs->end = tick;
}

static void record_change(InputLog *inputs, int64_t tick, int player, const Command *command) {
    InputEntry entry = inputs->entries.count ? *array_last(&inputs->entries) : (InputEntry){0};
    if (command->dx == entry.held[player].dx && command->dy == entry.held[player].dy &&
        !command_acts_once(command))
        return;
    entry.tick = tick;
    entry.command = *command;
    entry.command.choices = NULL;
    entry.player = player;
    entry.first_choice = inputs->choices.count;
    entry.held[player].dx = (int16_t)command->dx;
    entry.held[player].dy = (int16_t)command->dy;
    array_push(&inputs->entries, entry);
    for (int i = 0; i < command->choice_count; i++)
        array_push(&inputs->choices, command->choices[i]);
}

void input_log_record(InputLog *inputs, int64_t tick, const Commands *commands) {
    input_log_cut(inputs, tick);
    inputs->end = tick + 1;
    for (int player = 0; player < MAX_PLAYERS; player++)
        record_change(inputs, tick, player, &commands->of[player]);
}

void input_log_free(InputLog *inputs) {
    array_free(&inputs->entries);
    array_free(&inputs->choices);
    inputs->end = 0;
}
