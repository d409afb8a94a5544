// A first visit to a host.
#include "arpg/host/name.h"
#include "app/questions.h"
#include "app/screens.h"

static bool name_given(void *context, const char *text) {
    App *app = context;
    PlayerName name;
    Problems problems = {0};
    const char *trouble = name_parse(text, &name);
    if (!trouble && !players_register(app->login.folder, buffer_text(&app->config.save_folder),
                                      &name, &problems))
        trouble = problems_first_cause(&problems);
    if (trouble)
        app_notice(app, "Sorry: %s.", trouble);
    else
        login_take_name(&app->login, &name);
    problems_free(&problems);
    return !trouble;
}

void name_screen_keep_asking(App *app, bool *has_asked) {
    if (*app->login.name.text || text_screen_is_open(app))
        return;
    if (*has_asked)
        app->done = true;
    else
        text_screen_push(
            app, "Welcome",
            "What is your name? The others here will see it on the boards, and may watch you "
            "play.\n\n"
            "If you have played here before, this is another of your SSH keys: press Escape. To "
            "make both keys you, log in with the old one, and choose Link another key in Options.",
            "", name_given, app);
    *has_asked = true;
}
