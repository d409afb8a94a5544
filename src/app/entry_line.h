// An entry on a board, as the screen and `arpg scores` list it.
#pragma once

#include "arpg/host/scores.h"
#include "arpg/view/ui/popup.h"

void entry_line_add(Buffer *line, const Entry *entry, int name_columns);

// The rows for a player's best runs, which two screens show.
// `newest` is the id of one to pick out, or 0.
void run_list_add_rows(Popup *popup, const EntryArray *runs, int64_t newest);
