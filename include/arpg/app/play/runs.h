// Runs of one life: what makes one practice, and what is kept when it ends.
#pragma once

#include "arpg/app/play/play.h"

// For a new dungeon: that of --seed the first time, and after that one that nobody has chosen.
uint64_t runs_next_seed(Play *play);
// Marks a ranked game that has just begun as practice, unless it is the quest or the generator's
// own, under the usual rules.
void runs_check_rules(Play *play);
// Enters it, files it among his best, and gives up its save. `path` gets the file, if there is one,
// and `news` is as for entering_submit.
void runs_finish(Play *play, Buffer *path, Buffer *news, Problems *problems);
