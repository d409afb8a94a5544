// Entries that the host adds from a recording, and that were not played here.
#pragma once

#include "arpg/host/scores.h"

// Verifies the recording at `path`, and enters it under that name, or says why not.
bool added_enter(Scores scores, const char *path, const PlayerName *name, Entry *entry,
                 Problems *problems);
