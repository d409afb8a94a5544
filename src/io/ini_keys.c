#include "io/ini_keys.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <string.h>

enum { MAX_KEY_NAME_BYTES = 40 };

Action ini_keys_action(const IniEntry *entry) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (text_same_name(entry->name, ACTIONS[action].name) &&
            text_same_name(entry->section, KEY_SECTION_NAMES[ACTIONS[action].section]))
            return action;
    return ACTION_NONE;
}

typedef struct KeyList {
    Source *source;
    const Keymap *keymap;
    Action action;
    Binding binding;
    int words;
} KeyList;

static void report_unknown_key(KeyList *list, size_t at, const char *word) {
    const char *nearest = source_is_full(list->source) ? NULL : key_suggest(word);
    if (nearest)
        source_report(list->source, SEVERITY_ERROR, at, "unknown key \"%s\"; did you mean \"%s\"?",
                      word, nearest);
    else
        source_report(list->source, SEVERITY_ERROR, at,
                      "unknown key \"%s\"; use one character, or a name such as Up, Space, F5, "
                      "Semicolon, MouseLeft or Ctrl+x",
                      word);
}

static void add_key(KeyList *list, const char *text, size_t size, size_t offset) {
    char word[MAX_KEY_NAME_BYTES + 1] = "";
    memcpy(word, text, size < MAX_KEY_NAME_BYTES ? size : MAX_KEY_NAME_BYTES);
    list->words++;
    if (text_same_name(word, "none"))
        return;
    const Key key = key_parse(word);
    const Action holder = keymap_find(list->keymap, ACTIONS[list->action].section, key);
    if (!key)
        report_unknown_key(list, offset, word);
    else if (key_is_reserved(key))
        source_report(list->source, SEVERITY_ERROR, offset,
                      "%s keeps its usual meaning, and cannot be bound; choose another key", word);
    else if (key_is_mouse_button(key) && ACTIONS[list->action].section != KEYS_GAME)
        source_report(list->source, SEVERITY_ERROR, offset,
                      "a button of the mouse can be bound only under [keys]");
    else if (holder != ACTION_NONE && holder != list->action && list->keymap->chosen[holder])
        source_report(list->source, SEVERITY_ERROR, offset,
                      "the key \"%s\" is bound twice, to %s and to %s; take it from one", word,
                      ACTIONS[holder].name, ACTIONS[list->action].name);
    else if (!binding_add(&list->binding, key))
        source_report(list->source, SEVERITY_ERROR, offset,
                      "too many keys for one action: the limit is %d", MAX_KEYS_PER_ACTION);
}

// Blanks and commas part the keys, in quotes too. `offset` is where `text` is in the source.
static void add_keys(KeyList *list, const char *text, size_t offset) {
    if (strlen(text) == 1) { // alone, even a comma or a space is a key
        add_key(list, text, 1, offset);
        return;
    }
    for (const char *at = text; *at;) {
        IniQuoted quoted;
        if (ini_find_quoted(at, &quoted)) {
            Buffer inside = {0};
            buffer_add(&inside, quoted.inside, quoted.size);
            add_keys(list, inside.data, offset + (size_t)(quoted.inside - text));
            buffer_free(&inside);
            at = quoted.after;
        } else if (*at == ',' || source_blank_size(at)) {
            at += *at == ',' ? 1 : source_blank_size(at);
        } else {
            const char *word = at;
            while (*at && *at != ',' && !source_blank_size(at))
                at++;
            add_key(list, word, (size_t)(at - word), offset + (size_t)(word - text));
        }
    }
}

void ini_keys_read(Source *source, const IniEntry *entry, Action action, Keymap *keymap) {
    KeyList list = {.source = source, .keymap = keymap, .action = action};
    add_keys(&list, entry->value, entry->value_offset);
    if (!list.words)
        source_report(source, SEVERITY_ERROR, entry->value_offset,
                      "%s has no key; name one, or write none", entry->name);
    else if (keymap->chosen[action] && !binding_equal(&keymap->bindings[action], &list.binding))
        source_report(source, SEVERITY_ERROR, entry->name_offset,
                      "%s is set twice; list all its keys on one line", entry->name);
    keymap_bind(keymap, action, list.binding);
}

// The player's action that has taken this key, plain or with Shift.
static Action taker_of(const Keymap *keymap, Action loser, Key key) {
    const Action holders[] = {
        keymap_find(keymap, ACTIONS[loser].section, key), keymap_find(keymap, KEYS_GAME, key),
        keymap_find(keymap, KEYS_GAME, preset_unshifted(keymap->preset, key))};
    for (int i = 0; i < COUNT_OF(holders); i++)
        if (holders[i] != ACTION_NONE && keymap->chosen[holders[i]])
            return holders[i];
    return loser;
}

static bool has_chosen_any(const Keymap *keymap, KeySection section) {
    bool any = false;
    for (Action action = 0; action < ACTION_COUNT; action++)
        any |= keymap->chosen[action] && ACTIONS[action].section == section;
    return any;
}

static void warn_if_keyless(Source *source, const Keymap *keymap, Action action,
                            const size_t *offsets) {
    // Most players never open the pane, which tells of its own lost keys when it is opened.
    if (!keymap_has_lost_keys(keymap, action) ||
        (ACTIONS[action].section == KEYS_DEBUG && !has_chosen_any(keymap, KEYS_DEBUG)))
        return;
    const Key key = binding_default(keymap->preset, action).keys[0];
    const Action taker = taker_of(keymap, action, key);
    Buffer name = {0};
    key_add_name(&name, key);
    source_report(source, SEVERITY_WARNING, offsets[taker],
                  "%s has no key, since %s takes %s; give it another, or none, under [%s]",
                  ACTIONS[action].name, ACTIONS[taker].name, name.data,
                  KEY_SECTION_NAMES[ACTIONS[action].section]);
    buffer_free(&name);
}

static void warn_if_it_stops_running(Source *source, const Keymap *keymap, Action action,
                                     size_t offset) {
    const Binding usable = keymap_usable(keymap, action);
    const Binding defaults = binding_default(keymap->preset, action);
    for (int i = 0; i < usable.count; i++) {
        const Key unshifted = preset_unshifted(keymap->preset, usable.keys[i]);
        const Action way = keymap_find(keymap, KEYS_GAME, unshifted);
        if (!action_is_direction(way))
            continue;
        // The digits walk for the keypad's sake, where Shift types no other character.
        const bool is_a_way_to_run =
            keymap_is_own_key(keymap, way, unshifted) ||
            (key_unshifted(usable.keys[i]) && !binding_has(&defaults, usable.keys[i]));
        if (!is_a_way_to_run)
            continue;
        Buffer name = {0};
        key_add_name(&name, usable.keys[i]);
        source_report(source, SEVERITY_WARNING, offset,
                      "%s is already the key for running %s; choose another, or lose that",
                      name.data, ACTIONS[way].name);
        buffer_free(&name);
    }
}

static void warn_if_hidden(Source *source, const Keymap *keymap, Action action,
                           const size_t *offsets) {
    const Binding *binding = &keymap->bindings[action];
    Action hider = ACTION_NONE;
    for (int i = 0; i < binding->count; i++) {
        hider = keymap_find(keymap, KEYS_DEBUG, binding->keys[i]);
        if (hider == ACTION_NONE)
            return;
    }
    if (hider != ACTION_NONE)
        source_report(
            source, SEVERITY_WARNING, offsets[hider],
            "%s has no key while the pane is open, since %s takes it; give one of them another",
            ACTIONS[action].name, ACTIONS[hider].name);
}

static void warn_if_mistaken(Source *source, Key key, size_t offset) {
    if (key_mistaken_for(key) == key)
        return;
    Buffer names = {0};
    key_add_name(&names, key);
    buffer_add_text(&names, " from ");
    key_add_name(&names, key_mistaken_for(key));
    source_report(source, SEVERITY_WARNING, offset,
                  "most terminals cannot tell %s; choose another key", names.data);
    buffer_free(&names);
}

void ini_keys_warn(Source *source, const Keymap *keymap, const size_t offsets[ACTION_COUNT]) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        warn_if_keyless(source, keymap, action, offsets);
        if (ACTIONS[action].section == KEYS_GAME)
            warn_if_hidden(source, keymap, action, offsets);
        for (int i = 0; i < keymap->bindings[action].count; i++)
            warn_if_mistaken(source, keymap->bindings[action].keys[i], offsets[action]);
        if (keymap->chosen[action] && ACTIONS[action].section != KEYS_MENU &&
            ACTIONS[action].section != KEYS_EDITOR && !action_is_direction(action))
            warn_if_it_stops_running(source, keymap, action, offsets[action]);
    }
}
