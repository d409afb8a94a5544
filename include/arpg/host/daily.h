// The daily dungeon: its seed, each player's one ranked try, and when its board closes.
#pragma once

#include "arpg/host/name.h"
#include "arpg/host/progress.h"

#include <time.h>

// By UTC.
Day daily_day_at(time_t at);
Day daily_today(void);
// A day's board closes an hour after the day has ended.
bool daily_is_closed(Day day, time_t at);

// From the day and the host's secret, which the first use makes. No seed tells of another.
bool daily_seed(const char *host_folder, Day day, uint64_t *seed, Problems *problems);
// Whether that is the day's seed. It makes no secret.
bool daily_has_seed(const char *host_folder, Day day, uint64_t seed);

// The identity of the player's ranked try. There is one for each day, so there can be no second
// try.
uint64_t daily_game(const PlayerName *name, Day day);
// PROGRESS_UNKNOWN for a try that has not been used.
ProgressState daily_try_of(const char *host_folder, const PlayerName *name, Day day);
// The day of a try that is under way and can still be entered, or "". Just after midnight that may
// be yesterday, which comes first, since its board is about to close.
Day daily_open_try(const char *host_folder, const PlayerName *name);
void daily_give_up(const char *host_folder, const PlayerName *name, Day day);
// Whether the player may see a game of that day's dungeon, having no ranked try left at it. The day
// of any other game is "".
bool daily_may_watch(const char *host_folder, const PlayerName *name, Day day);
