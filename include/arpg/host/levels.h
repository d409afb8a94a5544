// The levels that an operator has put in the host's `levels` folder. Each has a board of its own.
#pragma once

#include "arpg/host/season.h"

// A run of such a level is named by this and its name, and not by its path. So its saves outlive a
// move of the folder, and an edit does not reach into the games that are under way.
#define HOST_LEVEL_PREFIX "host:"

typedef struct HostLevel {
    LevelName name; // its file's, without the ending
    char title[128];
} HostLevel;
typedef ARRAY(HostLevel) HostLevelArray;

// What follows the prefix in the name of a run; "" for any other level.
LevelName host_levels_name_in(const char *run_name);
// Without reading any.
bool host_levels_exist(const char *host_folder);
// Those that can be played, by name. The log says why each of the others cannot.
HostLevelArray host_levels_list(const char *host_folder);
// A new run of it as it is now, or NULL.
Run *host_levels_open(const char *host_folder, const LevelName *name, int tick_rate,
                      Problems *problems);
// The hash of its text as it is now, or 0.
uint64_t host_levels_version(const char *host_folder, const LevelName *name);
