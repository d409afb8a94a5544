#include "arpg/io/settings.h"

#include "arpg/base/text.h"
#include "arpg/game/difficulty.h"
#include "arpg/game/level.h"
#include "arpg/parse/ini_file.h"
#include "io/ini_keys.h"

#include <string.h>
#include <strings.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// A value is one of `words`, by its index, or else a number from `low` to `high`.
static const struct {
    const char *section;
    const char *name;
    const char *const *words;
    int low, high;
    int default_value;
} SPECS[SETTING_COUNT] = {
    [SETTING_TICK_RATE] = {"simulation", "tick_rate", NAMES("auto"), MIN_TICK_RATE, MAX_TICK_RATE,
                           0},
    [SETTING_MODE] = {"input", "mode", NAMES("auto", "release", "repeat", "sticky"), 0, 0, 0},
    [SETTING_PRESET] = {"input", "preset", PRESET_NAMES, 0, 0, PRESET_QWERTY},
    [SETTING_FPS] = {"display", "fps", (const char *const[]){NULL}, 1, 240, 60},
    [SETTING_COLOR] = {"display", "color", NAMES("auto", "truecolor", "256", "16", "8", "none"), 0,
                       0, 0},
    [SETTING_GLYPHS] = {"display", "glyphs", NAMES("auto", "unicode", "ascii"), 0, 0, 0},
    [SETTING_ZOOM] = {"display", "zoom", NAMES("auto", "2x1", "4x2", "8x4"), 0, 0, 0},
    [SETTING_SCROLL] = {"display", "scroll", NAMES("auto", "smooth", "jump"), 0, 0, 0},
    [SETTING_DETAIL] = {"display", "detail", NAMES("auto", "rich", "plain"), 0, 0, 0},
    [SETTING_THEME] = {"display", "theme", NAMES("default", "colorblind"), 0, 0, 0},
    [SETTING_DIFFICULTY] = {"game", "difficulty", DIFFICULTY_NAMES, 0, 0, DIFFICULTY_NORMAL},
    [SETTING_SPEED] = {"game", "speed", (const char *const[]){NULL}, 25, 200, 100},
    [SETTING_HINTS] = {"game", "hints", NAMES("off", "on"), 0, 0, SWITCH_ON},
    [SETTING_BELL] = {"game", "bell", NAMES("off", "on"), 0, 0, SWITCH_OFF},
    [SETTING_WATCHERS] = {"game", "watchers", NAMES("off", "on"), 0, 0, SWITCH_ON},
};

static const char *const SECTIONS[] = {"keys",       "keys.menu", "keys.debug", "keys.editor",
                                       "simulation", "input",     "display",    "glyphs",
                                       "colors",     "game",      NULL};

typedef struct Reader {
    Source *source;
    Settings *settings;
    bool given[SETTING_COUNT];
    size_t binding_offsets[ACTION_COUNT];
    size_t reported_section; // its offset plus one
    Buffer value;
} Reader;

Settings settings_default(void) {
    Settings settings = {.keymap = keymap_default(PRESET_QWERTY)};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings.values[i] = SPECS[i].default_value;
    return settings;
}

// The value without any quotes round it. It lasts until the next call.
static char *unquoted(Reader *reader, const IniEntry *entry) {
    IniQuoted quoted;
    buffer_truncate(&reader->value, 0);
    if (ini_find_quoted(entry->value, &quoted) && !*quoted.after)
        buffer_add(&reader->value, quoted.inside, quoted.size);
    else
        buffer_add_text(&reader->value, entry->value);
    return reader->value.data;
}

// The names that a section has, ending in NULL.
static void list_names(const char *section, const char *names[(int)ACTION_COUNT + LOOK_COUNT]) {
    int count = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (text_same_name(section, KEY_SECTION_NAMES[ACTIONS[action].section]))
            names[count++] = ACTIONS[action].name;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (text_same_name(section, SPECS[i].section))
            names[count++] = SPECS[i].name;
    for (int look = 0; look < LOOK_COUNT; look++)
        if (text_same_name(section, "glyphs") || text_same_name(section, "colors"))
            names[count++] = LOOK_NAMES[look];
    names[count] = NULL;
}

static bool names_an_action(const char *name) {
    bool any = false;
    for (Action action = 0; action < ACTION_COUNT; action++)
        any |= text_same_name(name, ACTIONS[action].name);
    return any;
}

// People name an action after what it does, as in "sword".
static Action action_described_by(const IniEntry *entry) {
    const size_t length = strlen(entry->name);
    for (Action action = 0; action < ACTION_COUNT && length > strlen("the"); action++)
        for (const char *word = ACTIONS[action].about;
             *word && text_same_name(entry->section, KEY_SECTION_NAMES[ACTIONS[action].section]);
             word++)
            if ((word == ACTIONS[action].about || word[-1] == ' ') &&
                strncasecmp(word, entry->name, length) == 0 && strchr(" ,:", word[length]))
                return action;
    return ACTION_NONE;
}

static void report_unknown(Reader *reader, const IniEntry *entry) {
    const char *names[(int)ACTION_COUNT + LOOK_COUNT];
    Buffer advice = {0};
    if (entry->section[0] && text_find_name(entry->section, SECTIONS) < 0) {
        text_add_suggestion(&advice, entry->section, SECTIONS);
        if (reader->reported_section != entry->section_offset + 1)
            source_report(reader->source, SEVERITY_WARNING, entry->section_offset,
                          "unknown section [%s]; %s", entry->section, advice.data);
        reader->reported_section = entry->section_offset + 1;
        buffer_free(&advice);
        return;
    }
    const Action meant = source_is_full(reader->source) ? ACTION_NONE : action_described_by(entry);
    if (meant != ACTION_NONE && !names_an_action(entry->name))
        buffer_format(&advice, "did you mean \"%s\"?", ACTIONS[meant].name);
    for (const char *const *section = SECTIONS;
         *section && !advice.size && !source_is_full(reader->source); section++) {
        list_names(*section, names);
        if (text_find_name(entry->name, names) >= 0)
            buffer_format(&advice, "it belongs under [%s]", *section);
    }
    list_names(entry->section, names);
    if (!advice.size && !source_is_full(reader->source))
        text_add_suggestion(&advice, entry->name, names);
    source_report(reader->source, SEVERITY_WARNING, entry->name_offset,
                  "unknown setting \"%s\"; %s", entry->name, buffer_text(&advice));
    buffer_free(&advice);
}

static void report_set_twice(Reader *reader, const IniEntry *entry) {
    source_report(reader->source, SEVERITY_ERROR, entry->name_offset,
                  "%s is set twice, to different values; keep one", entry->name);
}

// The word's index, the number, or -1. "256.0" is the word "256".
static int parse_value(Setting setting, const char *text) {
    int64_t number = 0;
    int64_t word_number = 0;
    const bool numeric = text_to_long(text, 0, INT32_MAX, &number);
    for (int i = 0; SPECS[setting].words[i]; i++)
        if (text_same_name(text, SPECS[setting].words[i]) ||
            (numeric && text_to_long(SPECS[setting].words[i], number, number, &word_number)))
            return i;
    return numeric && SPECS[setting].high && number >= SPECS[setting].low &&
                   number <= SPECS[setting].high
               ? (int)number
               : -1;
}

static void read_setting(Reader *reader, const IniEntry *entry, Setting setting) {
    const char *text = unquoted(reader, entry);
    const int value = parse_value(setting, text);
    if (value < 0) {
        Buffer right = {0};
        if (SPECS[setting].high)
            buffer_format(&right, "a whole number from %d to %d%s", SPECS[setting].low,
                          SPECS[setting].high, SPECS[setting].words[0] ? ", or " : "");
        text_add_names(&right, SPECS[setting].words);
        source_report(reader->source, SEVERITY_ERROR, entry->value_offset,
                      "%s cannot be \"%.60s\"; use %s", SPECS[setting].name, text, right.data);
        buffer_free(&right);
        return;
    }
    if (reader->given[setting] && reader->settings->values[setting] != value)
        report_set_twice(reader, entry);
    reader->given[setting] = true;
    reader->settings->values[setting] = value;
}

static void read_glyphs(Reader *reader, const IniEntry *entry, LookSetting *look) {
    const char *text = unquoted(reader, entry);
    uint32_t glyphs[MAX_GLYPHS_PER_LOOK + 1] = {0};
    bool fits = *text != '\0';
    for (int count = 0; *text && fits; count++) {
        const uint32_t code = utf8_next(&text);
        fits = count < MAX_GLYPHS_PER_LOOK && text_is_printable(code) && code != UTF8_INVALID;
        glyphs[count] = fits ? code : 0;
    }
    if (!fits)
        source_report(reader->source, SEVERITY_ERROR, entry->value_offset,
                      "%s takes 1 to %d printable characters", entry->name, MAX_GLYPHS_PER_LOOK);
    else if (look->glyphs[0] && memcmp(look->glyphs, glyphs, sizeof glyphs) != 0)
        report_set_twice(reader, entry);
    memcpy(look->glyphs, glyphs, sizeof glyphs);
}

static bool same_colors(const LookSetting *a, const LookSetting *b) {
    return a->has_fg == b->has_fg && a->has_bg == b->has_bg && a->fg == b->fg && a->bg == b->bg;
}

static void read_colors(Reader *reader, const IniEntry *entry, LookSetting *look) {
    const LookSetting before = *look;
    char *rest = NULL;
    const char *word = strtok_r(unquoted(reader, entry), " \t", &rest);
    look->has_fg = word && color_parse(word, &look->fg);
    word = look->has_fg ? strtok_r(NULL, " \t", &rest) : word;
    look->has_bg = word && text_same_name(word, "on");
    if (look->has_bg) {
        word = strtok_r(NULL, " \t", &rest);
        word = word && color_parse(word, &look->bg) ? strtok_r(NULL, " \t", &rest) : "";
    }
    if (word || (!look->has_fg && !look->has_bg))
        source_report(reader->source, SEVERITY_ERROR, entry->value_offset,
                      "%s takes colours such as yellow, #ffd75f or #ffffff on #005f87",
                      entry->name);
    else if ((before.has_fg || before.has_bg) && !same_colors(&before, look))
        report_set_twice(reader, entry);
}

static Setting setting_of(const IniEntry *entry) {
    Setting setting = 0;
    while (setting < SETTING_COUNT && !(text_same_name(entry->section, SPECS[setting].section) &&
                                        text_same_name(entry->name, SPECS[setting].name)))
        setting++;
    return setting;
}

static void read_preset(void *context, const IniEntry *entry) {
    if (setting_of(entry) == SETTING_PRESET)
        read_setting(context, entry, SETTING_PRESET);
}

// In a pass of its own, since the bindings change the preset's even if they stand above it.
static Preset find_preset(const Source *source) {
    Problems ignored = {0};
    Settings settings = {0};
    Source quiet = {.name = source->name, .text = source->text, .problems = &ignored};
    Reader reader = {.source = &quiet, .settings = &settings};
    ini_file_read(&quiet, read_preset, &reader);
    buffer_free(&reader.value);
    problems_free(&ignored);
    return (Preset)settings.values[SETTING_PRESET];
}

static void read_entry(void *context, const IniEntry *entry) {
    Reader *reader = context;
    const Action action = ini_keys_action(entry);
    const int look = text_find_name(entry->name, LOOK_NAMES);
    const Setting setting = setting_of(entry);
    if (action != ACTION_NONE)
        reader->binding_offsets[action] = entry->value_offset;

    if (action != ACTION_NONE)
        ini_keys_read(reader->source, entry, action, &reader->settings->keymap);
    else if (setting < SETTING_COUNT)
        read_setting(reader, entry, setting);
    else if (look >= 0 && text_same_name(entry->section, "glyphs"))
        read_glyphs(reader, entry, &reader->settings->looks[look]);
    else if (look >= 0 && text_same_name(entry->section, "colors"))
        read_colors(reader, entry, &reader->settings->looks[look]);
    else
        report_unknown(reader, entry);
}

static bool parse(Settings *settings, Source *source, bool checks_keys) {
    const int errors_before = source->problems->errors;
    *settings = settings_default();
    settings->keymap = keymap_default(find_preset(source));
    Reader reader = {.source = source, .settings = settings};
    ini_file_read(source, read_entry, &reader);
    buffer_free(&reader.value);
    if (checks_keys && source->problems->errors == errors_before)
        ini_keys_warn(source, &settings->keymap, reader.binding_offsets);
    return source->problems->errors == errors_before;
}

bool settings_parse(Settings *settings, Source *source) {
    return parse(settings, source, false);
}

static bool read_file(Settings *settings, const char *path, bool checks_keys, Problems *problems) {
    Buffer text = {0};
    Source source = {.name = path, .text = &text, .problems = problems};
    const bool read = file_read_text(path, MAX_INI_BYTES, &text, problems) &&
                      parse(settings, &source, checks_keys);
    buffer_free(&text);
    return read;
}

bool settings_read_file(Settings *settings, const char *path, Problems *problems) {
    return read_file(settings, path, false, problems);
}

bool settings_check_file(Settings *settings, const char *path, Problems *problems) {
    return read_file(settings, path, true, problems);
}

static void format_looks(const Settings *settings, Buffer *text) {
    buffer_add_text(text, "\n[glyphs]\n");
    for (int look = 0; look < LOOK_COUNT; look++) {
        const uint32_t *glyphs = settings->looks[look].glyphs;
        if (!glyphs[0])
            continue;
        Buffer value = {0};
        for (const uint32_t *glyph = glyphs; *glyph; glyph++)
            utf8_add(&value, *glyph);
        buffer_format(text, "%s = ", LOOK_NAMES[look]);
        ini_add_quoted(text, buffer_text(&value));
        buffer_add_byte(text, '\n');
        buffer_free(&value);
    }
    buffer_add_text(text, "\n[colors]\n");
    for (int look = 0; look < LOOK_COUNT; look++) {
        const LookSetting *setting = &settings->looks[look];
        if (!setting->has_fg && !setting->has_bg)
            continue;
        buffer_format(text, "%s =", LOOK_NAMES[look]);
        if (setting->has_fg)
            buffer_format(text, " #%06x", (unsigned)setting->fg);
        if (setting->has_bg)
            buffer_format(text, " on #%06x", (unsigned)setting->bg);
        buffer_add_byte(text, '\n');
    }
}

void setting_format_value(Setting setting, int value, Buffer *text) {
    if (SPECS[setting].high && value >= SPECS[setting].low)
        buffer_format(text, "%d", value);
    else
        buffer_add_text(text, SPECS[setting].words[value]);
}

void settings_format(const Settings *settings, Buffer *text) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!action || ACTIONS[action].section != ACTIONS[action - 1].section)
            buffer_format(text, "%s[%s]\n", action ? "\n" : "",
                          KEY_SECTION_NAMES[ACTIONS[action].section]);
        buffer_format(text, "%s = ", ACTIONS[action].name);
        binding_format(&settings->keymap.bindings[action], text);
        buffer_add_byte(text, '\n');
    }
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!i || strcmp(SPECS[i].section, SPECS[i - 1].section) != 0)
            buffer_format(text, "\n[%s]\n", SPECS[i].section);
        buffer_format(text, "%s = ", SPECS[i].name);
        setting_format_value((Setting)i, settings->values[i], text);
        buffer_add_byte(text, '\n');
    }
    format_looks(settings, text);
}

void settings_edit(Buffer *text, Setting setting, int value) {
    Buffer words = {0};
    setting_format_value(setting, value, &words);
    ini_edit_set(text, SPECS[setting].section, SPECS[setting].name, words.data);
    buffer_free(&words);
}
