// Starting, continuing, reloading and leaving games. Each way in starts the app's match, and takes
// the seat at it.
#pragma once

#include "app/app.h"
#include "arpg/io/almanac.h"

// These return false after saying why in `problems`. The game may have begun even so, if only its
// recording cannot be written.
bool games_start(App *app, const char *level, bool is_the_builtin_game, Problems *problems);
// Takes over the run, and saves it in the slot of that level. `day` is "" unless it is a daily.
bool games_start_run(App *app, Run *run, const char *slot_level, Day day, Practice practice,
                     Problems *problems);
// With no level, the latest save.
bool games_continue(App *app, const char *level, Problems *problems);
bool games_load(App *app, const char *path, Problems *problems);
bool games_open_replay(App *app, const char *path, const Options *options, Problems *problems);
// A new run of that level, as the options and the settings have it, with no match. NULL on failure.
Run *games_open_run(App *app, const char *level, bool is_for_party, Problems *problems);

// Warns if nothing can be saved.
void games_check_saving(const App *app, Problems *problems);
bool games_can_continue(const App *app);
bool games_is_saved(const App *app, const char *level);
// Whether the level's saved game has been won.
bool games_is_won(const App *app, const char *level);

// Reloads the level if its file has changed, or in a ranked game sets the question.
void games_follow_level_file(App *app);
void games_reload_level(App *app);
// Ends the program if a newer login wants this game. It is saved on the way out.
void games_exit_if_taken_over(App *app);
// Saves. Returns false the first time that this fails, so that the player can be told first.
bool games_save_before_leaving(App *app, Problems *problems);
// The player's own. Free it.
Almanac games_almanac(App *app);
// Adds what the game has shown so far to the almanac, if it is a dungeon of the player's own.
void games_fill_almanac(App *app, Buffer *news);
// Ends what ties the game to other processes, and leaves the match as it is.
void games_stop_sharing(App *app);
void games_end(App *app);

// daily_games.c: the ways into a day's dungeon. Each makes it the app's match, or says why not.

// The ranked try, at its start. It is not used up until ranking_spend_try.
bool daily_games_offer_try(App *app, Day day, Problems *problems);
// From its start, as practice. This gives up a ranked try that is under way.
bool daily_games_practise(App *app, Day day, Problems *problems);
// The ranked try if it is under way, even with its save gone; else the saved game.
bool daily_games_continue(App *app, Day day, Problems *problems);
// Whichever of these gives nothing up, for `arpg builtin:daily`.
bool daily_games_open(App *app, Problems *problems);

// party_games.c: the ways into a party. The match starts only when the party's process answers.

// With a code of "", it makes one up.
bool party_games_found(App *app, const char *level, PartyCode code, Problems *problems);
bool party_games_look_up(const App *app, const char *typed, PartyCode *code, Roster *roster,
                         Problems *problems);
// The login must have its name by now.
void party_games_join(App *app, const PartyCode *code);
// The party that was played after the latest save, or "".
PartyCode party_games_latest(const App *app);
// What a friend must type to join, or "" if that is not known.
void party_games_add_command(const App *app, Buffer *text);

// entry_games.c: the games that are made from an entry on a board.

// Each makes it the app's match, or says why not.
bool entry_games_replay(App *app, int64_t id, Problems *problems);
// A new game on its level, seed and difficulty, with its player as a ghost.
bool entry_games_race(App *app, int64_t id, Problems *problems);
