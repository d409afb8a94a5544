// Finished games, for the boards.
#pragma once

#include "arpg/io/recording.h"

#define WALKTHROUGH SOURCE_DIR "/tests/data/quest-walkthrough.inputs"

// A short run on hard, which ends by the player's own bombs. Free it.
Recording games_lost_run(uint64_t seed);
// Likewise with the hero and the step that a daily of that seed has.
Recording games_lost_daily(uint64_t seed);
// Writes it to that file in the scratch folder, frees it, and returns the path.
const char *games_write(const char *name, Recording recording);
