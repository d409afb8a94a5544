#include "app/app.h"

static void add_losses(Buffer *text, const Keymap *before, const Keymap *after, Action changed) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const int left = keymap_usable(after, action).count;
        if (action == changed || left >= keymap_usable(before, action).count)
            continue;
        if (!left)
            buffer_format(text, "\"%s\" now has no key. ", ACTIONS[action].about);
        else if (changed != ACTION_NONE)
            buffer_format(text, "Took that key from \"%s\". ", ACTIONS[action].about);
    }
}

static void add_mistaken_keys(Buffer *text, const Binding *binding) {
    for (int i = 0; i < binding->count; i++)
        if (key_mistaken_for(binding->keys[i]) != binding->keys[i]) {
            buffer_add_text(text, "Most terminals cannot send ");
            key_add_name(text, binding->keys[i]);
            buffer_add_text(text, ". ");
        }
}

static void report(App *app, const Keymap *before, Action changed, Problems *problems) {
    const Keymap *after = &app->config.settings.keymap;
    Buffer text = {0};
    add_losses(&text, before, after, changed);
    if (changed != ACTION_NONE)
        add_mistaken_keys(&text, &after->bindings[changed]);
    if (problems->errors)
        app_notice_first_problem(app, problems);
    else
        app_notice(app, "%sWrote %s.", buffer_text(&text),
                   app->options->kiosk ? "your keys" : buffer_text(&app->config.own_path));
    buffer_free(&text);
    problems_free(problems);
    appearance_update(app);
}

void rebind(App *app, Action action, Binding binding) {
    const Keymap before = app->config.settings.keymap;
    Problems problems = {0};
    config_rebind(&app->config, action, binding, &problems);
    report(app, &before, action, &problems);
}

void rebind_to_preset(App *app, Preset preset, bool keeps_own_keys) {
    const Keymap before = keymap_default(preset);
    Problems problems = {0};
    config_choose_preset(&app->config, preset, keeps_own_keys, &problems);
    report(app, &before, ACTION_NONE, &problems);
}
