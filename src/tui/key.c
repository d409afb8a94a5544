#include "arpg/tui/key.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <string.h>

// Where a key has several names, the first is the one that is written.
static const struct {
    const char *name;
    Key key;
} NAMES[] = {
    {"Up", KEY_NAMED_UP},
    {"Down", KEY_NAMED_DOWN},
    {"Left", KEY_NAMED_LEFT},
    {"Right", KEY_NAMED_RIGHT},
    {"Enter", KEY_NAMED_ENTER},
    {"Return", KEY_NAMED_ENTER},
    {"Escape", KEY_NAMED_ESCAPE},
    {"Esc", KEY_NAMED_ESCAPE},
    {"Tab", KEY_NAMED_TAB},
    {"Backspace", KEY_NAMED_BACKSPACE},
    {"Insert", KEY_NAMED_INSERT},
    {"Delete", KEY_NAMED_DELETE},
    {"Del", KEY_NAMED_DELETE},
    {"Home", KEY_NAMED_HOME},
    {"End", KEY_NAMED_END},
    {"PageUp", KEY_NAMED_PAGE_UP},
    {"PgUp", KEY_NAMED_PAGE_UP},
    {"PageDown", KEY_NAMED_PAGE_DOWN},
    {"PgDn", KEY_NAMED_PAGE_DOWN},
    {"Begin", KEY_NAMED_BEGIN},
    {"F1", KEY_NAMED_F1},
    {"F2", KEY_NAMED_F1 + 1},
    {"F3", KEY_NAMED_F1 + 2},
    {"F4", KEY_NAMED_F1 + 3},
    {"F5", KEY_NAMED_F1 + 4},
    {"F6", KEY_NAMED_F1 + 5},
    {"F7", KEY_NAMED_F1 + 6},
    {"F8", KEY_NAMED_F1 + 7},
    {"F9", KEY_NAMED_F1 + 8},
    {"F10", KEY_NAMED_F1 + 9},
    {"F11", KEY_NAMED_F1 + 10},
    {"F12", KEY_NAMED_F1 + 11},
    {"MouseLeft", KEY_MOUSE_LEFT},
    {"MouseMiddle", KEY_MOUSE_MIDDLE},
    {"MouseRight", KEY_MOUSE_RIGHT},
    {"Space", ' '},
    {"Semicolon", ';'},
    {"Comma", ','},
    {"Hash", '#'},
    {"Quote", '\''},
    {"DoubleQuote", '"'},
    {"Equals", '='},
    {"Colon", ':'},
};

static const struct {
    const char *prefix;
    Key bit;
} MODIFIERS[] = {{"Ctrl+", KEY_MOD_CTRL}, {"Alt+", KEY_MOD_ALT}, {"Shift+", KEY_MOD_SHIFT}};

static bool is_capital(Key code) {
    return code >= 'A' && code <= 'Z';
}

static Key parse_code(const char *text) {
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (text_same_name(text, NAMES[i].name))
            return NAMES[i].key;
    uint64_t code = 0;
    if (!*text)
        return KEY_NONE;
    if (!text_starts_with(text, "U+") || !text_to_bits(text + 2, 16, &code)) {
        code = utf8_next(&text);
        code = *text ? KEY_NONE : code;
    }
    return code < KEY_NAMED_UP && text_is_printable((Key)code) && code != UTF8_INVALID ? (Key)code
                                                                                       : KEY_NONE;
}

// Takes one modifier off the front of `*text`; 0 if there is none.
static Key take_modifier(const char **text) {
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++)
        if (text_starts_with(*text, MODIFIERS[i].prefix)) {
            *text += strlen(MODIFIERS[i].prefix);
            return MODIFIERS[i].bit;
        }
    return 0;
}

Key key_parse(const char *text) {
    Key modifiers = 0;
    for (Key bit = take_modifier(&text); bit; bit = take_modifier(&text))
        modifiers |= bit;
    Key code = parse_code(text);
    if (modifiers & KEY_MOD_SHIFT && code < KEY_NAMED_UP) {
        if (code >= 'a' && code <= 'z')
            code -= 'a' - 'A';
        if (!is_capital(code))
            return KEY_NONE; // what Shift+1 types depends on the layout
        modifiers ^= KEY_MOD_SHIFT;
    }
    if (modifiers & KEY_MOD_CTRL && is_capital(code))
        code += 'a' - 'A'; // terminals send one byte for both
    return code ? code | modifiers : KEY_NONE;
}

const char *key_suggest(const char *text) {
    const char *names[COUNT_OF(NAMES) + 1] = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        names[i] = NAMES[i].name;
    const int nearest = text_nearest_name(text, names);
    return nearest < 0 ? NULL : names[nearest];
}

static bool reads_as_blank_or_quote(Key code) {
    return text_is_blank(code) || (code >= 0x2018 && code <= 0x201d);
}

void key_add_name(Buffer *buffer, Key key) {
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++)
        if (key & MODIFIERS[i].bit)
            buffer_add_text(buffer, MODIFIERS[i].prefix);
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (NAMES[i].key == (key & KEY_CODE_MASK)) {
            buffer_add_text(buffer, NAMES[i].name);
            return;
        }
    const Key code = key & KEY_CODE_MASK;
    if (reads_as_blank_or_quote(code))
        buffer_format(buffer, "U+%04X", (unsigned)code);
    else
        utf8_add(buffer, code);
}

void key_add_label(Buffer *buffer, Key key) {
    if (key > ' ' && key < KEY_NAMED_UP)
        utf8_add(buffer, key);
    else if (key == KEY_NAMED_ESCAPE)
        buffer_add_text(buffer, "Esc");
    else
        key_add_name(buffer, key);
}

Key key_unshifted(Key key) {
    if (key & KEY_MOD_SHIFT)
        return key ^ KEY_MOD_SHIFT;
    const Key code = key & KEY_CODE_MASK;
    const Key small = code < KEY_NAMED_UP ? text_small_letter(code) : code;
    return small != code ? (key ^ code) | small : KEY_NONE;
}

Key key_typed(const KeyEvent *event) {
    const Key key = event->key;
    if (!event->caps_lock || key >= KEY_NAMED_UP)
        return key;
    return text_small_letter(key) == key ? text_capital(key) : text_small_letter(key);
}

bool key_is_reserved(Key key) {
    return key == (KEY_MOD_CTRL | 'c') || key == (KEY_MOD_CTRL | 'z') ||
           key == (KEY_MOD_CTRL | 'l');
}

Key key_mistaken_for(Key key) {
    const Key code = key & KEY_CODE_MASK;
    const Key alt = key & KEY_MOD_ALT;
    if (code == KEY_NAMED_ESCAPE)
        return code;
    if (code == KEY_NAMED_ENTER || code == KEY_NAMED_BACKSPACE)
        return code | alt;
    if (key == (KEY_MOD_ALT | '[') || key == (KEY_MOD_ALT | 'O'))
        return KEY_NAMED_UP; // an arrow starts with the same two bytes
    if (!(key & KEY_MOD_CTRL) || (code >= KEY_NAMED_UP && code != KEY_NAMED_TAB))
        return key;
    switch (code) {
    case 'h': return KEY_NAMED_BACKSPACE | alt;
    case 'i': return KEY_NAMED_TAB | alt;
    case 'j':
    case 'm': return KEY_NAMED_ENTER | alt;
    case '[': return KEY_NAMED_ESCAPE | alt;
    case '@': return KEY_MOD_CTRL | ' ' | alt;
    case '/': return KEY_MOD_CTRL | '_' | alt;
    default: break;
    }
    const bool has_control_code =
        (code >= 'a' && code <= 'z') || (code < 0x80 && strchr(" \\]^_", (int)code));
    return has_control_code ? key : key ^ KEY_MOD_CTRL;
}
