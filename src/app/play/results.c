#include "arpg/app/play/results.h"

#include "arpg/host/daily.h"
#include "arpg/host/waiting.h"

enum { TICKS_A_TURN = 500 };
static const double KIOSK_REST_SECONDS = 0.08; // so that some of the share is left for the menus
static const double RETRY_SECONDS = 3;

static Entry entry_of(const Play *play, const Standing *standing) {
    const Session *session = &play->session;
    return (Entry){.game = session->recording.game,
                   .name = play->app->login.name,
                   .result = result_of(play_world(play), session->recording.daily),
                   .level = run_level_hash(session->run),
                   .season = session->season,
                   .section = standing->practice ? SECTION_OWN : SECTION_PLAYED,
                   .practice = standing->practice,
                   .ended_at = time(NULL)};
}

static void write_result_in_recording(Session *session, const Result *result) {
    Buffer line = {0};
    result_describe_run(result, &line);
    free(session->recording.result);
    session->recording.result = line.data;
    session->recording.score = result->score;
}

// Returns whether the result is safe, in the database or waiting for it.
static bool hand_in(Play *play, Entry *entry, Buffer *news, Problems *problems) {
    Session *session = &play->session;
    const Login *login = &play->app->login;
    Buffer recording = {0};
    Problems trouble = {0};
    if (!entry->practice || session->run->level.one_life) { // only these can be watched
        recording_keep_level(&session->recording, &session->run->text);
        recording_format(&session->recording, &recording);
    }
    const bool is_entered = scores_enter(login_scores(login), entry, &recording, &trouble);
    const bool waits = !is_entered && waiting_add(login->folder, entry, &recording, problems);
    if (is_entered && entry->rank)
        buffer_format(news, "\n%s is number %d on the %s board.", entry->name.text, entry->rank,
                      BOARD_NAMES[entry->result.board]);
    else if (waits)
        buffer_format(news, "\nThe result is kept, and will be entered later (%s).",
                      problems_first_cause(&trouble));
    else if (!is_entered)
        buffer_add_text(news, "\nThe result could not be kept. Continue will try again.");
    play->is_prepared &= is_entered;
    play->has_audited = false;
    problems_free(&trouble);
    buffer_free(&recording);
    return is_entered || waits;
}

Submission results_submit(Play *play, Problems *problems) {
    Session *session = &play->session;
    const Login *login = &play->app->login;
    const Standing standing = session_judge(session);
    const bool one_life = session->run->level.one_life;
    Submission submission = {0};
    Entry entry = entry_of(play, &standing);
    if (one_life)
        write_result_in_recording(session, &entry.result);
    if (standing.practice && session_has_board(session) && !play->is_test)
        buffer_format(&submission.news, "\nThis was practice, since %s.", standing.why);
    if (!play->keeps_results || !(one_life || standing_allows_personal_best(&standing)))
        return submission;
    submission.may_be_best = !one_life;
    if (!one_life) {
        submission.best_seconds = scores_best_time(login_scores(login), &entry.name, entry.level,
                                                   entry.result.difficulty);
        session_store(session, problems); // or it would open as an earlier point of a finished game
    }
    if (hand_in(play, &entry, &submission.news, problems)) {
        progress_end(&session->progress);
        if (one_life)
            save_slot_discard(&session->slot);
        session->is_over = one_life;
    }
    submission.id = entry.id;
    return submission;
}

void results_prepare(Play *play) {
    const Login *login = &play->app->login;
    const Scores scores = login_scores(login);
    const char *save_folder = buffer_text(&play->app->config.save_folder);
    Problems ignored = {0}; // the Scores screen tells of them
    const bool is_needed = login->is_shared || scores_are_in_use(scores, save_folder);
    play->is_prepared =
        (!is_needed || scores_prepare(scores, &login->name, save_folder, &ignored)) &&
        waiting_enter_all(scores, &ignored);
    problems_free(&ignored);
}

double results_work(Play *play, double now) {
    App *app = play->app;
    const bool only_looks = app->options->verb != VERB_PLAY && play->session.is_replay;
    if ((play->is_prepared && play->has_audited) || screens_tick_seconds(app) > 0 || only_looks ||
        !*app->login.name.text)
        return HUGE_VAL;
    if (now < play->next_results_at)
        return play->next_results_at;
    Problems problems = {0};
    if (!play->is_prepared)
        results_prepare(play);
    if (play->is_prepared)
        play->has_audited = !audit_work(&play->audit, login_scores(&app->login), &app->login.name,
                                        TICKS_A_TURN, &problems);
    play->next_results_at = now + (app->options->kiosk ? KIOSK_REST_SECONDS : 0);
    if (!play->is_prepared || problems.errors) {
        play->has_audited = false;
        play->next_results_at = now + RETRY_SECONDS;
    } else {
        app_notice_first_problem(app, &problems);
    }
    problems_free(&problems);
    return play->has_audited ? HUGE_VAL : play->next_results_at;
}
