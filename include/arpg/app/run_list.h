// The rows for a player's best runs, which two screens show.
#pragma once

#include "arpg/host/scores.h"
#include "arpg/view/ui/popup.h"

// `newest` is the id of one to pick out, or 0.
void run_list_add_rows(Popup *popup, const EntryArray *runs, int64_t newest);
