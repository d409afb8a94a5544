// What a player asks of one tick.
#pragma once

#include "arpg/game/engine.h"

#include <stdbool.h>
#include <stdint.h>

#define MAX_TICK INT64_C(1000000000000)

// The buttons that have keys. Recordings, feeds, the key map and the library all read this table.
// A row has an identifier, the button's name in files and in Command, its bit in arpg.h, its
// default keys, and what it does. Each row hands `with` on to X.
#define EACH_BUTTON(X, with)                                                                       \
    X(with, ATTACK, attack, 0, "Space", "swing the sword")                                         \
    X(with, DASH, dash, 2, "; Insert", "dash")                                                     \
    X(with, BOW, bow, 3, "' `", "shoot an arrow")                                                  \
    X(with, BOMB, bomb, 4, ", Delete", "put down a bomb")                                          \
    X(with, INTERACT, interact, 1, "e Enter", "talk, read")

#define BUTTON_MEMBER(with, id, name, bit, keys, about) bool name;
#define BUTTON_ENUMERATOR(with, id, name, bit, keys, about) BUTTON_##id,

// Retrying is a button too, but a menu presses it.
typedef enum Button { BUTTON_RETRY, EACH_BUTTON(BUTTON_ENUMERATOR, ) BUTTON_COUNT } Button;

typedef struct Command {
    int dx, dy; // -1, 0 or +1
    bool retry; // after losing, go back to the checkpoint
    EACH_BUTTON(BUTTON_MEMBER, )
    // The answers to the dialog that `interact` opens, counting from 1. They are borrowed.
    const uint8_t *choices;
    int choice_count;
    EngineChange engine;
} Command;

// NULL ends it.
extern const char *const BUTTON_NAMES[BUTTON_COUNT + 1];
// Its mask in arpg_command's `presses`.
unsigned button_mask(Button button);

bool command_has(const Command *command, Button button);
void command_set(Command *command, Button button, bool is_pressed);
bool command_has_any_button(const Command *command);
