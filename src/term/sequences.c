#include "term/sequences.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <string.h>

enum { FIELDS = 3, PARTS = 3, MAX_NUMBER = 0x10ffff };
enum {
    BIT_SHIFT = 1,
    BIT_ALT = 2,
    BIT_CTRL = 4,
    BITS_SUPER_HYPER_META = 8 | 16 | 32,
    BIT_CAPS_LOCK = 64
};
enum { KITTY_KEYPAD_0 = 57399, KITTY_FIRST_FUNCTION = 57344, KITTY_LAST_FUNCTION = 63743 };

// "1;2:3" has field 0 = {1} and field 1 = {2, 3}. What is left out is 0.
typedef struct Csi {
    char prefix;
    char final;
    int numbers[FIELDS][PARTS];
} Csi;

static Csi parse_csi(const char *body) {
    Csi csi = {.final = body[strlen(body) - 1]};
    if (*body >= '<' && *body <= '?')
        csi.prefix = *body++;
    for (int field = 0, part = 0; *body && field < FIELDS; body++) {
        if (*body == ';') {
            field++;
            part = 0;
        } else if (*body == ':') {
            part++;
        } else if (*body >= '0' && *body <= '9' && part < PARTS &&
                   csi.numbers[field][part] <= MAX_NUMBER) {
            csi.numbers[field][part] = csi.numbers[field][part] * 10 + (*body - '0');
        }
    }
    return csi;
}

Key sequence_decode_character(uint32_t code) {
    switch (code) {
    case '\r':
    case '\n': return KEY_NAMED_ENTER;
    case '\t': return KEY_NAMED_TAB;
    case 0x1b: return KEY_NAMED_ESCAPE;
    case '\b':
    case 0x7f: return KEY_NAMED_BACKSPACE;
    case 0: return KEY_MOD_CTRL | ' ';
    default: break;
    }
    if (code < 0x20)
        return KEY_MOD_CTRL | (code <= 26 ? code - 1 + 'a' : code + '@');
    return text_is_printable(code) && code != UTF8_INVALID ? code : KEY_NONE;
}

static Key key_of_letter(char final) {
    static const char LETTERS[] = "ABDCHFEGPQRS";
    static const Key KEYS[] = {KEY_NAMED_UP,     KEY_NAMED_DOWN,   KEY_NAMED_LEFT,
                               KEY_NAMED_RIGHT,  KEY_NAMED_HOME,   KEY_NAMED_END,
                               KEY_NAMED_BEGIN,  KEY_NAMED_BEGIN,  KEY_NAMED_F1,
                               KEY_NAMED_F1 + 1, KEY_NAMED_F1 + 2, KEY_NAMED_F1 + 3};
    const char *found = final ? strchr(LETTERS, final) : NULL;
    return found ? KEYS[found - LETTERS] : KEY_NONE;
}

Key sequence_decode_ss3(char final) {
    if (final >= 'j' && final <= 'y') // the keypad, in application mode
        return (Key)(final - 'p' + '0');
    if (final >= 'a' && final <= 'd') // rxvt's Ctrl+arrows
        return key_of_letter((char)(final - ('a' - 'A'))) | KEY_MOD_CTRL;
    return final == 'M' ? KEY_NAMED_ENTER : key_of_letter(final);
}

static Key key_of_number(int number) {
    static const Key KEYS[] = {
        [1] = KEY_NAMED_HOME,     [2] = KEY_NAMED_INSERT,   [3] = KEY_NAMED_DELETE,
        [4] = KEY_NAMED_END,      [5] = KEY_NAMED_PAGE_UP,  [6] = KEY_NAMED_PAGE_DOWN,
        [7] = KEY_NAMED_HOME,     [8] = KEY_NAMED_END,      [11] = KEY_NAMED_F1,
        [12] = KEY_NAMED_F1 + 1,  [13] = KEY_NAMED_F1 + 2,  [14] = KEY_NAMED_F1 + 3,
        [15] = KEY_NAMED_F1 + 4,  [17] = KEY_NAMED_F1 + 5,  [18] = KEY_NAMED_F1 + 6,
        [19] = KEY_NAMED_F1 + 7,  [20] = KEY_NAMED_F1 + 8,  [21] = KEY_NAMED_F1 + 9,
        [23] = KEY_NAMED_F1 + 10, [24] = KEY_NAMED_F1 + 11,
    };
    return number < COUNT_OF(KEYS) ? KEYS[number] : KEY_NONE;
}

static Key key_of_kitty_code(int code) {
    static const Key KEYPAD[] = {'0',
                                 '1',
                                 '2',
                                 '3',
                                 '4',
                                 '5',
                                 '6',
                                 '7',
                                 '8',
                                 '9',
                                 '.',
                                 '/',
                                 '*',
                                 '-',
                                 '+',
                                 KEY_NAMED_ENTER,
                                 '=',
                                 ',',
                                 KEY_NAMED_LEFT,
                                 KEY_NAMED_RIGHT,
                                 KEY_NAMED_UP,
                                 KEY_NAMED_DOWN,
                                 KEY_NAMED_PAGE_UP,
                                 KEY_NAMED_PAGE_DOWN,
                                 KEY_NAMED_HOME,
                                 KEY_NAMED_END,
                                 KEY_NAMED_INSERT,
                                 KEY_NAMED_DELETE,
                                 KEY_NAMED_BEGIN};
    if (code >= KITTY_KEYPAD_0 && code < KITTY_KEYPAD_0 + COUNT_OF(KEYPAD))
        return KEYPAD[code - KITTY_KEYPAD_0];
    if (!code || (code >= KITTY_FIRST_FUNCTION && code <= KITTY_LAST_FUNCTION))
        return KEY_NONE; // Shift itself, Caps Lock and the like
    return sequence_decode_character((uint32_t)code);
}

// Caps Lock and Num Lock have bits too, and are left out here so that they change nothing.
static Key with_modifiers(Key key, Key shifted, int bits) {
    if (!key || bits & BITS_SUPER_HYPER_META)
        return KEY_NONE;
    if (bits & BIT_SHIFT && (key & KEY_CODE_MASK) >= KEY_NAMED_UP)
        key |= KEY_MOD_SHIFT;
    else if (bits & BIT_SHIFT && !(bits & BIT_CTRL))
        key = key >= 'a' && key <= 'z' ? key - ('a' - 'A') : (shifted ? shifted : key);
    return key | (bits & BIT_ALT ? KEY_MOD_ALT : 0U) | (bits & BIT_CTRL ? KEY_MOD_CTRL : 0U);
}

static bool decode_key(const Csi *csi, Input *input) {
    const int *codes = csi->numbers[0];
    int bits = csi->numbers[1][0] ? csi->numbers[1][0] - 1 : 0;
    Key key = codes[0] <= 1 ? key_of_letter(csi->final) : KEY_NONE;
    if (csi->final == 'u' || (csi->final == '~' && codes[0] >= KITTY_FIRST_FUNCTION)) {
        key = key_of_kitty_code(codes[0]);
    } else if (csi->final == '~') {
        key = key_of_number(codes[0]);
    } else if (strchr("$^@", csi->final)) { // rxvt's Shift, Ctrl, and both
        key = key_of_number(codes[0]);
        bits = (csi->final != '^' ? BIT_SHIFT : 0) | (csi->final != '$' ? BIT_CTRL : 0);
    } else if (csi->final == 'Z' || (csi->final >= 'a' && csi->final <= 'd' &&
                                     !codes[0])) { // Shift+Tab; rxvt's Shift+arrows
        key = csi->final == 'Z' ? KEY_NAMED_TAB : key_of_letter((char)(csi->final - ('a' - 'A')));
        bits |= BIT_SHIFT;
    }
    const int event = csi->numbers[1][1];
    const bool foreign = key >= 0x80 && key < KEY_NAMED_UP;
    input->kind = INPUT_KEY;
    input->key = (KeyEvent){
        .key = with_modifiers(key, key_of_kitty_code(codes[1]), bits),
        .latin = foreign ? with_modifiers(key_of_kitty_code(codes[2]), KEY_NONE, bits) : KEY_NONE,
        .physical = codes[2] ? (uint32_t)codes[2] : key, // the layout may change while it is down
        .phase = event == 3 ? KEY_RELEASED : (event == 2 ? KEY_REPEATED : KEY_PRESSED),
        .unshifted = bits & BIT_SHIFT ? with_modifiers(key, KEY_NONE, bits ^ BIT_SHIFT) : KEY_NONE,
        .caps_lock = bits & BIT_CAPS_LOCK,
    };
    return key && (input->key.key || input->key.phase == KEY_RELEASED);
}

static bool decode_mouse(const Csi *csi, Input *input) {
    enum {
        LEFT = 0,
        NO_BUTTON = 3,
        MODIFIERS = 4 | 8 | 16,
        MOTION = 32,
        WHEEL_UP = 64,
        WHEEL_DOWN = 65
    };
    const int code = csi->numbers[0][0];
    if (code == WHEEL_UP || code == WHEEL_DOWN) {
        *input = (Input){.kind = INPUT_WHEEL, .y = code == WHEEL_UP ? -1 : 1};
        return csi->final == 'M';
    }
    const int button = code & ~(MODIFIERS | MOTION);
    const Key key = KEY_MOUSE_LEFT + (Key)button % NO_BUTTON;
    *input = (Input){.kind = button == LEFT ? INPUT_CLICK : INPUT_GRAB,
                     .key = {.key = with_modifiers(key, KEY_NONE, (code & MODIFIERS) >> 2),
                             .physical = key,
                             .phase = csi->final == 'm' ? KEY_RELEASED : KEY_PRESSED},
                     .x = csi->numbers[1][0] - 1,
                     .y = csi->numbers[2][0] - 1,
                     .modified = code & MODIFIERS};
    if (csi->final == 'm' || code & MOTION)
        input->kind = csi->final == 'm' ? INPUT_RELEASE_BUTTON : INPUT_DRAG;
    return button < NO_BUTTON && (csi->final == 'M' || csi->final == 'm');
}

static bool decode_reply(const Csi *csi, Input *input) {
    enum { MODE_SET = 1, MODE_RESET = 2 };
    const int mode = csi->numbers[1][0];
    switch (csi->final) {
    case 'c': input->kind = INPUT_ATTRIBUTES_REPLY; return true;
    case 'u': *input = (Input){.kind = INPUT_KITTY_REPLY, .x = csi->numbers[0][0]}; return true;
    case 'y':
        *input = (Input){.kind = INPUT_MODE_REPLY, .x = csi->numbers[0][0], .y = mode == MODE_SET};
        return mode == MODE_SET || mode == MODE_RESET;
    default: return false;
    }
}

bool sequence_decode_csi(const char *body, bool cursor_reply_due, Input *input) {
    const Csi csi = parse_csi(body);
    *input = (Input){0};
    if (csi.prefix)
        return (csi.prefix == '<' && decode_mouse(&csi, input)) ||
               (csi.prefix == '?' && decode_reply(&csi, input));
    if (csi.final == 'O' || (csi.final == 'R' && cursor_reply_due && csi.numbers[1][0])) {
        *input = (Input){.kind = csi.final == 'O' ? INPUT_FOCUS_LOST : INPUT_CURSOR_REPLY,
                         .x = csi.numbers[1][0] - 1};
        return true;
    }
    return strspn(body, "0123456789;:") + 1 == strlen(body) && decode_key(&csi, input);
}
