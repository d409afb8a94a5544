// Key bindings in arpg.ini: reading them, and writing them back into the user's own text.
#pragma once

#include "arpg/io/keymap.h"
#include "arpg/parse/ini_file.h"

// The action that the entry binds, or ACTION_NONE.
Action ini_keys_action(const IniEntry *entry);
void ini_keys_read(Source *source, const IniEntry *entry, Action action, Keymap *keymap);
// Makes `text` bind the action so. Comments, line ends and all other settings stay as they are.
void ini_keys_rewrite(Buffer *text, Action action, const Binding *binding);
