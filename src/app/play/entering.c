#include "arpg/app/play/entering.h"

#include "arpg/host/daily.h"

enum { TICKS_A_TURN = 500 };
static const double KIOSK_REST_SECONDS = 0.08; // so that some of his share is left for the menus

static const char *why_unranked(const Recording *recording) {
    static const char *const WHY[PRACTICE_COUNT] = {[PRACTICE_REWOUND] = "was rewound",
                                                    [PRACTICE_SLOWED] = "was slowed",
                                                    [PRACTICE_CHANGED] = "was changed in the pane",
                                                    [PRACTICE_RULES] = "had other rules",
                                                    [PRACTICE_KNOWN] = "was not the first try"};
    return recording->save.size && !recording->practice ? "has no whole recording"
                                                        : WHY[recording->practice];
}

bool entering_submit(Play *play, Buffer *news, Problems *problems) {
    Session *session = &play->session;
    Recording *recording = &session->recording;
    const Login *login = &play->app->login;
    if (!session_is_ranked(session) || play->is_test)
        return true;
    if (why_unranked(recording)) {
        buffer_format(news, "\nThis was practice, since it %s.", why_unranked(recording));
        return !*recording->daily.text ||
               daily_end_try(login->folder, &login->name, recording->daily, problems);
    }
    if (!*login->folder)
        return true;
    Entry entry = {.name = login->name, .result = result_of(play_world(play), recording->daily)};
    recording_keep_level(recording, &session->run->text);
    if (scores_enter(login->folder, &entry, recording, problems)) {
        buffer_format(news, "\n%s is number %d on the %s board.", entry.name.text, entry.rank,
                      BOARD_NAMES[entry.result.board]);
        play->has_audited = false;
        return true;
    }
    // A try that he gave up for another can never be entered.
    return *recording->daily.text &&
           daily_try_of(login->folder, &login->name, recording->daily) == TRY_OVER;
}

double entering_work(Play *play, double now) {
    App *app = play->app;
    if (play->has_audited || screens_tick_seconds(app) > 0 || !*app->login.name.text)
        return HUGE_VAL;
    if (now < play->next_audit_at)
        return play->next_audit_at;
    Problems problems = {0};
    play->has_audited =
        !audit_work(&play->audit, app->login.folder, &app->login.name, TICKS_A_TURN, &problems);
    app_notice_problems(app, &problems);
    play->next_audit_at = now + (app->options->kiosk ? KIOSK_REST_SECONDS : 0);
    return play->has_audited ? HUGE_VAL : play->next_audit_at;
}
