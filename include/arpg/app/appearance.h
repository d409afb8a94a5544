// From the settings and the terminal's facts to the theme, the keys' labels and the input mode.
#pragma once

#include "arpg/app/app.h"

// Call it when either has changed.
void appearance_update(App *app);
ColorDepth depth_of_choice(int choice);
// Adds what the input mode means for the player.
void appearance_describe_input(const App *app, Buffer *text);
