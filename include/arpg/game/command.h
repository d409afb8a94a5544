// What a player asks of one tick.
#pragma once

#include "arpg/game/engine.h"

#include <stdbool.h>
#include <stdint.h>

#define MAX_TICK INT64_C(1000000000000)
enum { MAX_PLAYERS = 4, MAX_AIM_DEGREES = 359 };

// The buttons that have keys. Recordings, feeds, the key map and the library all read this table.
// A row has an identifier, the button's name in files and in Command, its bit in arpg.h, its
// default keys, and what it does. Each row hands `with` on to X.
#define EACH_BUTTON(X, with)                                                                       \
    X(with, ATTACK, attack, 0, "Space", "swing the sword")                                         \
    X(with, DASH, dash, 2, "x ; Insert MouseMiddle", "dash")                                       \
    X(with, BOW, bow, 3, "c ' ` MouseRight", "shoot an arrow")                                     \
    X(with, BOMB, bomb, 4, "v , Delete", "put down a bomb")                                        \
    X(with, SPECIAL, special, 6, "F12", "make your special move")                                  \
    X(with, INTERACT, interact, 1, "e Enter", "talk, read")

#define BUTTON_MEMBER(with, id, name, bit, keys, about) bool name;
#define BUTTON_ENUMERATOR(with, id, name, bit, keys, about) BUTTON_##id,

// Those from BUTTON_RETRY on have no keys: a menu, a match or an input log presses them.
typedef enum Button {
    EACH_BUTTON(BUTTON_ENUMERATOR, ) BUTTON_RETRY,
    BUTTON_JOIN,
    BUTTON_LEAVE,
    BUTTON_AWAY,
    BUTTON_BACK,
    BUTTON_COUNT
} Button;

// Where a press is aimed, as with a mouse.
typedef struct Aim {
    bool is_given; // or else the press goes the way that the player faces
    int degrees;   // counter-clockwise on the screen from "right"
} Aim;

typedef struct Command {
    int dx, dy; // -1, 0 or +1
    EACH_BUTTON(BUTTON_MEMBER, )
    Aim aim;
    bool retry; // after losing, go back to the checkpoint
    bool join, leave;
    bool away, back; // the player has stopped playing for now, or plays again
    // The answers to the dialog that `interact` opens, or with `join` a hero. They count from 1,
    // and are borrowed.
    const uint8_t *choices;
    int choice_count;
    EngineChange engine;
} Command;

// All that is asked of one tick, by player number. Player 0 is "p1" in an input log.
typedef struct Commands {
    Command of[MAX_PLAYERS];
} Commands;

// NULL ends it.
extern const char *const BUTTON_NAMES[BUTTON_COUNT + 1];
// Its mask in arpg_command's `presses`, or 0 if the library cannot press it.
unsigned button_mask(Button button);

bool command_has(const Command *command, Button button);
void command_set(Command *command, Button button, bool is_pressed);
bool command_has_any_button(const Command *command);
// Whether it does more than hold directions.
bool command_acts_once(const Command *command);
