#include "arpg/keys/press.h"

#include "arpg/base/memory.h"

static Action find(const Keymap *keymap, KeySection section, Key key, Key latin) {
    const Action action = keymap_find(keymap, section, key);
    // The pane comes before the game, but a key's place does not come before its character.
    if (action != ACTION_NONE ||
        (section == KEYS_DEBUG && keymap_find(keymap, KEYS_GAME, key) != ACTION_NONE))
        return action;
    return keymap_find(keymap, section, latin);
}

static Action direction_of(const Keymap *keymap, Key key) {
    const Action action = keymap_find(keymap, KEYS_GAME, key);
    return action_is_direction(action) ? action : ACTION_NONE;
}

// `exact` is its action in play, with neither Shift nor Alt taken off.
static Action running_action(const Keymap *keymap, const KeyEvent *event, Action exact) {
    if (exact != ACTION_NONE) {
        // On the keypad Shift types no other character, and elsewhere the player's own key wins.
        const bool runs =
            event->unshifted && ((event->unshifted == event->key && action_is_direction(exact)) ||
                                 keymap_runs_first(keymap, event->unshifted, exact, event->key));
        return runs ? direction_of(keymap, event->unshifted) : ACTION_NONE;
    }
    const Key plain[] = {
        event->unshifted ? event->unshifted : preset_unshifted(keymap->preset, event->key),
        key_unshifted(event->latin), event->key & ~(Key)KEY_MOD_ALT,
        event->latin & ~(Key)KEY_MOD_ALT, key_unshifted(event->key & ~(Key)KEY_MOD_ALT)};
    for (int i = 0; i < COUNT_OF(plain); i++)
        if (keymap_find(keymap, KEYS_GAME, plain[i]) != ACTION_NONE)
            return direction_of(keymap, plain[i]);
    return ACTION_NONE;
}

// Shift or Alt may still be down for running, and must not take a weapon's key away.
static Action action_under_modifier(const Keymap *keymap, const KeyEvent *event) {
    const Key no_alt = event->key & ~(Key)KEY_MOD_ALT;
    const Key plain[] = {no_alt, event->unshifted & ~(Key)KEY_MOD_ALT,
                         preset_unshifted(keymap->preset, no_alt),
                         event->latin & ~(Key)KEY_MOD_ALT};
    for (int i = 0; i < COUNT_OF(plain); i++) {
        const Action action = keymap_find(keymap, KEYS_GAME, plain[i]);
        if (action_button(action) != BUTTON_COUNT || action == ACTION_GO || action == ACTION_STOP)
            return action;
    }
    return ACTION_NONE;
}

KeyPress key_press(const Keymap *keymap, KeyEvent event, bool has_pane_keys) {
    KeyPress press = {.raw = event};
    for (KeySection section = 0; section < KEY_SECTION_COUNT; section++) {
        press.in[section] = find(keymap, section, event.key, event.latin);
        press.is_bound |= press.in[section] != ACTION_NONE;
    }
    const Action exact = has_pane_keys && press.in[KEYS_DEBUG] != ACTION_NONE ? press.in[KEYS_DEBUG]
                                                                              : press.in[KEYS_GAME];
    press.run = running_action(keymap, &event, exact);
    for (KeySection section = 0; section < KEY_SECTION_COUNT; section++)
        if (press.in[section] == ACTION_NONE && exact == ACTION_NONE)
            press.in[section] =
                find(keymap, section, key_unshifted(event.key), key_unshifted(event.latin));
    if (press.in[KEYS_GAME] == ACTION_NONE && exact == ACTION_NONE && press.run == ACTION_NONE)
        press.in[KEYS_GAME] = action_under_modifier(keymap, &event);
    return press;
}
