// The running program: its state, and what its parts ask of each other.
#pragma once

#include "arpg/app/config.h"
#include "arpg/app/held_keys.h"
#include "arpg/app/session.h"
#include "arpg/game/story/dialog.h"
#include "arpg/term/terminal.h"
#include "arpg/view/ui/popup.h"
#include "arpg/view/view.h"

// What has the keys. Time passes only in MODE_PLAY.
typedef enum Mode {
    MODE_PLAY,
    MODE_TITLE,
    MODE_CONFIRM_NEW,
    MODE_LESSONS,
    MODE_PAUSE,
    MODE_DIALOG,
    MODE_HELP,
    MODE_INVENTORY,
    MODE_ATLAS,
    MODE_KEYS,
    MODE_CAPTURE,
    MODE_LOST,
    MODE_WON,
    MODE_COUNT
} Mode;

// The debug pane's hold on time.
typedef struct TimeControl {
    bool frozen;
    int slowdown; // time runs at 1 / 4 to this power
    bool until_event;
    bool search_shown;   // the search layer has had its one automatic showing
    bool search_playing; // its waves are advancing by themselves
    bool frozen_before_search;
    double next_wave_at;
} TimeControl;

// Sums over the last half second or so, for the pane's counters.
typedef struct Meter {
    double since;
    int ticks, frames;
    double tick_seconds;
    size_t bytes;
} Meter;

typedef struct App {
    const Options *options;
    Config config;
    Session session;
    Terminal *terminal; // NULL under `render`
    Problems parting;   // to print once the screen has been given back
    bool done;

    Mode mode;
    Mode came_from; // where the keys screen, the help and so on go back to
    int row;        // the selected one, or the scroll
    bool can_continue;
    bool has_recorded;
    ARRAY(char *) lesson_titles;
    Popup popup;
    int popup_overflow;
    Action capturing;
    bool capture_adds;
    Dialog dialog;

    HeldKeys held_keys;
    Command command; // what has been asked of the next tick
    TimeControl time;
    double last_attack_key_at;
    int ticks_since_outcome;
    int64_t unsaved_ticks;
    int stuck_ticks;
    Meter meter;

    Theme theme;
    KeyLabel labels[ACTION_COUNT + 2];
    View view;
    int zoom; // as the setting, once the zoom key has been used
    Frame frame;
    Buffer notice;
    double notice_seconds; // of play, that it has left
    Buffer status;
    bool dirty;
} App;

static inline World *app_world(const App *app) {
    return app->session.run->world;
}
static inline int app_setting(const App *app, Setting setting) {
    return app->config.settings.values[setting];
}

// app.c
// Reads arpg.ini. Free it either way.
bool app_init(App *app, const Options *options, Problems *problems);
void app_free(App *app);
// Prints the problems so far, to be found on leaving, and shows the first in the game too.
bool app_take_terminal(App *app, Problems *problems);
void app_enter(App *app, Mode mode);
void app_notice(App *app, const char *format, ...) PRINTF_LIKE(2);
void app_clear_notice(App *app);
// Shows the first of them, if any, and forgets them.
void app_notice_problems(App *app, Problems *problems);

// games.c: starting and leaving games. Those that can fail say why in `problems`.
bool app_new_game(App *app, const char *level, bool is_the_builtin_game, Problems *problems);
bool app_continue_game(App *app, const char *level, Problems *problems);
bool app_load_game(App *app, const char *path, Problems *problems);
bool app_open_replay(App *app, Problems *problems);
// Readies the view for a session that has just started.
void app_show_session(App *app);
void app_store(App *app);
void app_go_to_title(App *app);
void app_reload_changed_files(App *app);

// appearance.c
// Applies the settings, and what is known of the terminal.
void app_apply_settings(App *app);
ColorDepth depth_of_choice(int choice);
Canvas app_canvas(App *app);
void app_draw(App *app);

// play.c
void play_key(App *app, const KeyEvent *event, double now);
// Runs one tick, unless it opens a dialog instead.
void play_tick(App *app, double time);
// Opens the dialog that `app->command` leads to, if any.
bool play_open_dialog(App *app);
// Answers the open dialog; 0 closes it. When it has closed, its tick runs.
void play_answer(App *app, int choice);
void play_retry(App *app);
bool play_is_running(const App *app);
Action app_action(const App *app, KeySection section, const KeyEvent *event);

// debug.c
void debug_set_pane(App *app, bool open);
void debug_act(App *app, Action action);
void debug_move_cursor(App *app, Heading heading, bool far);
void debug_mouse(App *app, const Input *input);
// Moves the search layer's waves on. Returns when it next needs to, or infinity.
double debug_animate(App *app, double now);

// menus.c and keys_screen.c
void menu_build(App *app);
void menu_key(App *app, const KeyEvent *event);
void keys_screen_build(App *app);
void keys_screen_act(App *app, Action action);
void keys_screen_capture(App *app, const KeyEvent *event);

// help.c
void help_build(App *app);
// The input mode in force, and why.
const char *input_mode_text(InputMode mode);
InputMode input_mode_for(int setting, const TerminalFacts *facts);

// loop.c
void app_run(App *app);
