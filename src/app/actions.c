#include "arpg/app/actions.h"

#include "arpg/base/text.h"

static const Keymap *keymap_of(const App *app) {
    return &app->config.settings.keymap;
}

static Action find(const Keymap *keymap, KeySection section, Key key, Key latin) {
    const Action action = keymap_find(keymap, section, key);
    // The pane comes before the game, but a key's place does not come before its character.
    if (action != ACTION_NONE ||
        (section == KEYS_DEBUG && keymap_find(keymap, KEYS_GAME, key) != ACTION_NONE))
        return action;
    return keymap_find(keymap, section, latin);
}

// In play, with neither Shift nor Alt taken off.
static Action exact_action(const App *app, const KeyEvent *event) {
    const Action action = seat_has_pane_keys(&app->seat)
                              ? find(keymap_of(app), KEYS_DEBUG, event->key, event->latin)
                              : ACTION_NONE;
    return action != ACTION_NONE ? action
                                 : find(keymap_of(app), KEYS_GAME, event->key, event->latin);
}

Action app_action(const App *app, KeySection section, const KeyEvent *event) {
    const Action action = find(keymap_of(app), section, event->key, event->latin);
    if (action != ACTION_NONE || exact_action(app, event) != ACTION_NONE)
        return action;
    return find(keymap_of(app), section, key_unshifted(event->key), key_unshifted(event->latin));
}

static Action direction_of(const Keymap *keymap, Key key) {
    const Action action = keymap_find(keymap, KEYS_GAME, key);
    return action_is_direction(action) ? action : ACTION_NONE;
}

Action app_running_action(const App *app, const KeyEvent *event) {
    const Keymap *keymap = keymap_of(app);
    const Action exact = exact_action(app, event);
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

bool app_binds(const App *app, const KeyEvent *event) {
    for (KeySection section = 0; section < KEY_SECTION_COUNT; section++)
        if (find(keymap_of(app), section, event->key, event->latin) != ACTION_NONE)
            return true;
    return false;
}

void app_note_letter(App *app, KeySection section, const KeyEvent *event) {
    const bool means_nothing = event->key < KEY_NAMED_UP && text_is_letter(event->key) &&
                               app_action(app, section, event) == ACTION_NONE &&
                               app_action(app, KEYS_GAME, event) == ACTION_NONE;
    const bool of_the_pane = app_action(app, KEYS_DEBUG, event) != ACTION_NONE;
    if (!means_nothing || (of_the_pane && seat_has_pane_keys(&app->seat))) {
        if (app->notice.is_about_a_key)
            app_clear_notice(app);
        return;
    }
    Buffer letter = {0};
    key_add_label(&letter, event->key);
    if (event->key >= 0x80)
        app_notice(app, "The key %s does nothing. Is the keyboard on another layout?", letter.data);
    else if (of_the_pane)
        app_notice(app, "The key %s does nothing until {debug} opens the debug pane.", letter.data);
    else
        app_notice(app, "The key %s does nothing. {help} lists the keys.", letter.data);
    app->notice.is_about_a_key = true;
    buffer_free(&letter);
}
