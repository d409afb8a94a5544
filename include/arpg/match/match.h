// A match: one game in progress, with its world, its clock, its recording and its save, and whether
// it counts. It knows no terminal and no screen. People take part through seats.
#pragma once

#include "arpg/game/history.h"
#include "arpg/host/login.h"
#include "arpg/host/progress.h"
#include "arpg/host/season.h"
#include "arpg/host/standing.h"
#include "arpg/io/save_slot.h"

enum { MAX_SEATS = 8, NO_PLAYER = -1, NEVER_SAVED = -1 };

// What a tick has to tell, beyond the world itself.
typedef struct TickReport {
    Problems problems; // of saving
    Standing lapse;    // with a reason if time alone has just made the game practice
} TickReport;

// A seat, as the match sees it. Times are on the clock that is given to match_run_due_tick.
typedef struct SeatHooks SeatHooks;
struct SeatHooks {
    int player; // NO_PLAYER for one that only looks on
    // False while its person is in a menu, say. Time stands still once no player's seat is ready.
    bool (*is_ready)(const SeatHooks *seat);
    // Returns false if it has no command for this tick, which then runs only if another seat has.
    bool (*give_command)(SeatHooks *seat, double time, Command *command);
    // These two may be NULL.
    void (*before_tick)(SeatHooks *seat);
    void (*after_tick)(SeatHooks *seat, const TickReport *report);
    uint8_t hero; // that its player first joins as, from 1; or 0
};

typedef struct MatchClock {
    bool frozen;
    int slowdown;     // time runs at 1 / 4 to this power
    int percent;      // and at this much of its speed, or 0 for all of it
    bool was_running; // when ticks were last due, so that none has been missed
    double next_tick_at;
} MatchClock;

// Why nothing may be played or written yet.
typedef enum Hold {
    HOLD_NONE,
    HOLD_UNSPENT_TRY,  // at the daily, which waits for the first move
    HOLD_EARLIER_SAVE, // the ranked game has since got further
    HOLD_UNKNOWN_GAME, // another host or player began it
} Hold;

// What makes a match the copy of one that another process runs. Its recording grows as that one's
// commands come.
typedef struct Mirror Mirror;
struct Mirror {
    int player;        // NO_PLAYER for a watcher, to whom the copy is a replay
    bool hides_unseen; // as the original does
    // A player's command goes to the original, and steps nothing here.
    void (*send)(Mirror *mirror, const Command *command, double time);
};

// Another player's recorded game, run beside this one so that it can be raced.
typedef struct Ghost {
    Run *run; // or NULL
    Recording recording;
    PlayerName name;
    ARRAY(Vec) trail; // its position every few ticks, for a player who rewinds
} Ghost;

// Where a replay that is still being played gets more commands.
typedef struct Supply Supply;
struct Supply {
    // Adds nothing once the game is over.
    void (*extend)(Supply *supply, InputLog *inputs);
    const char *failure; // why it has stopped early, or NULL
};

// Starts as {0}, which is no game.
typedef struct Match {
    Run *run;
    MatchClock clock;
    SeatHooks *seats[MAX_SEATS];
    int seat_count;

    Recording recording;
    History history;    // empty until match_keep_history
    int64_t changed_at; // the tick of the last change by hand
    int rewrites;       // how often what was played has been cut off, or changed by hand
    bool is_replay;
    Supply *supply; // borrowed, or NULL
    Mirror *mirror; // likewise
    bool drifted;
    bool is_a_partys; // in the party's own process, which keeps its recording whole on any level
    bool is_test;     // of a level in the editor
    uint64_t level_stamp;

    // saving.h
    SaveSlot slot;           // with no path if this game is not saved
    const char *record_path; // or NULL
    bool from_save;
    bool has_saved, has_tried_saving;
    int64_t saved_tick;
    int64_t unsaved_ticks;
    bool is_over; // a run of one life that has been filed, and needs no save

    // ranking.h
    Season season;
    bool keeps_results; // unlike a lesson, a test or `arpg render`
    bool is_offered;    // by the host, when the game began
    Progress progress;  // only while the game is ranked
    Hold hold;
    bool was_stopped; // by a player, since the last tick

    Ghost ghost;
} Match;

// Takes over the run. The caller then fills in the slot, if there is one, and adds the seats.
void match_start(Match *match, Run *run, bool from_save);
// Takes over both.
void match_start_replay(Match *match, Run *run, Recording recording);
// Takes over the run, as a copy of the mirror's game.
void match_start_copy(Match *match, Run *run, Mirror *mirror);
void match_free(Match *match);

static inline World *match_world(const Match *match) {
    return match->run->world;
}
static inline bool match_is_watching(const Match *match) {
    return match->mirror && match->is_replay;
}
// Whether it is a player's copy of a party's game.
static inline bool match_is_in_party(const Match *match) {
    return match->mirror && !match->is_replay;
}

// Plays and records one tick. In the past, this cuts off what had followed.
void match_step(Match *match, const Commands *commands);
// Plays and records those commands, from the world's tick to their end.
void match_step_through(Match *match, const InputLog *commands);
void match_keep_history(Match *match);
// Moves along what has been played, as far as there is history.
void match_seek(Match *match, int64_t tick);
bool match_is_in_past(const Match *match);
// Adds the hash of the world as it is now to the recording, unless that was changed by hand.
void match_add_hash(Match *match);
// Where the ghost was at the world's tick. After its end it stays where it is.
Vec match_ghost_position(Match *match);

// Call it after changing the world by hand, and match_keep_before_change before.
void match_mark_tampered(Match *match);
bool match_is_tampered(const Match *match);

// Whether it is the quest, one of the host's levels, or a game of one life.
bool match_has_board(const Match *match);
static inline bool match_keeps_recording(const Match *match) {
    return match->is_a_partys || match_has_board(match);
}
// Whether a ranked try is at stake.
static inline bool match_is_ranked(const Match *match) {
    return match->progress.path;
}
// Whether a pane must show no more than the map does.
bool match_hides_unseen(const Match *match);
// Whether it counts. A game with a board that does not is marked as practice.
Standing match_judge(Match *match);
// Ends the ranked try. Only a game with a board is marked, and the first reason stays.
void match_mark_practice(Match *match, Practice reason);
Ownership match_ownership(const Match *match);
// Tells the host how far a ranked game has got. Gives 0 or an errno.
int match_write_progress(Match *match);
