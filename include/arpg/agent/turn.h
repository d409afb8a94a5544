// A program's turn at a world: one command, held for some ticks.
//
// No tick passes in a dialog, so a command that opens one waits here while its answers are given,
// and then runs with all of them.
#pragma once

#include "arpg.h"
#include "arpg/game/input_log.h"
#include "arpg/game/story/dialog.h"

enum { MAX_TURN_ANSWERS = 256 };

// Starts as {0}. It points into no world, so it can be copied along with one.
typedef struct Turn {
    Dialog dialog; // its page is NULL unless the turn waits for an answer
    Command command;
    int64_t ticks;
    uint8_t answers[MAX_TURN_ANSWERS];
    int answer_count;
} Turn;

static inline bool turn_is_waiting(const Turn *turn) {
    return turn->dialog.page;
}

// Takes the command, or the answers that the turn waits for, and steps nothing.
void turn_prepare(Turn *turn, World *world, int player, const Command *command, int64_t ticks);
// What it has come to, once it waits no longer. It borrows the turn's answers.
Command turn_command(const Turn *turn);
// As arpg_act, for the first player. `log` may be NULL.
void turn_take(Turn *turn, World *world, const Command *command, int64_t ticks, InputLog *log);
// It borrows the choices.
Command command_from_public(const arpg_command *command);
