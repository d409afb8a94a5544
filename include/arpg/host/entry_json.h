// Entries as `arpg scores --json` prints them: a list, with one on each line.
#pragma once

#include "arpg/host/scores.h"

void entry_json_write(const EntryArray *entries, Buffer *text);
