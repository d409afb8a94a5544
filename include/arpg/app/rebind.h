// Changing keys from inside the game. Both write arpg.ini, and say what came of it.
#pragma once

#include "arpg/app/app.h"

void rebind(App *app, Action action, Binding binding);
void rebind_to_preset(App *app, Preset preset, bool keeps_own_keys);
