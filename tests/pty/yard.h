// A small level that says where the player has got to, and what its recordings can tell.
#pragma once

#include "pty/user.h"

#define YARD SOURCE_DIR "/tests/pty/yard.json"
#define RECORDING "game.inputs"

// Plays the yard into RECORDING, and waits for its first frame.
void yard_enter(Seat seat);
// Waits until the game has run for a while with every key so far: three of its idle queries.
void yard_linger(void);
const char *yard_recording(void);
// The last hash in RECORDING must be the one that `simulate` arrives at.
void assert_recording_is_true(const char *level);
