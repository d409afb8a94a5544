// A run that follows an inputs file or a recording, as simulate, render and replay do.
#pragma once

#include "app/options.h"
#include "arpg/io/recording.h"

typedef struct Playback {
    Run *run;
    Recording recording;
    const char *path; // of the recording
    bool drifted;
} Playback;

// Rate, seed and start come from the options, else the recording, else `default_tick_rate` (0 for
// none), else the level. `level` and `path` may each be NULL, but not both. Free it either way.
bool playback_open(Playback *playback, const Options *options, const char *level, const char *path,
                   int default_tick_rate, Problems *problems);
// The same, for a playback that has its recording and its path already.
bool playback_start(Playback *playback, const Options *options, const char *level,
                    int default_tick_rate, Problems *problems);
// Runs one tick, warning the first time that the world is not as it was when recorded.
void playback_step(Playback *playback, Problems *problems);
void playback_free(Playback *playback);
