#include "arpg/agent/turn.h"

#include "arpg/game/actors/link.h"

Command command_from_public(const arpg_command *command) {
    Command own = {.dx = int_clamp(command->dx, -1, 1),
                   .dy = int_clamp(command->dy, -1, 1),
                   .choices = command->choices};
    // A 0 ends the talk, and a recording could not hold it.
    while (own.choices && own.choice_count < command->choice_count && own.choices[own.choice_count])
        own.choice_count++;
    for (Button button = 0; button < BUTTON_COUNT; button++)
        command_set(&own, button, command->presses & button_mask(button));
    const int aim = (int)(command->presses / ARPG_AIM(0));
    if (aim)
        own.aim = (Aim){true, int_wrap(aim - 1, MAX_AIM_DEGREES + 1)};
    return own;
}

static void begin(Turn *turn, World *world, int number, const Command *command, int64_t ticks) {
    turn->command = *command;
    turn->ticks = ticks;
    turn->answer_count = 0;
    if (!command->interact || ticks < 1 || world->outcome != OUTCOME_PLAYING)
        return;
    const Player *player = world_player(world, number);
    const Entity *npc = link_listener(world, player, link_facing_after(world, player, command),
                                      &world->physics.nearby);
    if (npc)
        dialog_open(&turn->dialog, npc_dialog(npc), world, player);
}

static bool is_refused(const Dialog *dialog, int choice) {
    const DialogOption *options[MAX_OPTIONS];
    const int count = dialog_options(dialog, options);
    return choice >= 1 && choice <= count && dialog_refusal(dialog, options[choice - 1]).kind;
}

// A refusal ends the talk, or a program that always gives the same answer would never leave.
static void answer(Turn *turn, uint8_t choice) {
    if (turn->answer_count == MAX_TURN_ANSWERS || is_refused(&turn->dialog, choice)) {
        turn->dialog.page = NULL;
        return;
    }
    turn->answers[turn->answer_count++] = choice;
    dialog_choose(&turn->dialog, choice);
}

Command turn_command(const Turn *turn) {
    Command command = turn->command;
    command.choices = turn->answers;
    command.choice_count = turn->answer_count;
    return command;
}

static void run(const Turn *turn, World *world, InputLog *log) {
    Commands commands = {{turn_command(turn)}};
    for (int64_t tick = 0; tick < turn->ticks; tick++) {
        if (world->outcome != OUTCOME_PLAYING && !commands.of[0].retry)
            return;
        if (log)
            input_log_record(log, world->tick, &commands);
        world_step(world, &commands);
        commands.of[0] = (Command){.dx = turn->command.dx, .dy = turn->command.dy};
    }
}

void turn_prepare(Turn *turn, World *world, int player, const Command *command, int64_t ticks) {
    if (!turn_is_waiting(turn))
        begin(turn, world, player, command, ticks);
    else if (command->choice_count < 1)
        turn->dialog.page = NULL;
    for (int i = 0; i < command->choice_count && turn_is_waiting(turn); i++)
        answer(turn, command->choices[i]);
}

void turn_take(Turn *turn, World *world, const Command *command, int64_t ticks, InputLog *log) {
    turn_prepare(turn, world, 0, command, ticks);
    if (!turn_is_waiting(turn))
        run(turn, world, log);
}
