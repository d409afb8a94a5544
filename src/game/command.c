#include "arpg/game/command.h"

#include <stddef.h>

#define BUTTON_NAME(with, id, name, bit, keys, about) #name,
const char *const BUTTON_NAMES[BUTTON_COUNT + 1] = {
    EACH_BUTTON(BUTTON_NAME, ) "retry", "join", "leave", "away", "back", NULL};

#define BUTTON_ROW(with, id, name, bit, keys, about)                                               \
    [BUTTON_##id] = {offsetof(Command, name), 1U << (bit)},
static const struct {
    size_t offset;
    unsigned mask;
} BUTTONS[BUTTON_COUNT] = {[BUTTON_RETRY] = {offsetof(Command, retry), 1U << 5},
                           [BUTTON_JOIN] = {offsetof(Command, join), 0},
                           [BUTTON_LEAVE] = {offsetof(Command, leave), 0},
                           [BUTTON_AWAY] = {offsetof(Command, away), 0},
                           [BUTTON_BACK] = {offsetof(Command, back), 0},
                           EACH_BUTTON(BUTTON_ROW, )};

unsigned button_mask(Button button) {
    return BUTTONS[button].mask;
}

bool command_has(const Command *command, Button button) {
    return *(const bool *)((const char *)command + BUTTONS[button].offset);
}

void command_set(Command *command, Button button, bool is_pressed) {
    *(bool *)((char *)command + BUTTONS[button].offset) = is_pressed;
}

bool command_has_any_button(const Command *command) {
    bool any = false;
    for (Button button = 0; button < BUTTON_COUNT; button++)
        any |= command_has(command, button);
    return any;
}

bool command_acts_once(const Command *command) {
    return command_has_any_button(command) || command->aim.is_given ||
           !engine_change_is_empty(command->engine);
}
