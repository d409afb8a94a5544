// Another player's game, run beside this one so that it can be raced.
#pragma once

#include "arpg/host/name.h"
#include "arpg/io/recording.h"

// Starts as {0}, which is none.
typedef struct Ghost {
    Run *run;
    Recording recording;
    PlayerName name;
    ARRAY(Vec) trail; // its position every few ticks, for a player who rewinds
} Ghost;

// Runs the ghost's world as far as that. After its end the ghost stays where it is.
Vec ghost_position_at(Ghost *ghost, int64_t tick);
void ghost_free(Ghost *ghost);
