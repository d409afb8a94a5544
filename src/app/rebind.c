#include "arpg/app/rebind.h"

#include "arpg/app/appearance.h"

void rebind(App *app, Action action, Binding binding, Action loser) {
    Problems problems = {0};
    const char *where = app->options->kiosk ? "your keys" : buffer_text(&app->config.own_path);
    if (config_rebind(&app->config, action, binding, &problems)) {
        if (loser != ACTION_NONE && loser != action)
            app_notice(app, "Took that key from \"%s\"%s, and wrote %s.", ACTIONS[loser].about,
                       app->config.settings.keymap.bindings[loser].count ? ""
                                                                         : ", which now has none",
                       where);
        else
            app_notice(app, "Wrote %s.", where);
    }
    if (problems.errors)
        app_notice_first_problem(app, &problems);
    problems_free(&problems);
    appearance_update(app);
}
