// An entry on a board, as the screen and `arpg scores` list it.
#pragma once

#include "arpg/host/scores.h"

void entry_line_add(Buffer *line, const Entry *entry, int name_columns);
