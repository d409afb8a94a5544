// One game in progress: its run, with its recording, its history and its save.
#pragma once

#include "arpg/game/history.h"
#include "arpg/host/progress.h"
#include "arpg/host/season.h"
#include "arpg/host/standing.h"
#include "arpg/io/save_slot.h"

// Starts as {0}, which is no game.
typedef struct Session {
    Run *run;
    Recording recording;
    History history;         // empty until session_keep_history
    SaveSlot slot;           // with no path if this game is not saved
    const char *record_path; // or NULL
    Season season;
    bool is_offered;    // by the host, when the game began
    Progress progress;  // only while the game is ranked
    bool is_held;       // nothing is written, until the player has said how it is to go on
    int64_t changed_at; // the tick of the last change by hand
    int rewrites;       // how often what was played has been cut off, or changed by hand
    bool from_save;
    bool is_replay;
    bool is_over; // a run of one life that has been filed, and needs no save
    bool drifted;
    bool has_saved, has_tried_saving;
    int64_t saved_tick;
    uint64_t level_stamp;
} Session;

// Takes over the run. The caller then fills in the slot, if there is one.
void session_start(Session *session, Run *run, bool from_save);
// Takes over both.
void session_start_replay(Session *session, Run *run, Recording recording);
void session_free(Session *session);

// Plays one tick. In the past, this cuts off what had followed.
void session_step(Session *session, const Command *command);
void session_keep_history(Session *session);
// Moves along what has been played, as far as there is history.
void session_seek(Session *session, int64_t tick);
bool session_is_in_past(const Session *session);

// Call it before changing the world by hand. It keeps the game as it is under Saved games, unless
// the last such change was less than a minute of play ago.
void session_keep_before_change(Session *session, Problems *problems);
// Call it afterwards.
void session_mark_tampered(Session *session);
bool session_is_tampered(const Session *session);

// Whether it is the quest, or a game of one life. The recording of such a game is kept whole.
bool session_has_board(const Session *session);
// Whether a ranked try is at stake.
static inline bool session_is_ranked(const Session *session) {
    return session->progress.path;
}
// Whether it counts. A game with a board that does not is marked as practice.
Standing session_judge(Session *session);
// Ends the ranked try. Only a game with a board is marked, and the first reason stays.
void session_mark_practice(Session *session, Practice reason);

// For a game from a save: reloads from this file when it next changes. False if it has already.
bool session_watch_level(Session *session, const char *path);
bool session_level_is_stale(const Session *session);
// Reads the file again. NULL if it is broken or the same, which changes nothing.
Run *session_reread_level(Session *session, Problems *problems);
// Takes over that run, and keeps the tick, and the player's place and belongings.
void session_replace_level(Session *session, Run *run, Problems *problems);

// Writes the recording at once, to learn in time if that cannot be done.
bool session_record_to(Session *session, const char *path, Problems *problems);
Ownership session_ownership(const Session *session);
// Whether it is a ranked game with no save yet, which a crash would need to catch up from.
bool session_needs_first_save(const Session *session);
// Writes the recording, and the save unless there is nothing new. Both go to the newest tick, even
// while the player looks at the past. Returns whether a save was written.
bool session_store(Session *session, Problems *problems);
