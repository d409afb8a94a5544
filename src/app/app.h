// What every screen shares: the settings, the terminal, the frame and the line for notices, and the
// match that is open with this person's seat at it.
#pragma once

#include "app/clock.h"
#include "app/config.h"
#include "app/screen.h"
#include "app/seat/seat.h"
#include "arpg/host/audit.h"
#include "arpg/host/login.h"
#include "arpg/net/client.h"
#include "arpg/net/server.h"
#include "arpg/term/terminal.h"
#include "arpg/view/view.h"

// A line from the program itself, as against the level.
typedef struct Notice {
    Buffer text;
    double seconds;      // of play, that it has left
    bool is_about_a_key; // so the next key takes it away
} Notice;

// The labels that follow those of the actions.
enum { LABEL_WALK = ACTION_COUNT, LABEL_RUN, LABEL_COUNT };

// What carries from one game to the next (games.h).
typedef struct Launch {
    bool dry_run; // there is no terminal to play on, so nothing is claimed or written
    bool has_recorded;
    bool has_used_seed;
    int hero, step; // of the next dungeon
    // What the title menu is to start as soon as it is back on top.
    bool wants_new_run, wants_new_party;
    int64_t wanted_replay; // an entry, or 0
} Launch;

// Work on the host's results, done while no game is running (upkeep.h).
typedef struct Upkeep {
    Audit audit;
    bool is_prepared; // the results are up to date, and none waits
    bool has_audited; // all that it could find
    double next_at;
} Upkeep;

struct App {
    const Options *options;
    Clock clock;
    Config config;
    Login login;
    Match match; // with no run between games
    Seat seat;
    Sharing sharing; // of that match, if it is this login's own
    Client client;   // or else of the one that it copies
    Launch launch;
    Upkeep upkeep;
    Terminal *terminal; // NULL under `render`
    ScreenStack screens;
    Notice notice;
    Problems parting; // to print once the terminal has been given back
    bool done;
    bool was_terminated; // by SIGTERM, which is how a host stops its games
    Key last_key;        // that was pressed
    double last_key_at;
    double active_at; // of the last key, or when a watched game last went on

    // From the settings and the terminal's facts (appearance.h).
    Theme theme;
    KeyLabel labels[LABEL_COUNT + 1];
    InputMode input_mode;
    bool scrolls_in_jumps;

    Frame frame;
    Scroll scroll; // how the picture moved in it
    bool rings;    // the terminal's bell, with the next frame
    bool dirty;    // it needs drawing again
    Timings timings;
};

Login app_login(const Options *options, const char *save_folder);
// Reads arpg.ini. Either way, free its screens and then it.
bool app_init(App *app, const Options *options, Clock clock, Problems *problems);
void app_free(App *app);

static inline int app_setting(const App *app, Setting setting) {
    return app->config.settings.values[setting];
}
static inline Canvas app_canvas(App *app) {
    return (Canvas){
        &app->frame, {0, 0, app->frame.width, app->frame.height}, &app->theme, app->labels};
}
static inline bool app_is_too_small(const App *app) {
    return app->frame.width < MIN_COLUMNS || app->frame.height < MIN_ROWS;
}

void app_notice(App *app, const char *format, ...) PRINTF_LIKE(2);
void app_clear_notice(App *app);
// Shows the first of them, if any.
void app_notice_first_problem(App *app, const Problems *problems);
// Likewise, and forgets them.
void app_notice_problems(App *app, Problems *problems);
// Prints them and forgets them, as report_problems does, but with no path under --kiosk.
bool app_report_problems(const App *app, Problems *problems);
// Names each action that arpg.ini leaves with no key, before what the notice says already.
void app_notice_lost_keys(App *app);
// Likewise for those of the pane, when that is opened.
void app_notice_lost_pane_keys(App *app);
// Says so if the key is a letter that means nothing, in the game or in that section. For any other
// key it takes that notice away.
void app_note_letter(App *app, KeySection section, const KeyPress *press);

// appearance.c: from the settings and the terminal's facts to the theme, the keys' labels and the
// input mode. Call it when either has changed.
void appearance_update(App *app);
ColorDepth depth_of_choice(int choice);
// Adds what the input mode means for the player.
void appearance_describe_input(const App *app, Buffer *text);

// rebind.c: changing keys from inside the game. Both write arpg.ini, and say what came of it.
void rebind(App *app, Action action, Binding binding);
void rebind_to_preset(App *app, Preset preset, bool keeps_own_keys);
