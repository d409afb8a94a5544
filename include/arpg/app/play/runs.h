// Runs of one life: what makes one practice, and what is kept when it ends.
#pragma once

#include "arpg/app/play/play.h"

// For a new dungeon: that of --seed the first time, and after that one that nobody has chosen.
uint64_t runs_next_seed(Play *play);
// Marks a run that has just begun as practice, unless it is the generator's own under the usual
// rules.
void runs_check_rules(Play *play);
// As in "Killed by a ram on floor 4".
void runs_describe_fate(const Play *play, Buffer *text);
// Files it among the best, and gives up its save. `path` gets the file, if there is one.
void runs_finish(Play *play, Buffer *path, Problems *problems);
