// Changing a key from inside the game.
#pragma once

#include "arpg/app/app.h"

// Binds the action, writes that to arpg.ini, and says so. `loser` is an action that gives up a key
// for it, or ACTION_NONE.
void rebind(App *app, Action action, Binding binding, Action loser);
