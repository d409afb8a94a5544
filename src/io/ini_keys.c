#include "arpg/io/ini_keys.h"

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
                      "Semicolon or Ctrl+x",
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

typedef struct Rewrite {
    const Buffer *old;
    Action action;
    const Binding *binding;
    Buffer text;
    size_t copied;      // how much of the old text is in the new
    size_t section_end; // the end of the last line of the action's section, or 0
} Rewrite;

static void replace_value(void *context, const IniEntry *entry) {
    Rewrite *rewrite = context;
    if (text_same_name(entry->section, KEY_SECTION_NAMES[ACTIONS[rewrite->action].section]))
        rewrite->section_end = entry->line.end;
    if (ini_keys_action(entry) != rewrite->action)
        return;
    buffer_add(&rewrite->text, rewrite->old->data + rewrite->copied,
               entry->value_offset - rewrite->copied);
    binding_format(rewrite->binding, &rewrite->text);
    rewrite->copied = entry->value_offset + strlen(entry->value);
    if (rewrite->copied < entry->line.end &&
        !source_blank_size(rewrite->old->data + rewrite->copied))
        buffer_add_byte(&rewrite->text, ' ');
}

static void add_line(Rewrite *rewrite) {
    const char *old = rewrite->old->data;
    const char *line_end = strstr(old, "\r\n") ? "\r\n" : "\n";
    rewrite->copied = rewrite->section_end ? rewrite->section_end : rewrite->old->size;
    buffer_add(&rewrite->text, old, rewrite->copied);
    if (!rewrite->section_end)
        buffer_format(&rewrite->text, "%s[%s]", rewrite->copied ? line_end : "",
                      KEY_SECTION_NAMES[ACTIONS[rewrite->action].section]);
    buffer_format(&rewrite->text, "%s%s = ", line_end, ACTIONS[rewrite->action].name);
    binding_format(rewrite->binding, &rewrite->text);
    if (!rewrite->section_end)
        buffer_add_text(&rewrite->text, line_end);
}

void ini_keys_rewrite(Buffer *text, Action action, const Binding *binding) {
    buffer_reserve(text, 0);
    Problems ignored = {0};
    Source source = {.name = "", .text = text, .problems = &ignored};
    Rewrite rewrite = {.old = text, .action = action, .binding = binding};
    ini_file_read(&source, replace_value, &rewrite);
    if (!rewrite.copied)
        add_line(&rewrite);
    buffer_add(&rewrite.text, text->data + rewrite.copied, text->size - rewrite.copied);
    problems_free(&ignored);
    buffer_free(text);
    *text = rewrite.text;
}
