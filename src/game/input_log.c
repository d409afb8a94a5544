#include "arpg/game/input_log.h"

#include "arpg/game/world.h"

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
    if (entry->tick != tick)
        return (Command){.dx = entry->command.dx, .dy = entry->command.dy};
    Command command = entry->command;
    command.choices = command.choice_count ? &inputs->choices.items[entry->first_choice] : NULL;
    return command;
}

void input_log_play_tick(const InputLog *inputs, World *world) {
    const Command command = input_log_command_at(inputs, world->tick);
    world_step(world, &command);
}

void input_log_cut(InputLog *inputs, int64_t tick) {
    while (inputs->entries.count && array_last(&inputs->entries)->tick >= tick)
        inputs->choices.count = inputs->entries.items[--inputs->entries.count].first_choice;
    inputs->end = tick;
}

static bool does_something_once(const Command *command) {
    return command_has_any_button(command) || !engine_change_is_empty(command->engine);
}

void input_log_record(InputLog *inputs, int64_t tick, const Command *command) {
    input_log_cut(inputs, tick);
    const Command held = input_log_command_at(inputs, tick);
    inputs->end = tick + 1;
    if (command->dx == held.dx && command->dy == held.dy && !does_something_once(command))
        return;
    array_push(&inputs->entries, (InputEntry){tick, *command, inputs->choices.count});
    array_last(&inputs->entries)->command.choices = NULL;
    for (int i = 0; i < command->choice_count; i++)
        array_push(&inputs->choices, command->choices[i]);
}

void input_log_free(InputLog *inputs) {
    array_free(&inputs->entries);
    array_free(&inputs->choices);
    inputs->end = 0;
}
