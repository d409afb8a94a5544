// The rows for a player's best runs, which two screens show.
#pragma once

#include "arpg/io/best_runs.h"
#include "arpg/view/ui/popup.h"

// `newest` is the path of one to pick out, or "".
void run_list_add_rows(Popup *popup, const BestRunArray *runs, const char *newest);
