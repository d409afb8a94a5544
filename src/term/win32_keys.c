#include "term/sequences.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { VIRTUAL_KEY, SCAN_CODE, CHARACTER, IS_DOWN, CONTROL_STATE, FIELD_COUNT };
enum { RIGHT_ALT = 1, LEFT_ALT = 2, RIGHT_CTRL = 4, LEFT_CTRL = 8, SHIFT = 16, CAPS_LOCK = 128 };
enum { VK_NUMPAD_0 = 0x60, VK_DIVIDE = 0x6f, VK_F1 = 0x70, VK_F12 = 0x7b };

static Key named_key(uint32_t virtual_key) {
    static const Key KEYS[] = {
        [0x08] = KEY_NAMED_BACKSPACE, [0x09] = KEY_NAMED_TAB,    [0x0c] = KEY_NAMED_BEGIN,
        [0x0d] = KEY_NAMED_ENTER,     [0x1b] = KEY_NAMED_ESCAPE, [0x21] = KEY_NAMED_PAGE_UP,
        [0x22] = KEY_NAMED_PAGE_DOWN, [0x23] = KEY_NAMED_END,    [0x24] = KEY_NAMED_HOME,
        [0x25] = KEY_NAMED_LEFT,      [0x26] = KEY_NAMED_UP,     [0x27] = KEY_NAMED_RIGHT,
        [0x28] = KEY_NAMED_DOWN,      [0x2d] = KEY_NAMED_INSERT, [0x2e] = KEY_NAMED_DELETE,
    };
    if (virtual_key >= VK_F1 && virtual_key <= VK_F12)
        return KEY_NAMED_F1 + virtual_key - VK_F1;
    return virtual_key < COUNT_OF(KEYS) ? KEYS[virtual_key] : KEY_NONE;
}

// A letter's case goes by Shift alone, so that Caps Lock changes nothing.
static Key with_case(Key letter, bool capital) {
    return capital ? text_capital(letter) : text_small_letter(letter);
}

static Key modifiers_of(uint32_t state, uint32_t character) {
    if (state & RIGHT_ALT && state & LEFT_CTRL && character >= ' ')
        return 0; // AltGr, which has typed that character
    return (state & (LEFT_CTRL | RIGHT_CTRL) ? KEY_MOD_CTRL : 0U) |
           (state & (LEFT_ALT | RIGHT_ALT) ? KEY_MOD_ALT : 0U);
}

static KeyEvent event_of(uint32_t virtual_key, uint32_t character, uint32_t state) {
    const Key modifiers = modifiers_of(state, character);
    const bool ctrl = modifiers & KEY_MOD_CTRL;
    const bool shift = state & SHIFT;
    const Key named = named_key(virtual_key);
    if (named)
        return (KeyEvent){.key = named | modifiers | (shift ? KEY_MOD_SHIFT : 0U),
                          .unshifted = shift ? named | modifiers : KEY_NONE};

    // The virtual key of a letter is its Latin capital, whatever the layout.
    const Key latin = virtual_key >= 'A' && virtual_key <= 'Z'
                          ? with_case(virtual_key, shift && !ctrl)
                          : KEY_NONE;
    Key typed = character ? sequence_decode_character(character) : KEY_NONE;
    if (latin && (ctrl || !typed))
        typed = latin;
    else if (virtual_key && typed < KEY_NAMED_UP)
        typed = with_case(typed, shift);
    const bool same_with_shift =
        typed == ' ' || (virtual_key >= VK_NUMPAD_0 && virtual_key <= VK_DIVIDE);
    return (KeyEvent){
        .key = typed ? typed | modifiers : KEY_NONE,
        .latin = latin && typed >= 0x80 ? latin | modifiers : KEY_NONE,
        .unshifted = shift && same_with_shift ? typed | modifiers : KEY_NONE,
    };
}

// Those that are left out stay 0.
static bool read_fields(const char *body, uint32_t fields[FIELD_COUNT]) {
    if (strcmp(body + strspn(body, "0123456789;"), "_") != 0)
        return false;
    for (int i = 0; i < FIELD_COUNT; i++) {
        char *end = NULL;
        fields[i] = (uint16_t)strtoul(body, &end, 10);
        body = end + (*end == ';');
    }
    return true;
}

bool win32_is_bare_character(const char *body, uint32_t *character, bool *is_down) {
    uint32_t fields[FIELD_COUNT] = {0};
    const bool is_event = read_fields(body, fields);
    *character = fields[CHARACTER];
    *is_down = fields[IS_DOWN];
    return is_event && !fields[VIRTUAL_KEY] && fields[CHARACTER];
}

bool win32_decode_key(const char *body, uint32_t *down, Input *input) {
    uint32_t fields[FIELD_COUNT] = {0};
    if (!read_fields(body, fields))
        return false;
    const uint32_t virtual_key = fields[VIRTUAL_KEY];
    KeyEvent event = event_of(virtual_key, fields[CHARACTER], fields[CONTROL_STATE]);
    event.physical = virtual_key ? virtual_key : event.key;
    event.caps_lock = virtual_key && fields[CONTROL_STATE] & CAPS_LOCK;
    if (fields[IS_DOWN]) {
        event.phase = virtual_key && *down == virtual_key ? KEY_REPEATED : KEY_PRESSED;
        *down = virtual_key;
    } else {
        event.phase = KEY_RELEASED;
        *down = *down == virtual_key ? 0 : *down;
    }
    *input = (Input){.kind = INPUT_KEY, .key = event};
    // The release of a key that types may come with no character, and must not be lost.
    enum { VK_FIRST_TYPING = 0x30, VK_LEFT_SHIFT = 0xa0, VK_FIRST_PUNCTUATION = 0xba };
    const bool types = (virtual_key >= VK_FIRST_TYPING && virtual_key < VK_LEFT_SHIFT) ||
                       virtual_key >= VK_FIRST_PUNCTUATION || virtual_key == ' ';
    return event.key != KEY_NONE || (types && !fields[IS_DOWN]);
}
