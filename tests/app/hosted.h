// The desk as a player on a host, whose folder is `host` in the scratch folder.
#pragma once

#include "app/desk.h"

#include <sqlite3.h>

// A suite's init: Ann, at the title, with her saves in `saves`.
void hosted_open(void);
// Ends the program as a kill would, with nothing more written, and logs in again at the title.
// `folder` is in the scratch folder.
void hosted_log_in(const char *name, const char *folder);
void hosted_kill(void);
// Saves, and goes back to the title.
void hosted_leave(void);

// On hard, so that it can be lost quickly. The player takes a step, and the game is not saved
// again.
void hosted_start_dungeon(void);
// Likewise with a step.
void hosted_start_quest(void);
void hosted_continue(void);
// Through the Daily screen, whose first choice must be the ranked try.
void hosted_start_daily(void);
// By the player's own bombs, as far as the screen at the end.
void hosted_die(void);
// Plays the walkthrough from the game's tick to that one, or to its end and the screen there.
void hosted_follow(const char *recording, int64_t until);

void hosted_assert_ranked(void);
void hosted_assert_practice(Practice reason);

// Lets the work between games finish, and returns every entry as `arpg scores --json` prints it.
const char *hosted_boards(void);
int hosted_count(const char *text, const char *part);
// Another program's connection to the database, which has run that SQL. Close it.
sqlite3 *hosted_outsider(const char *sql);
// From now on the program has another text for the quest, and other data for the generator.
void hosted_upgrade_content(void);
