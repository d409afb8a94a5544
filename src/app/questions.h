// Screens that ask one thing, and hand the answer to a function.
#pragma once

#include "app/app.h"
#include "arpg/view/ui/popup.h"

// The screen has closed by then. `row` is NO_ROW if the player went back.
typedef void ChoiceTaken(void *context, int row);

// Returns the popup to fill: its text, and its rows. `selected` may be set too. The title is
// copied.
Popup *choice_screen_push(App *app, const char *title, ChoiceTaken *taken, void *context);

// The same for one of the editor's lists, in which typing finds a row.
Popup *list_screen_push(App *app, const char *title, ChoiceTaken *taken, void *context);

// To refuse the text, it returns false with the reason in the app's notice, and the screen asks
// again.
typedef bool TextTaken(void *context, const char *text);

// The strings are copied. A line break is typed as \n.
void text_screen_push(App *app, const char *title, const char *about, const char *text,
                      TextTaken *taken, void *context);
bool text_screen_is_open(const App *app);
