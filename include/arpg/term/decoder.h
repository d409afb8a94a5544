// Turns the bytes that a terminal sends into keys, clicks and replies. It does no I/O.
//
// ncurses cannot do this: it passes kitty events and replies on as loose letters, and cannot wait
// briefly for the rest of an arrow without blocking.
#pragma once

#include "arpg/base/array.h"
#include "arpg/tui/key.h"

// Long enough for an arrow that a slow connection has cut in two, and short enough not to be felt.
#define ESCAPE_WAIT_SECONDS 0.08

typedef enum InputKind {
    INPUT_KEY,
    // These four are at column x and row y, from 0, and `key` is the button.
    INPUT_CLICK, // the left one has come down
    INPUT_GRAB,  // the middle or the right one has
    INPUT_DRAG,
    INPUT_RELEASE_BUTTON,
    INPUT_WHEEL,  // y is -1 for up and +1 for down
    INPUT_PASTED, // one character, in `key`; only for an editor
    INPUT_FOCUS_LOST,
    INPUT_ATTRIBUTES_REPLY,
    INPUT_KITTY_REPLY,  // x is the flags in force
    INPUT_MODE_REPLY,   // the terminal has mode x, and y is whether it is set
    INPUT_CURSOR_REPLY, // x is the column, from 0
} InputKind;

typedef struct Input {
    InputKind kind;
    KeyEvent key;
    int x, y;
    bool modified; // a click with Shift, Alt or Ctrl
} Input;

typedef ARRAY(Input) InputArray;

static inline bool input_is_of_a_button(InputKind kind) {
    return kind >= INPUT_CLICK && kind <= INPUT_RELEASE_BUTTON;
}

enum { MAX_SEQUENCE_BYTES = 96 };

typedef enum DecoderState {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_CSI,
    DECODER_SS3,
    DECODER_UTF8,
    DECODER_STRING_OR_ALT,
    DECODER_STRING,
    DECODER_SKIP,
    DECODER_CONSOLE_KEY
} DecoderState;

// Starts as {0}.
typedef struct Decoder {
    DecoderState state;
    char sequence[MAX_SEQUENCE_BYTES + 1];
    int length;
    int missing; // bytes still to come of a character or a mouse report
    double last_byte_at;
    bool pasting;
    bool for_editor; // set by its owner. Play ignores pasted text.

    bool escape_gave_up;     // the last thing decoded was an Escape that had waited in vain
    bool after_escape;       // an ESC came before what is being decoded: Alt, or the Escape key
    int cursor_replies_due;  // set by whoever asks; at other times the same bytes are F3
    uint32_t win32_key_down; // the last, which is the only one that repeats
    // A sequence that Windows' console is sending as key events, a character to each.
    char wrapped[MAX_SEQUENCE_BYTES + 1];
    int wrapped_length;
    uint32_t wrapped_last; // the character whose key has yet to come up
} Decoder;

// Both add to `inputs`. Times are seconds on any one clock.
void decoder_feed(Decoder *decoder, const char *bytes, size_t size, double now, InputArray *inputs);
// Gives up on a sequence whose deadline has passed.
void decoder_expire(Decoder *decoder, double now, InputArray *inputs);
// Infinity if nothing is pending.
double decoder_deadline(const Decoder *decoder);
