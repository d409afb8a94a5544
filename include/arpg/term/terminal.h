// The player's terminal: events in, frames out. No call blocks but terminal_wait.
#pragma once

#include "arpg/term/modes.h"
#include "arpg/term/pacer.h"

#include <poll.h>

typedef enum EventKind {
    EVENT_INPUT,     // a key, a click, the wheel, or the loss of focus
    EVENT_CHANGED,   // the facts have changed, or the screen needs drawing again
    EVENT_SUSPEND,   // Ctrl+Z: call terminal_suspend, if that is allowed
    EVENT_RESUMED,   // the process had been stopped
    EVENT_INTERRUPT, // Ctrl+C
    EVENT_HANG_UP,   // the line has dropped
    EVENT_TERMINATE, // SIGTERM has come
} EventKind;

typedef struct Event {
    EventKind kind;
    Input input;
} Event;

typedef struct Terminal {
    TerminalFacts facts;
    Pacer pacer;
    size_t last_frame_bytes;

    Display *display;
    Decoder decoder;
    InputArray inputs;
    int next_input;
    int news;
    Buffer unsent;
    double last_progress_at;
    int max_width, max_height; // or 0
    bool is_cropped;
    bool mouse;
    bool frame_is_partial;
} Terminal;

// Whether there is one that a game could be played on.
bool terminal_is_present(void);
// `depth` counts only if `forced`. NULL after reporting why this terminal cannot be used.
Terminal *terminal_open(ColorDepth depth, bool forced, Problems *problems);
// Before it starts: of a bigger window, only the top-left part is used.
void terminal_limit_size(Terminal *terminal, int width, int height);
// Takes the screen.
void terminal_start(Terminal *terminal);
// Gives the terminal back as it was.
void terminal_close(Terminal *terminal);
void terminal_suspend(Terminal *terminal);
// Changes the colours, as far as can be done without starting again.
void terminal_set_depth(Terminal *terminal, ColorDepth depth, bool forced);
// An editor also gets pasted text.
void terminal_set_mouse(Terminal *terminal, bool on, bool for_editor);
void terminal_ring(Terminal *terminal);

// Sleeps until something happens or the clock reaches `deadline`. Returns whether one of the other
// files is ready.
bool terminal_wait(Terminal *terminal, double deadline, const struct pollfd *others,
                   int other_count);
// Whether all that has come is replies to its own queries.
bool terminal_has_only_replies(const Terminal *terminal);
bool terminal_next_event(Terminal *terminal, Event *event);

// Whether the connection can take a frame now. If not, the frame is best dropped.
bool terminal_is_ready(const Terminal *terminal);
// A slow connection gets as much of the frame as it can carry in a moment, and `frame_is_partial`
// then asks for another call.
void terminal_show(Terminal *terminal, const Frame *frame, Scroll scroll, bool plain);
// Whether the connection may be slow, and some of the last frame is not known to have arrived.
bool terminal_picture_lags(const Terminal *terminal);
// Asks for a reply if none has been asked for lately, so that a stall shows while the picture is
// still.
void terminal_ping(Terminal *terminal);
bool terminal_is_stalled(const Terminal *terminal);
