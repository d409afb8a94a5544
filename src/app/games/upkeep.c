#include "app/games/upkeep.h"

#include "app/site/still.h"
#include "arpg/host/waiting.h"
#include "arpg/match/ticking.h"

enum { TICKS_A_TURN = 500 };
static const double KIOSK_REST_SECONDS = 0.08; // so that some of the share is left for the menus
static const double RETRY_SECONDS = 3;

void upkeep_prepare(App *app) {
    const Login *login = &app->login;
    const Scores scores = login_scores(login);
    Problems ignored = {0}; // the Scores screen tells of them
    const bool is_needed = login->is_shared || scores_are_in_use(scores, login->save_folder);
    app->upkeep.is_prepared =
        (!is_needed || scores_prepare(scores, &login->name, login->save_folder, &ignored)) &&
        waiting_enter_all(scores, &ignored);
    problems_free(&ignored);
}

double upkeep_work(App *app, double now) {
    Upkeep *upkeep = &app->upkeep;
    const bool only_looks = app->options->verb != VERB_PLAY && app->match.is_replay;
    // A party runs on behind a menu, and its copy must keep up.
    const bool is_in_party = app->client.state && !app->client.has_result;
    if ((upkeep->is_prepared && upkeep->has_audited) || match_is_running(&app->match) ||
        only_looks || is_in_party || !*app->login.name.text)
        return HUGE_VAL;
    if (now < upkeep->next_at)
        return upkeep->next_at;
    Problems problems = {0};
    upkeep->audit.paint = still_paint;
    if (!upkeep->is_prepared)
        upkeep_prepare(app);
    if (upkeep->is_prepared)
        upkeep->has_audited = !audit_work(&upkeep->audit, login_scores(&app->login),
                                          &app->login.name, TICKS_A_TURN, &problems);
    upkeep->next_at = now + (app->options->kiosk ? KIOSK_REST_SECONDS : 0);
    if (!upkeep->is_prepared || problems.errors) {
        upkeep->has_audited = false;
        upkeep->next_at = now + RETRY_SECONDS;
    } else {
        app_notice_first_problem(app, &problems);
    }
    problems_free(&problems);
    return upkeep->has_audited ? HUGE_VAL : upkeep->next_at;
}

Submission upkeep_submit(App *app) {
    if (match_is_in_party(&app->match)) { // whose own process has handed it in
        Submission told = {.id = app->client.entry};
        results_describe(&app->match);
        buffer_add_text(&told.news, buffer_text(&app->client.result));
        app->upkeep.has_audited = app->upkeep.is_prepared = false;
        return told;
    }
    Problems problems = {0};
    const Submission submission = results_submit(&app->match, &app->login, &problems);
    if (submission.was_handed_in) {
        app->upkeep.is_prepared &= submission.is_entered;
        app->upkeep.has_audited = false;
    }
    app_notice_problems(app, &problems);
    return submission;
}
