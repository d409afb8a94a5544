// What a key means. A press is looked up once, on its way from the terminal to a screen.
#pragma once

#include "arpg/keys/keymap.h"

typedef struct KeyPress {
    KeyEvent raw;
    // ACTION_NONE in a section where it has none. An unbound capital acts as its small letter.
    Action in[KEY_SECTION_COUNT];
    Action run;    // the direction that it runs in, with Shift or Alt, or ACTION_NONE
    bool is_bound; // just as it is, in any section
} KeyPress;

// `has_pane_keys` says whether [keys.debug] is in force.
KeyPress key_press(const Keymap *keymap, KeyEvent event, bool has_pane_keys);
