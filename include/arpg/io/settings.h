// arpg.ini: what it can say, and reading and printing it. docs/configuration.md has the details.
#pragma once

#include "arpg/game/look.h"
#include "arpg/io/file.h"
#include "arpg/keys/keymap.h"
#include "arpg/parse/source.h"
#include "arpg/tui/cell.h"

enum { MAX_INI_BYTES = MEBIBYTE, MAX_GLYPHS_PER_LOOK = 8 };

// Every setting that can be "auto" is 0 when it is.
enum { SETTING_AUTO = 0 };
typedef enum InputMode { INPUT_RELEASE = 1, INPUT_REPEAT, INPUT_STICKY } InputMode;
typedef enum ColorChoice {
    COLOR_CHOICE_TRUE = 1,
    COLOR_CHOICE_256,
    COLOR_CHOICE_16,
    COLOR_CHOICE_8,
    COLOR_CHOICE_NONE
} ColorChoice;
typedef enum GlyphChoice { GLYPHS_UNICODE = 1, GLYPHS_ASCII } GlyphChoice;
typedef enum ScrollChoice { SCROLL_SMOOTH = 1, SCROLL_JUMP } ScrollChoice;
typedef enum DetailChoice { DETAIL_RICH = 1, DETAIL_PLAIN } DetailChoice;
typedef enum SwitchChoice { SWITCH_OFF, SWITCH_ON } SwitchChoice;
typedef enum ThemeChoice { THEME_DEFAULT, THEME_COLORBLIND } ThemeChoice;

typedef enum Setting {
    SETTING_TICK_RATE,
    SETTING_MODE,
    SETTING_PRESET,
    SETTING_FPS,
    SETTING_COLOR,
    SETTING_GLYPHS,
    SETTING_ZOOM, // 1, 2 and 3 for 2x1, 4x2 and 8x4
    SETTING_SCROLL,
    SETTING_DETAIL,
    SETTING_THEME,
    SETTING_DIFFICULTY,
    SETTING_SPEED, // percent
    SETTING_HINTS,
    SETTING_BELL,
    SETTING_WATCHERS,
    SETTING_COUNT
} Setting;

typedef struct LookSetting {
    uint32_t glyphs[MAX_GLYPHS_PER_LOOK + 1]; // ends in 0
    bool has_fg, has_bg;
    Color fg, bg;
} LookSetting;

typedef struct Settings {
    int values[SETTING_COUNT];
    Keymap keymap;
    LookSetting looks[LOOK_COUNT];
} Settings;

Settings settings_default(void);
// Starts from the defaults, and reports every problem. False if any is an error.
bool settings_parse(Settings *settings, Source *source);
bool settings_read_file(Settings *settings, const char *path, Problems *problems);
// Likewise, and warns of actions and keys that will not work.
bool settings_check_file(Settings *settings, const char *path, Problems *problems);
// Adds them as an arpg.ini, in one spelling.
void settings_format(const Settings *settings, Buffer *text);
// Adds a value as arpg.ini spells it.
void setting_format_value(Setting setting, int value, Buffer *text);
// Changes one in the text of an arpg.ini.
void settings_edit(Buffer *text, Setting setting, int value);

// ini_edit.c: changing arpg.ini in the user's own text. Comments, line ends and all other settings
// stay.
void ini_edit_set(Buffer *text, const char *section, const char *name, const char *value);
void ini_edit_bind(Buffer *text, Action action, const Binding *binding);
// Turns every line that binds a key into a comment.
void ini_edit_comment_out_keys(Buffer *text);
