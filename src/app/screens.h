// Opening each screen. None is opened by one that it opens itself: the way back is a pop.
#pragma once

#include "app/app.h"

// The bottom of the stack. It looks for a save to continue on screens_restart.
void title_screen_push(App *app);
void new_game_screen_push(App *app);
void saved_games_screen_push(App *app);
void new_run_screen_push(App *app);
typedef enum HeroesAsked { HEROES_ALONE, HEROES_AND_STEPS } HeroesAsked;
// Puts the answers into the app's `launch`, if there is any choice, and then goes on.
void heroes_screen_push(App *app, HeroesAsked asked, void (*go_on)(App *app));
void together_screen_push(App *app);
void host_levels_screen_push(App *app);
void link_screen_push(App *app);

typedef enum Arriving {
    ARRIVING_BY_MENU,
    ARRIVING_BY_COMMAND, // so a refusal ends the program
    ARRIVING_AS_FOUNDER, // who is first shown how to invite
} Arriving;
// Waits for the game that the app's client is connecting to, and opens the play screen on it.
void joining_screen_push(App *app, Arriving arriving);
// These two connect as well, or say why not.
bool joining_screen_join(App *app, const char *code, Arriving arriving, Problems *problems);
bool joining_screen_watch(App *app, const PlayerName *name, Arriving arriving, Problems *problems);
void almanac_screen_push(App *app);
void daily_screen_push(App *app);
void scores_screen_push(App *app);
// Asks a first visitor for a name. Giving none leaves.
void name_screen_keep_asking(App *app, bool *has_asked);
// All who are playing on the host.
void players_screen_push(App *app);
void players_screen_add_row(Popup *popup, const char *before, const Playing *playing);
void players_screen_watch(App *app, const Playing *playing);
void best_runs_screen_push(App *app);
void lessons_screen_push(App *app);
void floor_lesson_screen_push(App *app);

// For the app's match.
void play_screen_push(App *app);
// Likewise if there is one, after a try at starting it. Shows the problems, and forgets them.
void play_screen_show(App *app, Problems *problems);
// Starts a level, and opens the play screen on it or shows why not.
void play_screen_start(App *app, const char *level, bool is_the_builtin_game);
// Likewise for the save at `path`; without one, for that of `level`; without either, for the
// latest.
void play_screen_resume(App *app, const char *path, const char *level);
void play_screen_start_dungeon(App *app);
void play_screen_replay(App *app, int64_t entry);
// Opens the question, the dialog or the outcome that is waiting, if any is.
void play_screen_show_due(Seat *seat);

typedef enum Leaving { LEAVING_THE_PROGRAM, LEAVING_FOR_THE_TITLE } Leaving;
// Saves. The first time that this fails, it opens a screen that says why, and returns false.
bool unsaved_screen_allows_leaving(Seat *seat, Leaving leaving);
// Ends the game and goes back to the title, if that allows it.
void unsaved_screen_leave_for_title(Seat *seat);

void pause_screen_push(Seat *seat);
void party_screen_push(Seat *seat);
// Outside a party, these two only say so.
void party_screen_ping(Seat *seat, Vec place);
void party_screen_chat(Seat *seat);
void ranked_question_screen_push(Seat *seat);
void dialog_screen_push(Seat *seat);
void outcome_screen_push(Seat *seat);
void run_end_screen_push(Seat *seat);
void inventory_screen_push(Seat *seat);
void world_map_screen_push(Seat *seat);
void look_screen_push(Seat *seat);
void help_screen_push(App *app, KeySection section);

void options_screen_push(App *app);
void keys_screen_push(App *app);
// The key will take that place among the action's keys. The place after the last adds one.
void key_capture_screen_push(App *app, Action action, int place);
void presets_screen_push(App *app);
// `arpg keys`.
void key_test_screen_push(App *app);
void key_test_describe_terminal(const App *app, Buffer *text);

// The help that fits what the seat shows now.
static inline KeySection help_section(const Seat *seat) {
    return seat_has_pane_keys(seat) ? KEYS_DEBUG : KEYS_GAME;
}

#define BACK_TO_THE_EDITOR "Back to the editor"
