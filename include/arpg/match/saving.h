// A match's files: its save, the recording of --record, and its level's file.
#pragma once

#include "arpg/match/match.h"

// Writes the recording at once, to learn in time if that cannot be done.
bool match_record_to(Match *match, const char *path, Problems *problems);
// Writes the recording, and the save unless there is nothing new. Both go to the newest tick, even
// while the player looks at the past. Returns whether a save was written.
bool match_store(Match *match, Problems *problems);
// Call it after each tick.
void match_store_if_due(Match *match, Problems *problems);
// Call it before changing the world by hand. It keeps the game as it is under Saved games, unless
// the last such change was less than a minute of play ago.
void match_keep_before_change(Match *match, Problems *problems);

// For a game from a save: reloads from this file when it next changes. False if it has already.
bool match_follow_level(Match *match, const char *path);
bool match_level_is_stale(const Match *match);
// Reads the file again. NULL if it is broken or the same, which changes nothing.
Run *match_reread_level(Match *match, Problems *problems);
// Takes over that run, and keeps the tick, and the player's place and belongings.
void match_replace_level(Match *match, Run *run, Problems *problems);
