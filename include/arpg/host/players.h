// Who has which name on a host.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/host/name.h"

// The name that is kept in the save folder, or "" on a first visit.
PlayerName players_recall(const char *save_folder);
// Reserves the name on the host, and keeps it in the save folder. It fails if another has it.
bool players_register(const char *host_folder, const char *save_folder, const PlayerName *name,
                      Problems *problems);
