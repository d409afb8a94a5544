// What a key means just now.
#pragma once

#include "arpg/app/app.h"

// ACTION_NONE if the key has none in that section. An unbound capital acts as its small letter.
Action app_action(const App *app, KeySection section, const KeyEvent *event);
// The direction that the key runs in, with Shift or Alt, or ACTION_NONE.
Action app_running_action(const App *app, const KeyEvent *event);
// Whether the key is bound as it is, in any section.
bool app_binds(const App *app, const KeyEvent *event);
// Says so if the key is a letter that means nothing, in the game or in that section. For any other
// key it takes that notice away.
void app_note_letter(App *app, KeySection section, const KeyEvent *event);
