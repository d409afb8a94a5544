#include "arpg/io/keymap.h"

#include <string.h>

const char *const KEY_SECTION_NAMES[KEY_SECTION_COUNT + 1] = {"keys", "keys.menu", "keys.debug",
                                                              NULL};

#define ACTION_INFO(id, section, name, keys, about) {KEYS_##section, name, keys, about},
const ActionInfo ACTIONS[ACTION_COUNT] = {EACH_ACTION(ACTION_INFO)};

Binding binding_default(Action action) {
    Binding binding = {0};
    for (const char *rest = ACTIONS[action].default_keys; *rest; rest += strspn(rest, " ")) {
        char name[16] = "";
        const size_t length = strcspn(rest, " ");
        memcpy(name, rest, length);
        binding_add(&binding, key_parse(name));
        rest += length;
    }
    return binding;
}

bool binding_has(const Binding *binding, Key key) {
    for (int i = 0; i < binding->count; i++)
        if (binding->keys[i] == key)
            return true;
    return false;
}

bool binding_equal(const Binding *a, const Binding *b) {
    return a->count == b->count && memcmp(a->keys, b->keys, (size_t)a->count * sizeof(Key)) == 0;
}

bool binding_add(Binding *binding, Key key) {
    if (!binding_has(binding, key) && binding->count < MAX_KEYS_PER_ACTION)
        binding->keys[binding->count++] = key;
    return binding_has(binding, key);
}

void binding_format(const Binding *binding, Buffer *text) {
    for (int i = 0; i < binding->count; i++) {
        buffer_add_text(text, i ? ", " : "");
        key_add_name(text, binding->keys[i]);
    }
    buffer_add_text(text, binding->count ? "" : "none");
}

Keymap keymap_default(void) {
    Keymap keymap = {0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        keymap.bindings[action] = binding_default(action);
    return keymap;
}

Action keymap_find(const Keymap *keymap, KeySection section, Key key) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (ACTIONS[action].section == section && binding_has(&keymap->bindings[action], key))
            return action;
    return ACTION_NONE;
}

void keymap_bind(Keymap *keymap, Action action, Binding binding) {
    const KeySection section = ACTIONS[action].section;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        const bool would_hide =
            section == KEYS_GAME && ACTIONS[other].section == KEYS_DEBUG && !keymap->chosen[other];
        if (ACTIONS[other].section != section && !would_hide)
            continue;
        Binding kept = {0};
        for (int i = 0; i < keymap->bindings[other].count; i++)
            if (!binding_has(&binding, keymap->bindings[other].keys[i]))
                binding_add(&kept, keymap->bindings[other].keys[i]);
        keymap->bindings[other] = kept;
    }
    keymap->bindings[action] = binding;
    keymap->chosen[action] = true;
}
