// Type to find: in a long list, letters move the choice to the row that they name.
#pragma once

#include "arpg/keys/press.h"
#include "arpg/view/ui/popup.h"

// Starts as {0}.
typedef struct RowFinder {
    bool is_on;
    char typed[32];
    bool has_failed; // no row has what is typed
    char footer[160];
} RowFinder;

// Returns whether it took the key. Any that it does not take ends the search.
bool row_finder_take_key(RowFinder *finder, const Popup *popup, const KeyPress *press,
                         bool is_choosing, int *selected);
// Adds what is typed, or how to, to the popup's footer.
void row_finder_show(RowFinder *finder, Popup *popup);
