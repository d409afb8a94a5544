// A player's best time on each level, kept in the folder `best` among his saves.
#pragma once

#include "arpg/io/run.h"

// Keeps the time if it is his best at this level's text and difficulty. Returns the best before it,
// or 0 if there was none.
double best_time_submit(const char *save_folder, const Run *run, double seconds,
                        Problems *problems);
