// Says what a try at today's dungeon would count for, before it is used up.
#include "arpg/host/daily.h"
#include "arpg/app/play/games.h"
#include "arpg/app/questions.h"
#include "arpg/app/screens.h"
#include "arpg/io/builtin.h"

static void start_or_not(void *context, int row) {
    Play *play = context;
    Problems problems = {0};
    if (row != 0)
        return;
    app_clear_notice(play->app);
    games_start_daily(play, &problems);
    play_screen_show(play, &problems);
}

static void go_on_or_start(void *context, int row) {
    if (row == 0)
        play_screen_resume(context, NULL, BUILTIN_DAILY);
    else
        start_or_not(context, row - 1);
}

void daily_screen_push(Play *play) {
    static const char *const STANDINGS[] = {
        [TRY_UNUSED] = "Your first try is ranked, and later ones are practice.",
        [TRY_UNDER_WAY] = "Your ranked try is under way. Starting again gives it up.",
        [TRY_OVER] = "You have had your ranked try. Any other is practice."};
    const Login *login = &play->app->login;
    const Day day = daily_today();
    const DailyTry own = daily_try_of(login->folder, &login->name, day);
    const bool is_saved = games_is_saved(play->app, BUILTIN_DAILY);
    Popup *popup =
        choice_screen_push(play->app, "Daily", is_saved ? go_on_or_start : start_or_not, play);
    buffer_format(&popup->text, "One dungeon for everyone here on %s, UTC. %s", day.text,
                  STANDINGS[own]);
    if (own != TRY_OVER && app_setting(play->app, SETTING_SPEED) < 100)
        buffer_add_text(
            &popup->text,
            " Your game speed is under 100%, which would make it practice: see Options.");
    if (is_saved)
        popup_add(popup, LOOK_TEXT,
                  own == TRY_UNUSED ? "Go on with an earlier day's" : "Go on with it", "");
    popup_add(popup, LOOK_TEXT,
              own == TRY_UNUSED ? "Start the ranked try" : "Start again, as practice", "");
    popup_add(popup, LOOK_TEXT, "Back", "");
}
