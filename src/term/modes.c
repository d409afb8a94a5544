#include "arpg/term/modes.h"

#define KITTY_ON "\033[>15u"
#define KITTY_OFF "\033[<u"
#define ASK_KITTY "\033[?u"
#define ASK_WIDTH_OF(text) "\r" text "\033[6n"

enum {
    KITTY_EVENT_TYPES = 2,
    KITTY_ALL_KEYS = 8,
    KITTY_RELEASES = KITTY_EVENT_TYPES | KITTY_ALL_KEYS
};
enum {
    MODE_FOCUS = 1004,
    MODE_ALT_AS_ESCAPE = 1036,
    MODE_PASTE = 2004,
    MODE_SYNC = 2026,
    MODE_WIN32_INPUT = 9001
};

static void add_mode(Buffer *bytes, int mode, bool on) {
    buffer_format(bytes, "\033[?%d%c", mode, on ? 'h' : 'l');
}

static void add_modes(const TerminalFacts *facts, bool on, Buffer *bytes) {
    buffer_add_text(bytes, on ? KITTY_ON : KITTY_OFF);
    if (facts->releases == PROTOCOL_WIN32)
        add_mode(bytes, MODE_WIN32_INPUT, on);
    if (facts->needs_alt_as_escape)
        add_mode(bytes, MODE_ALT_AS_ESCAPE, on);
    add_mode(bytes, MODE_FOCUS, on);
    add_mode(bytes, MODE_PASTE, on);
}

void modes_add_on(const TerminalFacts *facts, Buffer *bytes) {
    add_modes(facts, true, bytes);
}

void modes_add_off(const TerminalFacts *facts, Buffer *bytes) {
    // A frame may have been cut short. kitty complains of an end with no beginning.
    buffer_add_text(bytes, facts->synchronized ? SYNC_BEGIN SYNC_END : "");
    add_modes(facts, false, bytes);
    buffer_add_text(bytes, MOUSE_OFF);
}

int modes_add_queries(const TerminalFacts *facts, Buffer *bytes) {
    const bool asks_encoding = facts->encoding == ENCODING_UNKNOWN;
    const bool asks_width = facts->encoding != ENCODING_ASCII;
    buffer_add_text(bytes, asks_encoding ? ASK_WIDTH_OF("é") : ""); // two columns unless in UTF-8
    buffer_add_text(bytes, asks_width ? ASK_WIDTH_OF("♣") : "");
    buffer_format(bytes, ASK_KITTY "\033[?%d$p\033[?%d$p\033[?%d$p", MODE_SYNC, MODE_WIN32_INPUT,
                  MODE_ALT_AS_ESCAPE);
    return asks_encoding + asks_width;
}

static void take_mode(TerminalFacts *facts, int mode, bool is_set, Buffer *bytes) {
    if (mode == MODE_SYNC) {
        facts->synchronized = true;
    } else if (mode == MODE_WIN32_INPUT && facts->releases == PROTOCOL_PLAIN) {
        facts->releases = PROTOCOL_WIN32;
        add_mode(bytes, mode, true);
    } else if (mode == MODE_ALT_AS_ESCAPE && !is_set) {
        facts->needs_alt_as_escape = true;
        add_mode(bytes, mode, true);
    }
}

bool modes_take_reply(TerminalFacts *facts, const Input *input, Buffer *bytes) {
    switch (input->kind) {
    case INPUT_KITTY_REPLY: // some, such as Zellij, answer but take only a part of the flags
        if ((input->x & KITTY_RELEASES) == KITTY_RELEASES && facts->releases == PROTOCOL_PLAIN)
            facts->releases = PROTOCOL_KITTY;
        return true;
    case INPUT_MODE_REPLY: take_mode(facts, input->x, input->y, bytes); return true;
    case INPUT_CURSOR_REPLY:
        if (facts->encoding == ENCODING_UNKNOWN)
            facts->encoding = input->x == 1 ? ENCODING_UTF8 : ENCODING_ASCII;
        else
            facts->wide_ambiguous = facts->encoding == ENCODING_UTF8 && input->x == 2;
        return true;
    default: return false;
    }
}
