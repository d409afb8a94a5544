// A key as a number, and its name in arpg.ini.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

// A character's code point or one of the keys below, plus any modifier bits.
// Shift is part of a character ('A', '?'), so only the named keys carry KEY_MOD_SHIFT.
typedef uint32_t Key;

enum {
    KEY_NONE = 0,
    KEY_NAMED_UP = 0x110000,
    KEY_NAMED_DOWN,
    KEY_NAMED_LEFT,
    KEY_NAMED_RIGHT,
    KEY_NAMED_ENTER,
    KEY_NAMED_ESCAPE,
    KEY_NAMED_TAB,
    KEY_NAMED_BACKSPACE,
    KEY_NAMED_INSERT,
    KEY_NAMED_DELETE,
    KEY_NAMED_HOME,
    KEY_NAMED_END,
    KEY_NAMED_PAGE_UP,
    KEY_NAMED_PAGE_DOWN,
    KEY_NAMED_BEGIN, // the middle of the keypad
    KEY_NAMED_F1,    // F2 to F12 follow

    KEY_MOUSE_LEFT = KEY_NAMED_F1 + 12,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_CODE_MASK = 0x1fffff,
    KEY_MOD_SHIFT = 1 << 24,
    KEY_MOD_ALT = 1 << 25,
    KEY_MOD_CTRL = 1 << 26,
};

typedef enum KeyPhase { KEY_PRESSED, KEY_REPEATED, KEY_RELEASED } KeyPhase;

typedef struct KeyEvent {
    Key key;
    Key latin;         // the same key on a Latin layout, or KEY_NONE
    uint32_t physical; // equal for a press and its release, whatever the modifiers do meanwhile
    KeyPhase phase;
    Key unshifted; // if the terminal says that Shift is down, the key without it; else KEY_NONE
    bool may_be_escape; // its Alt came as an ESC, which could be the Escape key just before it
    bool caps_lock;     // is on, but `key` leaves it out
} KeyEvent;

static inline bool key_is_mouse_button(Key key) {
    return (key & KEY_CODE_MASK) >= KEY_MOUSE_LEFT && (key & KEY_CODE_MASK) <= KEY_MOUSE_RIGHT;
}

// What the press types into a text: its key, with Caps Lock counted.
Key key_typed(const KeyEvent *event);

// KEY_NONE for text that names no key.
Key key_parse(const char *text);
// The name nearest to a misspelt one, or NULL.
const char *key_suggest(const char *text);
// Adds the one spelling that arpg.ini is written with.
void key_add_name(Buffer *buffer, Key key);
// Adds the name for a screen, where ; and , need no spelling out.
void key_add_label(Buffer *buffer, Key key);
// The key with Shift let go, or KEY_NONE if it is not a shifted letter or named key.
Key key_unshifted(Key key);
// Ctrl+c, Ctrl+z and Ctrl+l keep their usual meaning, and cannot be bound.
bool key_is_reserved(Key key);
// The key that a terminal without the kitty protocol sends the same bytes for; itself if none.
Key key_mistaken_for(Key key);
