#include "term/sequences.h"

#include "arpg/base/text.h"

#include <math.h>
#include <string.h>

enum { ESC = 0x1b, BELL = 0x07, CTRL_C = 0x03, OLD_MOUSE_BYTES = 3 };
enum { MIN_PASTE = 16, MIN_PASTED_LETTERS = 10 };

// Nobody types the start of a sequence by hand, so its end can be waited for at leisure.
static const double SEQUENCE_WAIT_SECONDS = 1.5;

static void push(const Decoder *decoder, Input input, InputArray *inputs) {
    if (decoder->pasting && input.kind == INPUT_KEY)
        input.kind = INPUT_PASTED;
    if (decoder->for_editor || input.kind != INPUT_PASTED)
        array_push(inputs, input);
}

static Input key_input(Key key, Key modifiers) {
    return (Input){.kind = INPUT_KEY, .key = {.key = key | modifiers, .physical = key}};
}

// An ESC that has turned out not to be Alt.
static void flush_escape(Decoder *decoder, InputArray *inputs) {
    if (decoder->after_escape)
        push(decoder, key_input(KEY_NAMED_ESCAPE, 0), inputs);
    decoder->after_escape = false;
}

static void emit(Decoder *decoder, Input input, InputArray *inputs) {
    const Key key = input.key.key;
    if (decoder->after_escape && input.kind == INPUT_KEY && !(key & KEY_MOD_ALT) &&
        !key_is_reserved(key)) {
        input.key.key |= KEY_MOD_ALT;
        input.key.may_be_escape = true;
        decoder->after_escape = false;
    }
    flush_escape(decoder, inputs);
    push(decoder, input, inputs);
}

static void emit_key(Decoder *decoder, Key key, Key modifiers, InputArray *inputs) {
    if (key)
        emit(decoder, key_input(key, modifiers), inputs);
}

static void enter(Decoder *decoder, DecoderState state) {
    decoder->state = state;
    decoder->length = 0;
}

// One that is too long is followed to its end, and then dropped.
static void collect(Decoder *decoder, unsigned char byte) {
    if (decoder->length < MAX_SEQUENCE_BYTES)
        decoder->sequence[decoder->length++] = (char)byte;
    decoder->sequence[decoder->length] = '\0';
}

static void feed_ground(Decoder *decoder, unsigned char byte, InputArray *inputs) {
    if (byte == ESC) {
        enter(decoder, DECODER_ESCAPE);
    } else if (byte < 0x80) {
        emit_key(decoder, sequence_decode_character(byte), 0, inputs);
    } else if (byte >= 0xc2) {
        enter(decoder, DECODER_UTF8);
        collect(decoder, byte);
        decoder->missing = 1 + (byte >= 0xe0) + (byte >= 0xf0);
    }
}

static void feed_escape(Decoder *decoder, unsigned char byte, InputArray *inputs) {
    if (byte == '[' || byte == 'O') {
        enter(decoder, byte == '[' ? DECODER_CSI : DECODER_SS3);
        return;
    }
    flush_escape(decoder, inputs);
    enter(decoder, DECODER_GROUND);
    if (byte && strchr("]P_^X", byte)) {
        enter(decoder, DECODER_STRING_OR_ALT);
        collect(decoder, byte);
    } else if (byte > ' ' && byte < 0x7f) {
        emit_key(decoder, byte, KEY_MOD_ALT, inputs);
    } else {
        decoder->after_escape = true;
        feed_ground(decoder, byte, inputs);
    }
}

// If all that has come is ESC and one character, that was a chord with Alt after all.
static void give_up(Decoder *decoder, InputArray *inputs) {
    if (decoder->state == DECODER_STRING_OR_ALT)
        emit_key(decoder, (Key)decoder->sequence[0], KEY_MOD_ALT, inputs);
    else if (!decoder->length && (decoder->state == DECODER_CSI || decoder->state == DECODER_SS3))
        emit_key(decoder, decoder->state == DECODER_CSI ? '[' : 'O', KEY_MOD_ALT, inputs);
    flush_escape(decoder, inputs);
    enter(decoder, DECODER_GROUND);
}

// Whether what follows ESC ], ESC P or the like is a control string, and not the next key.
static bool starts_string(char introducer, const char *rest, size_t size) {
    const char *firsts = introducer == ']' ? "0123456789" : introducer == 'P' ? "01!>=$+" : "G";
    return (*rest && strchr(firsts, *rest)) || memchr(rest, BELL, size) ||
           memmem(rest, size, "\033\\", 2);
}

static bool decode_csi(Decoder *decoder, const char *body, Input *input) {
    if (body[strlen(body) - 1] == '_')
        return win32_decode_key(body, &decoder->win32_key_down, input);
    if (!sequence_decode_csi(body, decoder->cursor_replies_due > 0, input))
        return false;
    if (input->kind == INPUT_CURSOR_REPLY)
        decoder->cursor_replies_due--;
    else if (input->kind == INPUT_ATTRIBUTES_REPLY)
        decoder->cursor_replies_due = 0; // they would have come before this
    else if (input->kind == INPUT_FOCUS_LOST)
        decoder->win32_key_down = 0;
    return true;
}

// rxvt ends a shifted key in $, which elsewhere is followed by a final byte.
static bool is_whole_csi(const char *body, unsigned char last) {
    return last >= '@' ||
           (last == '$' && body[0] != '$' && body[strspn(body, "0123456789")] == '$');
}

static void take_csi(Decoder *decoder, const char *body, InputArray *inputs) {
    Input input;
    if (strcmp(body, "200~") == 0 || strcmp(body, "201~") == 0) {
        flush_escape(decoder, inputs);
        decoder->pasting = body[2] == '0';
    } else if (decode_csi(decoder, body, &input)) {
        emit(decoder, input, inputs);
    }
}

// Before 1.22, Windows' console passes on mouse reports and replies as presses of no key. Returns
// whether this event was one of those.
static bool unwrap(Decoder *decoder, const char *body, InputArray *inputs) {
    uint32_t character = 0;
    bool is_down = false;
    if (!win32_is_bare_character(body, &character, &is_down))
        return false;
    if (!is_down)
        return character == decoder->wrapped_last;
    char *text = decoder->wrapped;
    const int length = character == ESC ? 0 : decoder->wrapped_length;
    const bool goes_on =
        character == ESC || (length == 1 && character == '[') ||
        (length > 1 && length < MAX_SEQUENCE_BYTES && character >= ' ' && character < 0x7f);
    decoder->wrapped_length = goes_on ? length + 1 : 0;
    decoder->wrapped_last = goes_on ? character : 0;
    if (!goes_on)
        return false;
    text[length] = (char)character;
    text[length + 1] = '\0';
    if (length > 1 && is_whole_csi(text + 2, (unsigned char)character)) {
        decoder->wrapped_length = 0;
        take_csi(decoder, text + 2, inputs);
    }
    return true;
}

static void finish_csi(Decoder *decoder, InputArray *inputs) {
    const char *body = decoder->sequence;
    const bool whole = decoder->length < MAX_SEQUENCE_BYTES;
    enter(decoder, DECODER_GROUND);
    if (strcmp(body, "[") == 0) {
        decoder->state = DECODER_CONSOLE_KEY;
    } else if (strcmp(body, "M") == 0) {
        decoder->state = DECODER_SKIP;
        decoder->missing = OLD_MOUSE_BYTES;
    } else if (whole && !unwrap(decoder, body, inputs)) {
        take_csi(decoder, body, inputs);
    }
}

static void feed_utf8(Decoder *decoder, unsigned char byte, InputArray *inputs) {
    if ((byte & 0xc0) != 0x80) {
        enter(decoder, DECODER_GROUND);
        feed_ground(decoder, byte, inputs);
        return;
    }
    collect(decoder, byte);
    if (--decoder->missing)
        return;
    const char *text = decoder->sequence;
    emit_key(decoder, sequence_decode_character(utf8_next(&text)), 0, inputs);
    enter(decoder, DECODER_GROUND);
}

// OSC, DCS and the like end in a bell or in ESC \.
static void feed_string(Decoder *decoder, unsigned char byte, InputArray *inputs) {
    const bool ending = decoder->length > 0;
    enter(decoder, byte == BELL || ending ? DECODER_GROUND : DECODER_STRING);
    if (ending && byte != '\\')
        feed_escape(decoder, byte, inputs);
    else if (byte == ESC)
        collect(decoder, byte);
}

static void feed_byte(Decoder *decoder, unsigned char byte, InputArray *inputs) {
    const bool in_sequence = decoder->state == DECODER_CSI || decoder->state == DECODER_SS3 ||
                             decoder->state == DECODER_CONSOLE_KEY;
    if ((in_sequence && (byte < ' ' || byte >= 0x7f)) ||
        (byte == CTRL_C && decoder->state == DECODER_STRING))
        give_up(decoder, inputs); // it was cut short, and this byte is something else
    switch (decoder->state) {
    case DECODER_GROUND: feed_ground(decoder, byte, inputs); break;
    case DECODER_ESCAPE: feed_escape(decoder, byte, inputs); break;
    case DECODER_UTF8: feed_utf8(decoder, byte, inputs); break;
    case DECODER_STRING_OR_ALT: // decoder_feed has told which
    case DECODER_STRING: feed_string(decoder, byte, inputs); break;
    case DECODER_CSI:
        collect(decoder, byte);
        if (is_whole_csi(decoder->sequence, byte))
            finish_csi(decoder, inputs);
        break;
    case DECODER_SS3:
        collect(decoder, byte);
        if (byte >= '@') {
            emit_key(decoder, sequence_decode_ss3((char)byte), 0, inputs);
            enter(decoder, DECODER_GROUND);
        }
        break;
    case DECODER_CONSOLE_KEY: // F1 to F5 on the Linux console
        emit_key(decoder, byte >= 'A' && byte <= 'E' ? (Key)(KEY_NAMED_F1 + byte - 'A') : KEY_NONE,
                 0, inputs);
        enter(decoder, DECODER_GROUND);
        break;
    case DECODER_SKIP:
        if (!--decoder->missing)
            enter(decoder, DECODER_GROUND);
        break;
    }
}

// For terminals that do not bracket what is pasted: play never has so many different keys at once.
static bool looks_pasted(const char *bytes, size_t size) {
    bool seen[256] = {0};
    int different = 0;
    for (size_t i = 0; i < size; i++) {
        different += !seen[(unsigned char)bytes[i]];
        seen[(unsigned char)bytes[i]] = true;
    }
    return size >= MIN_PASTE && different >= MIN_PASTED_LETTERS && !seen[ESC] && !seen[CTRL_C];
}

void decoder_feed(Decoder *decoder, const char *bytes, size_t size, double now,
                  InputArray *inputs) {
    if (!size)
        return;
    // A slow connection can cut a sequence after ESC [, but none goes on with a small letter.
    const bool is_bare =
        !decoder->length && (decoder->state == DECODER_CSI || decoder->state == DECODER_SS3);
    if (is_bare && now - decoder->last_byte_at > ESCAPE_WAIT_SECONDS &&
        !strchr("0123456789?<[ABCDEFHIMOPQRSZ", bytes[0]))
        give_up(decoder, inputs);
    decoder->last_byte_at = now;
    // The rest of a reply that came very late must still not be taken for keys.
    if (decoder->escape_gave_up && size > 1 && bytes[0] == '[')
        enter(decoder, DECODER_ESCAPE);
    decoder->escape_gave_up = false;
    if (decoder->state == DECODER_GROUND && !decoder->for_editor && looks_pasted(bytes, size))
        return;
    for (size_t i = 0; i < size; i++) {
        if (decoder->state == DECODER_STRING_OR_ALT) {
            if (starts_string(decoder->sequence[0], bytes + i, size - i))
                enter(decoder, DECODER_STRING);
            else
                give_up(decoder, inputs);
        }
        feed_byte(decoder, (unsigned char)bytes[i], inputs);
        if (decoder->state == DECODER_GROUND)
            flush_escape(decoder, inputs);
    }
}

double decoder_deadline(const Decoder *decoder) {
    if (decoder->state == DECODER_ESCAPE || decoder->state == DECODER_STRING_OR_ALT)
        return decoder->last_byte_at + ESCAPE_WAIT_SECONDS;
    return decoder->state != DECODER_GROUND || decoder->pasting
               ? decoder->last_byte_at + SEQUENCE_WAIT_SECONDS
               : HUGE_VAL;
}

void decoder_expire(Decoder *decoder, double now, InputArray *inputs) {
    if (now < decoder_deadline(decoder))
        return;
    decoder->escape_gave_up = decoder->state == DECODER_ESCAPE;
    if (decoder->escape_gave_up)
        emit_key(decoder, KEY_NAMED_ESCAPE, 0, inputs);
    else if (decoder->state != DECODER_STRING_OR_ALT)
        decoder->pasting = false; // its end was lost
    give_up(decoder, inputs);
}
