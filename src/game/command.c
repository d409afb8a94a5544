#include "arpg/game/command.h"

#include <stddef.h>

#define BUTTON_NAME(with, id, name, bit, keys, about) #name,
const char *const BUTTON_NAMES[BUTTON_COUNT + 1] = {"retry", EACH_BUTTON(BUTTON_NAME, ) NULL};

#define BUTTON_ROW(with, id, name, bit, keys, about) {offsetof(Command, name), bit},
static const struct {
    size_t offset;
    int bit;
} BUTTONS[BUTTON_COUNT] = {{offsetof(Command, retry), 5}, EACH_BUTTON(BUTTON_ROW, )};

unsigned button_mask(Button button) {
    return 1U << BUTTONS[button].bit;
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
