// The tries at the daily dungeon, as a part of a bigger transaction.
#pragma once

#include "database.h"

#include "arpg/host/daily.h"

DailyTry daily_try_in(Database *database, const PlayerName *name, Day day);
void daily_end_try_in(Database *database, const PlayerName *name, Day day);
