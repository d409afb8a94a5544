// The layouts that `preset` chooses. Walking and talking stay under the same fingers, and the other
// actions keep their letters unless those are needed.
#include "arpg/keys/keymap.h"

#include "arpg/base/text.h"

const char *const PRESET_NAMES[PRESET_COUNT + 1] = {"qwerty",  "azerty",    "dvorak",
                                                    "colemak", "left-hand", NULL};

#define ACTION_KEYS(id, section, name, keys, about) keys,
static const char *const QWERTY[ACTION_COUNT] = {EACH_ACTION(ACTION_KEYS)};

static const char *const CHANGES[PRESET_COUNT][ACTION_COUNT] = {
    [PRESET_AZERTY] =
        {
            [ACTION_UP] = "Up z k 8",
            [ACTION_LEFT] = "Left q h 4",
            [ACTION_BOW] = "c : ' MouseRight",
            [ACTION_LOOK] = "a Backspace",
            [ACTION_ZOOM] = "w",
            [ACTION_QUIT] = "A",
            [ACTION_MENU_UP] = "Up z k",
            [ACTION_MENU_BACK] = "Escape a",
        },
    [PRESET_DVORAK] =
        {
            [ACTION_UP] = "Up , k 8",
            [ACTION_DOWN] = "Down o j 2",
            [ACTION_RIGHT] = "Right e l 6",
            [ACTION_STOP] = "s Begin 5",
            [ACTION_INTERACT] = ". Enter",
            [ACTION_DASH] = "; x Insert MouseMiddle",
            [ACTION_BOW] = "' c MouseRight",
            [ACTION_BOMB] = "` v Delete",
            [ACTION_OVERLAY] = "w",
            [ACTION_MENU_UP] = "Up , k",
            [ACTION_MENU_DOWN] = "Down o j",
            [ACTION_MENU_SELECT] = "Enter . Space",
            [ACTION_LAYER_SEARCH] = "S",
            [ACTION_PREVIOUS_BODY] = "d",
        },
    [PRESET_COLEMAK] =
        {
            [ACTION_DOWN] = "Down r j 2",
            [ACTION_RIGHT] = "Right s l 6",
            [ACTION_INTERACT] = "f Enter",
            [ACTION_MENU_DOWN] = "Down r j",
            [ACTION_MENU_SELECT] = "Enter f Space",
            [ACTION_LAYER_PATH] = "d",
            [ACTION_FREEZE] = "e",
            [ACTION_RUN_UNTIL] = "D",
        },
    // All of play is within the left hand's reach, and the pane moves to the right.
    [PRESET_LEFT_HAND] =
        {
            [ACTION_UP] = "Up w 8",
            [ACTION_DOWN] = "Down s 2",
            [ACTION_LEFT] = "Left a 4",
            [ACTION_RIGHT] = "Right d 6",
            [ACTION_UP_LEFT] = "q Home 7",
            [ACTION_UP_RIGHT] = "e PageUp 9",
            [ACTION_DOWN_LEFT] = "z End 1",
            [ACTION_DOWN_RIGHT] = "c PageDown 3",
            [ACTION_STOP] = "x Begin 5",
            [ACTION_INTERACT] = "f Enter",
            [ACTION_INVENTORY] = "r",
            [ACTION_MAP] = "t",
            [ACTION_DASH] = "g MouseMiddle",
            [ACTION_LOOK] = "` Backspace",
            [ACTION_BOW] = "v MouseRight",
            [ACTION_BOMB] = "b",
            [ACTION_ZOOM] = "n",
            [ACTION_OVERLAY] = "m",
            [ACTION_LAYER_GRID] = "y",
            [ACTION_HELP] = "F1 ?",
            [ACTION_QUIT] = "Ctrl+q",
            [ACTION_MENU_SELECT] = "Enter f Space",
            [ACTION_LAYER_COLLIDERS] = "o",
            [ACTION_LAYER_BOXES] = "i",
            [ACTION_LAYER_CONTACTS] = "O",
            [ACTION_LAYER_PATH] = "l",
            [ACTION_LAYER_QUADTREE] = "u",
            [ACTION_LAYER_SEARCH] = "h",
            [ACTION_CURSOR] = "k",
            [ACTION_FREEZE] = "j",
        },
};

const char *preset_keys(Preset preset, Action action) {
    return CHANGES[preset][action] ? CHANGES[preset][action] : QWERTY[action];
}

Key preset_unshifted(Preset preset, Key key) {
    // Each key, and then what it types with Shift.
    static const char US[] = "`~1!2@3#4$5%6^7&8*9(0)-_=+[{]}\\|;:'\",<.>/?";
    static const char FRENCH[] = "&1é2\"3'4(5-6è7_8ç9à0)°=+$£ù%*µ,?;.:/!§<>";
    for (const char *pairs = preset == PRESET_AZERTY ? FRENCH : US; *pairs;) {
        const Key plain = utf8_next(&pairs);
        if (utf8_next(&pairs) == key)
            return plain;
    }
    return key_unshifted(key);
}
