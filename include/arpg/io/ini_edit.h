// Changing arpg.ini in the user's own text. Comments, line ends and all other settings stay.
#pragma once

#include "arpg/keys/keymap.h"

void ini_edit_set(Buffer *text, const char *section, const char *name, const char *value);
void ini_edit_bind(Buffer *text, Action action, const Binding *binding);
// Turns every line that binds a key into a comment.
void ini_edit_comment_out_keys(Buffer *text);
