// What the terminal can do: the queries, their replies, and the modes that are switched on for
// play. It does no I/O.
#pragma once

#include "arpg/term/decoder.h"
#include "arpg/term/detect.h"

#define SYNC_BEGIN "\033[?2026h"
#define SYNC_END "\033[?2026l"
#define MOUSE_ON "\033[?1000h\033[?1006h\033[?1002h"
#define MOUSE_OFF "\033[?1002l\033[?1000l\033[?1006l"

typedef enum KeyProtocol { PROTOCOL_PLAIN, PROTOCOL_KITTY, PROTOCOL_WIN32 } KeyProtocol;

// These start from the environment, and improve as the terminal's replies come in.
typedef struct TerminalFacts {
    char name[TERM_NAME_BYTES];
    int width, height;
    ColorDepth depth;
    Encoding encoding;
    bool wide_ambiguous;  // it gives two cells to characters such as ♣ and ─
    KeyProtocol releases; // by which it reports key releases, if any
    bool synchronized;
    bool needs_alt_as_escape; // xterm otherwise sends Alt+a as á
} TerminalFacts;

// After entering the alternate screen, and before leaving it: each has a kitty stack of its own.
void modes_add_on(const TerminalFacts *facts, Buffer *bytes);
void modes_add_off(const TerminalFacts *facts, Buffer *bytes);
// After modes_add_on. Returns how many of them ask where the cursor is.
int modes_add_queries(const TerminalFacts *facts, Buffer *bytes);
// Adds whatever the reply calls for to `bytes`. False if the input is no reply to those queries.
bool modes_take_reply(TerminalFacts *facts, const Input *input, Buffer *bytes);
