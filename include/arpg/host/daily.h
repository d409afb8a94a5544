// The daily dungeon: its seed, and each player's one ranked try.
#pragma once

#include "arpg/host/name.h"
#include "arpg/io/recording.h"

// By UTC.
Day daily_today(void);
// From the day and the host's secret, which the first use makes. No seed tells of another.
bool daily_seed(const char *host_folder, Day day, uint64_t *seed, Problems *problems);
// Whether that is the day's seed. It makes no secret.
bool daily_has_seed(const char *host_folder, Day day, uint64_t seed);

typedef enum DailyTry { TRY_UNUSED, TRY_UNDER_WAY, TRY_OVER } DailyTry;

DailyTry daily_try_of(const char *host_folder, const PlayerName *name, Day day);
// Uses up the ranked try, or else gives up the one that is under way. `is_ranked` gets which.
bool daily_begin_try(const char *host_folder, const PlayerName *name, Day day, bool *is_ranked,
                     Problems *problems);
// For one that ends with no entry.
bool daily_end_try(const char *host_folder, const PlayerName *name, Day day, Problems *problems);
// Whether he may see a game of that day's dungeon, since he has no ranked try left at it. The
// day of any other game is "".
bool daily_may_watch(const char *host_folder, const PlayerName *name, Day day);
