// Opening each screen. None is opened by one that it opens itself: the way back is a pop.
#pragma once

#include "arpg/app/play/play.h"

// The bottom of the stack. It looks for a save to continue on screens_restart.
void title_screen_push(Play *play);
void new_game_screen_push(Play *play);
void saved_games_screen_push(Play *play);
void new_run_screen_push(Play *play);
void daily_screen_push(Play *play);
void scores_screen_push(Play *play);
// Asks a first visitor for a name. Giving none leaves.
void name_screen_keep_asking(App *app, bool *has_asked);
// All who are playing on the host.
void players_screen_push(Play *play);
void players_screen_add_row(Popup *popup, const char *before, const Playing *playing);
void players_screen_watch(Play *play, const Playing *playing);
void best_runs_screen_push(Play *play);
void lessons_screen_push(Play *play);
void floor_lesson_screen_push(App *app);

// For the game that `play` holds.
void play_screen_push(Play *play);
// Likewise if it holds one, after a try at starting it. Shows the problems, and forgets them.
void play_screen_show(Play *play, Problems *problems);
// Starts a level, and opens the play screen on it or shows why not.
void play_screen_start(Play *play, const char *level, bool is_the_builtin_game);
// Likewise for the save at `path`; without one, for that of `level`; without either, for the
// latest.
void play_screen_resume(Play *play, const char *path, const char *level);
void play_screen_replay(Play *play, int64_t entry);
// Opens the question, the dialog or the outcome that is waiting, if any is.
void play_screen_show_due(Play *play);

typedef enum Leaving { LEAVING_THE_PROGRAM, LEAVING_FOR_THE_TITLE } Leaving;
// Saves. The first time that this fails, it opens a screen that says why, and returns false.
bool unsaved_screen_allows_leaving(Play *play, Leaving leaving);
// Ends the game and goes back to the title, if that allows it.
void unsaved_screen_leave_for_title(Play *play);

void pause_screen_push(Play *play);
void ranked_question_screen_push(Play *play);
void dialog_screen_push(Play *play);
void outcome_screen_push(Play *play);
void run_end_screen_push(Play *play);
void inventory_screen_push(Play *play);
void world_map_screen_push(Play *play);
void help_screen_push(App *app, KeySection section);

// `play` says what the game in progress, if any, keeps.
void options_screen_push(Play *play);
void keys_screen_push(App *app);
// The key will take that place among the action's keys. The place after the last adds one.
void key_capture_screen_push(App *app, Action action, int place);
void presets_screen_push(App *app);
// `arpg keys`.
void key_test_screen_push(App *app);
void key_test_describe_terminal(const App *app, Buffer *text);

// The help that fits what `play` shows now.
static inline KeySection help_section(const Play *play) {
    return play->view.pane_open || play->session.is_replay ? KEYS_DEBUG : KEYS_GAME;
}

#define BACK_TO_THE_EDITOR "Back to the editor"
