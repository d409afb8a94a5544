// The game in progress as a player has it: its session, the view of it and the held keys. The
// screens of play share one. Nothing in this folder opens a screen.
#pragma once

#include "arpg/app/app.h"
#include "arpg/app/play/ghost.h"
#include "arpg/app/play/held_keys.h"
#include "arpg/app/play/session.h"
#include "arpg/host/audit.h"
#include "arpg/host/broadcast.h"
#include "arpg/host/feed.h"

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

// This game, as others watch it (sharing.h).
typedef struct Sharing {
    Broadcast broadcast;
    int rewrites; // the session's, when the feed began
    bool is_allowed;
    int watchers;
    double next_send_at, next_count_at;
} Sharing;

// Another's game, which the session replays as it comes (watching.h).
typedef struct Watching {
    Playing playing; // with no name unless a game is being watched
    Feed feed;
    bool is_live; // and not stopped, slowed or rewound
    int64_t shown_tick;
    double next_read_at;
} Watching;

typedef enum QuestionKind {
    QUESTION_NONE,
    QUESTION_ACTION, // a key of the pane's
    QUESTION_SWITCH, // one that an option turns
    QUESTION_SPEED,
    QUESTION_RELOAD,
    QUESTION_PAUSES,
    QUESTION_EARLIER_SAVE,
    QUESTION_UNKNOWN_GAME,
} QuestionKind;

// What must be asked before a ranked game becomes practice.
typedef struct Question {
    QuestionKind kind;
    Practice practice; // what a yes marks it as
    Action action;
} Question;

typedef struct Play {
    App *app;
    Session session; // with no run between games
    Sharing sharing;
    Watching watching;
    Ghost ghost;
    Audit audit;
    bool is_prepared; // the host's results are up to date, and none waits
    bool has_audited; // all that it could find
    double next_results_at;
    bool has_recorded;
    bool has_used_seed;
    // What the title menu is to start as soon as it is back on top.
    bool wants_new_run;
    int64_t wanted_replay; // an entry, or 0
    bool dry_run;          // there is no terminal to play on, so nothing is claimed or written
    bool is_test;          // of a level in the editor, which leaving goes back to
    bool keeps_results;    // unlike a lesson, a test or `arpg render`
    bool told_of_no_save;  // the player knows that leaving loses the game

    View view;
    int zoom; // as the setting, once the zoom key has been used
    Buffer status, hints;

    HeldKeys keys;
    Command command;        // what has been asked of the next tick
    ARRAY(uint8_t) answers; // which `command` borrows
    TimeControl time;
    int64_t unsaved_ticks;
    int stuck_ticks;
    int ticks_since_outcome;

    bool was_stopped;      // by the player, since the last tick
    int64_t asked_at;      // the tick of the last question that a key raised, or 0
    bool keeps_full_speed; // whatever the setting, so that the game stays ranked
    bool has_unspent_try;  // at the daily, which waits for the first move

    // Each stops time, until a screen has dealt with it.
    const Entity *speaker; // whose dialog `command` opens, or NULL
    bool outcome_is_due;
    Question question;
} Play;

void play_init(Play *play, App *app);
void play_free(Play *play);

static inline World *play_world(const Play *play) {
    return play->session.run->world;
}
static inline Player *play_player(const Play *play) {
    return world_player(play_world(play), play->view.player);
}

static inline bool play_is_watching(const Play *play) {
    return *play->watching.playing.name.text;
}

// Ends what ties this game to other players'.
void play_stop_sharing(Play *play);
// Readies the view and the controls for a session that has just started.
void play_show_session(Play *play);
void play_apply_settings(Play *play);
void play_set_pane(Play *play, bool open);
void play_store(Play *play);
// For the end of a notice about a change by hand: where the game from before it is, or "".
const char *play_note_on_kept_game(const Play *play);

// Holds a new try at the daily until the first move, and says so.
void play_hold_try(Play *play);
// Uses it up. If that cannot be saved, it stays unused.
bool play_spend_try(Play *play, Problems *problems);
// Whether the game may be made practice. In a ranked one it sets the question, and returns false.
bool play_may_end_try(Play *play, Question question);
// Whether the pane must show no more than the map does.
bool play_hides_unseen(const Play *play);
// In percent.
int play_speed(const Play *play);

bool play_is_running(const Play *play);
// Adds the held keys to `command` and runs it, unless it opens a dialog.
void play_tick(Play *play, double time);
void play_run_command(Play *play);
// Sets `speaker`, if `command` would open a dialog.
void play_find_speaker(Play *play);
