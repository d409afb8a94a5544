// Key bindings in arpg.ini: reading them, and warning of those that will not work.
#pragma once

#include "arpg/keys/keymap.h"
#include "arpg/parse/ini_file.h"

// The action that the entry binds, or ACTION_NONE.
Action ini_keys_action(const IniEntry *entry);
void ini_keys_read(Source *source, const IniEntry *entry, Action action, Keymap *keymap);
// Call it after the last. `offsets` are of the value of each action that the file binds.
void ini_keys_warn(Source *source, const Keymap *keymap, const size_t offsets[ACTION_COUNT]);
