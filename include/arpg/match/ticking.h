// A match's seats and its clock: the fixed timestep, which asks each seat for its player's command.
// Times are in seconds, on any one clock of the caller's.
#pragma once

#include "arpg/match/match.h"

#define MAX_CATCH_UP_SECONDS 0.25

// A player joins the world with the seat's first command, and is away while it gives none. One who
// has no seat leaves as soon as they are sheltered.
void match_add_seat(Match *match, SeatHooks *seat);
void match_remove_seat(Match *match, const SeatHooks *seat);

// In percent. A ranked game cannot be slowed by it.
int match_speed(const Match *match);
bool match_is_running(const Match *match);
// The length of a tick, or 0 while time stands still.
double match_tick_seconds(const Match *match);
// After a pause or a long stall, drops the time that was missed rather than race through it.
void match_drop_missed_time(Match *match, double now, double until);
// Runs the next tick if it is due by `until`. Returns whether it was.
bool match_run_due_tick(Match *match, double until);
// For a player's copy: runs the ticks whose commands have come. False if a hash differs.
bool match_follow(Match *match);
// Runs a tick ahead of the clock, even a frozen one. With several seats it does nothing, since time
// is not one person's to move.
void match_tick_now(Match *match, double time);
