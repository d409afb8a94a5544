// One game in progress: its run, with its recording, its history and its save.
#pragma once

#include "arpg/game/history.h"
#include "arpg/io/recording.h"
#include "arpg/io/save_slot.h"

// Starts as {0}, which is no game.
typedef struct Session {
    Run *run;
    Recording recording;
    History history;         // empty until session_keep_history
    SaveSlot slot;           // with no path if this game is not saved
    const char *record_path; // or NULL
    Buffer resumed_save;     // where that file starts, if not where the recording does
    int64_t resumed_tick;
    int rewrites; // how often what was played has been cut off, or changed by hand
    bool from_save;
    bool is_replay;
    bool is_over; // a run of one life that has been filed, and needs no save
    bool drifted;
    bool has_saved;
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

// Call it after changing the world by hand.
void session_mark_tampered(Session *session);
bool session_is_tampered(const Session *session);
// Whether it is a game that has a board: the quest, or one of one life. Its recording is kept
// whole.
bool session_is_ranked(const Session *session);
// Only such a game is marked, and the first reason stays.
void session_mark_practice(Session *session, Practice reason);

// For a game from a save: reloads from this file when it next changes. False if it has already.
bool session_watch_level(Session *session, const char *path);
bool session_level_is_stale(const Session *session);
// Keeps the tick, and the player's place and belongings. A broken file changes nothing.
bool session_reload_level(Session *session, Problems *problems);

// Writes the recording at once, to learn in time if that cannot be done.
bool session_record_to(Session *session, const char *path, Problems *problems);
Ownership session_ownership(const Session *session);
// Writes the recording, and the save unless there is nothing new or the run was tampered with.
// Both go to the newest tick, even while he looks at the past. Returns whether a save was written.
bool session_store(Session *session, Problems *problems);
