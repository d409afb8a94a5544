// Results that could not be entered when their games ended, because the database was busy or
// damaged. Each waits in a file of its own, for any later login or `arpg scores`.
#pragma once

#include "arpg/host/scores.h"

// The arguments are as for scores_enter.
bool waiting_add(const char *host_folder, const Entry *entry, const Buffer *recording,
                 Problems *problems);
// Enters all that wait. False if the database still cannot be used.
bool waiting_enter_all(Scores scores, Problems *problems);

void waiting_format(const Entry *entry, const Buffer *recording, Buffer *text);
bool waiting_parse(const Buffer *text, Entry *entry, Buffer *recording);
