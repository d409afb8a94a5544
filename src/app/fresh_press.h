// Tells a deliberate choice from a second tap, or a held key, that would choose what the player has
// not seen.
#pragma once

#include "app/screen.h"

// Set it to {0} whenever there are new choices. Times are on the app's clock.
typedef struct FreshPress {
    bool is_known; // they were there before the last choice too, as in a shop
    bool is_shown;
    bool has_arrived; // at the far end of a slow connection
    double shown_at;
    bool is_waiting; // with this press, to learn whether it was a key's first repeat
    double waits_until;
    KeyPress waiting;
} FreshPress;

// Call it on drawing the choices.
void fresh_press_show(FreshPress *guard, double now);
// Whether the press may choose at once. If not, it may be left waiting.
bool fresh_press_allows(FreshPress *guard, const App *app, const ScreenInput *input, double now);
// Whether the press that was waiting may choose now.
bool fresh_press_is_due(FreshPress *guard, const App *app, double now);
