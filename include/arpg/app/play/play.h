// The game in progress as a player has it: its session, his view of it and his held keys. The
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
    Playing playing; // with no name unless he is watching
    Feed feed;
    bool is_live; // and not stopped, slowed or rewound
    int64_t shown_tick;
    double next_read_at;
} Watching;

typedef struct Play {
    App *app;
    Session session; // with no run between games
    Sharing sharing;
    Watching watching;
    Ghost ghost;
    Audit audit;
    bool has_audited; // all that it could find
    double next_audit_at;
    bool has_recorded;
    bool has_used_seed;
    // What the title menu is to start as soon as it is back on top.
    bool wants_new_run;
    Buffer wanted_replay;
    bool dry_run;         // there is no terminal to play on, so nothing is claimed or written
    bool is_test;         // of a level in the editor, which leaving goes back to
    bool told_of_no_save; // he knows that leaving loses the game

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

    // Either stops time, until a screen has dealt with it.
    const Entity *speaker; // whose dialog `command` opens, or NULL
    bool outcome_is_due;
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
void play_part_company(Play *play);
// Readies the view and the controls for a session that has just started.
void play_show_session(Play *play);
void play_apply_settings(Play *play);
void play_set_pane(Play *play, bool open);
void play_store(Play *play);

bool play_is_running(const Play *play);
// Adds the held keys to `command` and runs it, unless it opens a dialog.
void play_tick(Play *play, double time);
void play_run_command(Play *play);
// Sets `speaker`, if `command` would open a dialog.
void play_find_speaker(Play *play);
