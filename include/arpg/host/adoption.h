// Ranked games that were under way in release 1.1, whose saves have no identity.
#pragma once

#include "arpg/host/progress.h"
#include "arpg/host/scores.h"

// An identity that all the saves of that game have in common.
uint64_t adoption_game(const Recording *recording, const PlayerName *name);
// Writes the progress of such a game, as far as the furthest of its saves in the folder, unless the
// host has it already.
void adoption_adopt(Scores scores, const Recording *recording, const PlayerName *name,
                    const char *save_folder);
