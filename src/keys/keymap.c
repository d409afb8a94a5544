#include "arpg/keys/keymap.h"
#include "arpg/base/number.h"

#include <string.h>

const char *const KEY_SECTION_NAMES[KEY_SECTION_COUNT + 1] = {"keys", "keys.menu", "keys.debug",
                                                              "keys.editor", NULL};

// The editor has many of the game's names, so its labels are {editor.undo} and the like.
#define LABEL_GAME ""
#define LABEL_MENU ""
#define LABEL_DEBUG ""
#define LABEL_EDITOR "editor."
#define ACTION_INFO(id, section, name, keys, about)                                                \
    {KEYS_##section, name, about, LABEL_##section name},
const ActionInfo ACTIONS[ACTION_COUNT] = {EACH_ACTION(ACTION_INFO)};

#define BUTTON_CASE(with, id, name, bit, keys, about)                                              \
    case ACTION_##id: return BUTTON_##id;
Button action_button(Action action) {
    switch (action) {
        EACH_BUTTON(BUTTON_CASE, )
    default: return BUTTON_COUNT;
    }
}

Binding binding_default(Preset preset, Action action) {
    Binding binding = {0};
    for (const char *rest = preset_keys(preset, action); *rest; rest += strspn(rest, " ")) {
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

Keymap keymap_default(Preset preset) {
    Keymap keymap = {.preset = preset};
    for (Action action = 0; action < ACTION_COUNT; action++)
        keymap.bindings[action] = binding_default(preset, action);
    return keymap;
}

bool keymap_is_own_key(const Keymap *keymap, Action action, Key key) {
    if (!keymap->chosen[action] || !binding_has(&keymap->bindings[action], key))
        return false;
    const Binding defaults = binding_default(keymap->preset, action);
    // One of the preset's becomes the player's own when no other is kept.
    return !binding_has(&defaults, key) ||
           keymap->bindings[action].count < int_min(2, defaults.count);
}

bool keymap_runs_first(const Keymap *keymap, Key unshifted, Action action, Key key) {
    // What `arpg config` printed must mean the same, so naming a pane's default key changes
    // nothing.
    const bool keeps_it = ACTIONS[action].section == KEYS_DEBUG
                              ? keymap_is_own_key(keymap, action, key)
                              : keymap->chosen[action];
    for (Action way = 0; action_is_direction(way) && !keeps_it; way++)
        if (keymap_is_own_key(keymap, way, unshifted))
            return true;
    return false;
}

static bool is_usable(const Keymap *keymap, Action action, Key key) {
    return ACTIONS[action].section != KEYS_DEBUG ||
           !keymap_runs_first(keymap, preset_unshifted(keymap->preset, key), action, key);
}

Binding keymap_usable(const Keymap *keymap, Action action) {
    const Binding *binding = &keymap->bindings[action];
    Binding usable = {0};
    for (int i = 0; i < binding->count; i++)
        if (is_usable(keymap, action, binding->keys[i]))
            binding_add(&usable, binding->keys[i]);
    return usable;
}

bool keymap_has_lost_keys(const Keymap *keymap, Action action) {
    const bool meant = keymap->chosen[action] && !keymap->bindings[action].count;
    return !meant && !keymap_usable(keymap, action).count;
}

bool keymap_uses_mouse(const Keymap *keymap) {
    for (Action action = 0; ACTIONS[action].section == KEYS_GAME; action++)
        for (int i = 0; i < keymap->bindings[action].count; i++)
            if (key_is_mouse_button(keymap->bindings[action].keys[i]))
                return true;
    return false;
}

Action keymap_find(const Keymap *keymap, KeySection section, Key key) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (ACTIONS[action].section == section && binding_has(&keymap->bindings[action], key) &&
            is_usable(keymap, action, key))
            return action;
    return ACTION_NONE;
}

// Whether `action`, which has just been bound, takes this key from `other`.
static bool takes(const Keymap *keymap, Action action, Action other, Key key) {
    const KeySection section = ACTIONS[action].section;
    const bool same_section = ACTIONS[other].section == section;
    const bool game_over_default = section == KEYS_GAME && !keymap->chosen[other];
    if (binding_has(&keymap->bindings[action], key))
        return same_section || (game_over_default && ACTIONS[other].section == KEYS_DEBUG);
    const Key unshifted =
        action_is_direction(action) ? preset_unshifted(keymap->preset, key) : key_unshifted(key);
    return same_section && game_over_default && keymap_is_own_key(keymap, action, unshifted);
}

void keymap_bind(Keymap *keymap, Action action, Binding binding) {
    keymap->bindings[action] = binding;
    keymap->chosen[action] = true;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        const Binding *old = &keymap->bindings[other];
        Binding kept = {0};
        for (int i = 0; i < old->count; i++)
            if (other == action || !takes(keymap, action, other, old->keys[i]))
                binding_add(&kept, old->keys[i]);
        keymap->bindings[other] = kept;
    }
}
