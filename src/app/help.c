// The help screen, made from the bindings in force.
#include "arpg/app/app.h"
#include "arpg/base/text.h"

InputMode input_mode_for(int setting, const TerminalFacts *facts) {
    if (setting != SETTING_AUTO)
        return (InputMode)setting;
    return facts->releases ? INPUT_RELEASE : INPUT_REPEAT;
}

const char *input_mode_text(InputMode mode) {
    switch (mode) {
    case INPUT_RELEASE:
        return "Input mode: release. This terminal says when a key is let go, so hold keys as in "
               "any game.";
    case INPUT_STICKY:
        return "Input mode: sticky. He keeps going until another direction or the stop key.";
    default:
        return "Input mode: repeat. This terminal does not say when a key is let go, so tap to "
               "step, and add Shift to run until a wall or the next key.";
    }
}

static void add_section(App *app, KeySection section) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Binding *binding = &app->config.settings.keymap.bindings[action];
        if (ACTIONS[action].section != section)
            continue;
        Buffer keys = {0};
        for (int i = 0; i < binding->count; i++) {
            buffer_add_text(&keys, i ? " " : "");
            key_add_label(&keys, binding->keys[i]);
        }
        popup_add(&app->popup, LOOK_ACCENT, binding->count ? keys.data : "(no key)",
                  ACTIONS[action].about);
        buffer_free(&keys);
    }
}

void help_build(App *app) {
    Popup *popup = &app->popup;
    popup->two_columns = true;
    if (app->view.pane_open || app->session.is_replay) {
        buffer_add_text(&popup->text,
                        "The pane's keys. A click chooses a body, and the wheel zooms. The game's "
                        "keys work too: close the pane with {debug} to list them.");
        add_section(app, KEYS_DEBUG);
        return;
    }
    buffer_format(&popup->text, "%s (Run \"arpg keys\" to see why.)\n\n",
                  input_mode_text(app->held_keys.mode));
    buffer_add_text(&popup->text,
                    "You are the @, and the arrow beside it is the way you face. By an enemy, ");
    const Look states[] = {LOOK_PATROL, LOOK_CHASING, LOOK_SLEEP, LOOK_THREAT};
    const char *const meanings[] = {" is patrolling, ", " chasing and ", " asleep. Ground marked ",
                                    " is about to be struck: step off it."};
    for (int i = 0; i < COUNT_OF(states); i++) {
        utf8_add(&popup->text, app->theme.inks[states[i]].glyphs[0]);
        buffer_add_text(&popup->text, meanings[i]);
    }
    add_section(app, KEYS_GAME);
}
