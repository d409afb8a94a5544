// A seat: one person's keys, camera, dialog and pane at a match. It gives the match a command for
// each tick, and never steps the world itself. One that watches or replays has no player. Nothing
// in this folder opens a screen.
#pragma once

#include "app/screen.h"
#include "app/seat/held_keys.h"
#include "app/seat/order.h"
#include "arpg/match/match.h"
#include "arpg/view/view.h"

// The search layer's showing of a search, wave by wave.
typedef struct SearchShow {
    bool was_shown;  // it has had its one automatic showing
    bool is_playing; // its waves are advancing by themselves
    bool was_frozen; // the match's clock, before it began
    double next_wave_at;
} SearchShow;

// The pane's "run to next event": the inspected body as it was before the tick (breakpoint.h).
typedef struct Breakpoint {
    bool is_set;
    int body;
    int state;
    IntArray touching;
} Breakpoint;

typedef enum QuestionKind {
    QUESTION_NONE,
    QUESTION_ACTION, // a key of the pane's
    QUESTION_SWITCH, // one that an option turns
    QUESTION_SPEED,
    QUESTION_RELOAD,
    QUESTION_PAUSES,
    QUESTION_HOLD, // how a save is to go on
} QuestionKind;

// What must be asked before a ranked game becomes practice.
typedef struct Question {
    QuestionKind kind;
    Practice practice; // what a yes marks it as
    Action action;
} Question;

// Where the mouse last was, in the window.
typedef struct Pointer {
    bool is_known;
    int x, y;
    bool is_down;        // the button of `go`
    bool is_dragged;     // so the player keeps following it
    int64_t followed_at; // a tick
} Pointer;

typedef struct Seat {
    SeatHooks hooks; // first, so that each hook can find its seat
    App *app;
    Match *match;
    const Screen *screen; // that shows the match; any other on top of it is a menu

    View view;
    int followed; // the player whose view it is, while that player is in the world
    int zoom;     // as the setting, once the zoom key has been used
    Buffer status, hints;
    SearchShow search;
    Breakpoint breakpoint;

    HeldKeys keys;
    Pointer pointer;
    Order order;
    Command command;        // what has been asked of the next tick
    bool command_is_final;  // a menu made it, so no key adds to it
    ARRAY(uint8_t) answers; // which `command` borrows
    bool stops_after_tick;  // a lesson's first, which gives the pane something to show
    int stuck_ticks;
    int ticks_since_outcome;
    struct {
        Vec position;
        int health;
        Outcome outcome;
    } before_tick;

    int64_t asked_at;      // the tick of the last question that a key raised, or 0
    bool keeps_full_speed; // whatever the setting, so that the game stays ranked
    bool told_of_no_save;  // the player knows that leaving loses the game

    // Each keeps the seat from being ready, until a screen has dealt with it.
    const Entity *speaker; // whose dialog `command` opens, or NULL
    bool outcome_is_due;
    Question question;
} Seat;

void seat_init(Seat *seat, App *app, Match *match);
void seat_free(Seat *seat);

static inline World *seat_world(const Seat *seat) {
    return match_world(seat->match);
}
// The player whom the camera follows.
static inline Player *seat_player(const Seat *seat) {
    return world_player(seat_world(seat), seat->view.player);
}
// Whether [keys.debug] is in force.
static inline bool seat_has_pane_keys(const Seat *seat) {
    return seat->view.pane_open || seat->match->is_replay;
}

// Whether the player is alone in a lesson, and so has its time in hand.
bool seat_is_at_lesson(const Seat *seat);

// Sits down at a match that has just started.
void seat_take(Seat *seat);
void seat_follow(Seat *seat, int player);
// Call it when the world has been put into another state.
void seat_note_jump(Seat *seat);
void seat_apply_settings(Seat *seat);
void seat_set_pane(Seat *seat, bool open);
// Saves the match, and shows any problem.
void seat_store(Seat *seat);
// For the end of a notice about a change by hand: where the game from before it is, or "".
const char *seat_note_on_kept_game(const Seat *seat);

// Says that the first move will use up the try at the daily.
void seat_tell_of_unspent_try(Seat *seat);
// Says so if the game has a board, but is practice.
void seat_tell_of_practice(Seat *seat);
// Whether the game may be made practice. In a ranked one it sets the question, and returns false.
bool seat_may_end_try(Seat *seat, Question question);

// The place in the world that the pointer is on. False if it is not on the picture.
bool seat_pointer_place(const Seat *seat, Vec *place);
// Orders the player to whatever the pointer is on.
void seat_go_to_pointer(Seat *seat);
// Lets go of every key and button, and ends any order.
void seat_stop(Seat *seat);
// Asks the match for a tick at once, with the keys that are held.
void seat_ask_for_tick(Seat *seat);
// Likewise, with `command` just as it is.
void seat_send_command(Seat *seat);
// Sets `speaker`, if `command` would open a dialog.
void seat_find_speaker(Seat *seat);

// breakpoint.c: whether a tick changed a body's state, or gave it a new contact.

// Call it before the tick.
void breakpoint_note(Breakpoint *breakpoint, const World *world, int body);
// What has happened since, in words, or NULL.
const char *breakpoint_check(const Breakpoint *breakpoint, const World *world);

// status.c: the words round the picture that come from the program: the level's name, the time's
// state, hints. Call it before drawing the view. `hints` must outlast the frame.
void status_prepare_view(Seat *seat, const char *hints);
// The keys that matter now, the most useful first, since a narrow window drops the last.
const char *status_hints(Seat *seat);
