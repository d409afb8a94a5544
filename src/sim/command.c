#include "arpg/sim/command.h"

Command script_command_at(const Script *script, int64_t tick) {
    int low = 0;
    int high = script->cues.count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (script->cues.items[middle].tick <= tick)
            low = middle + 1;
        else
            high = middle;
    }
    if (!low)
        return (Command){0};
    const Cue *cue = &script->cues.items[low - 1];
    return cue->tick == tick ? cue->command
                             : (Command){.dx = cue->command.dx, .dy = cue->command.dy};
}

void script_cut(Script *script, int64_t tick) {
    while (script->cues.count && array_last(&script->cues)->tick >= tick)
        script->cues.count--;
    script->end = tick;
}

void script_record(Script *script, int64_t tick, const Command *command) {
    script_cut(script, tick);
    const Command held = script_command_at(script, tick);
    if (command->dx != held.dx || command->dy != held.dy || command->attack || command->interact ||
        command->retry)
        array_push(&script->cues, (Cue){tick, *command});
    script->end = tick + 1;
}

void script_free(Script *script) {
    array_free(&script->cues);
    script->end = 0;
}
