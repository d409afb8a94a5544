#include "arpg/app/play/ranking.h"

#include "arpg/base/text.h"
#include "arpg/host/adoption.h"
#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"

static Season current_season(const Session *session) {
    return season_now(board_of(&session->run->level, session->recording.daily));
}

void ranking_begin(Play *play) {
    Session *session = &play->session;
    Recording *recording = &session->recording;
    const Login *login = &play->app->login;
    const bool is_daily = *recording->daily.text;
    session->season = current_season(session);
    // Generating a dungeon again only to compare it would delay the first frame.
    session->is_offered = session_has_board(session) && recording->rules == RULES_VERSION &&
                          (text_same_name(session->run->name, BUILTIN_DUNGEON) ||
                           season_has_level(session->season, session->run));
    // A try at the daily is too precious to lose to a setting, so its first tick asks.
    if (app_setting(play->app, SETTING_SPEED) < 100 && !is_daily)
        session_mark_practice(session, PRACTICE_SLOWED);
    if (session_judge(session).practice || !play->keeps_results)
        return;
    recording->game = is_daily ? daily_game(&login->name, recording->daily) : progress_new_game();
    session->progress = progress_of(login->folder, recording->game);
    session->progress.head.level = recording->level_hash;
    session->progress.head.version = session->season.version;
}

void ranking_catch_up(Play *play) {
    Session *session = &play->session;
    InputLog commands;
    session->is_held = false;
    if (progress_read(&session->progress, &commands) == PROGRESS_UNDER_WAY)
        while (play_world(play)->tick < commands.end) {
            const Command command = input_log_at(&commands, play_world(play)->tick).of[0];
            session_step(session, &command);
        }
    else
        session_mark_practice(session, PRACTICE_REWOUND); // it ended while the question was open
    input_log_free(&commands);
    if (!session->progress.head.level) { // the file was damaged
        session->progress.head.level = session->recording.level_hash;
        session->progress.head.version = session->season.version;
    }
}

void ranking_branch_off(Play *play) {
    Session *session = &play->session;
    const bool is_known =
        session_is_ranked(session) && progress_state(&session->progress) != PROGRESS_UNKNOWN;
    // Practice would scout a dungeon for its ranked game. The quest has no secrets, so that goes
    // on.
    if (!session->run->level.one_life)
        progress_free(&session->progress);
    session->is_held = false;
    session_mark_practice(session, is_known ? PRACTICE_REWOUND : PRACTICE_RULES);
}

static void hold(Play *play, QuestionKind kind) {
    play->session.is_held = true;
    play->question = (Question){.kind = kind};
}

static void go_by_progress(Play *play) {
    Session *session = &play->session;
    const Recording *recording = &session->recording;
    const ProgressHead *head = &session->progress.head;
    InputLog commands;
    const ProgressState state = progress_read(&session->progress, &commands);
    const bool is_that_game = (!head->level || head->level == recording->level_hash) &&
                              progress_agrees(&commands, &recording->inputs);
    input_log_free(&commands);
    session->season.version = head->version ? head->version : session->season.version;
    if (state == PROGRESS_OVER && result_is_final(play_world(play))) {
        progress_free(&session->progress); // it has its entry, and gets no second
    } else if (state == PROGRESS_UNKNOWN) {
        hold(play, QUESTION_UNKNOWN_GAME);
    } else if (state == PROGRESS_OVER || !is_that_game) {
        progress_free(&session->progress);
        session_mark_practice(session, PRACTICE_REWOUND);
    } else if (play_world(play)->tick < head->saved) {
        hold(play, QUESTION_EARLIER_SAVE);
    } else {
        ranking_catch_up(play);
    }
}

void ranking_resume(Play *play) {
    Session *session = &play->session;
    Recording *recording = &session->recording;
    const Login *login = &play->app->login;
    const bool is_daily = *recording->daily.text;
    session->season = current_season(session);
    session->season.rules = recording->rules;
    // A game with an identity was offered by the host that has its progress.
    session->is_offered =
        session_has_board(session) &&
        (recording->game || season_has_level(season_first(session->season.board), session->run));
    if (session_judge(session).practice || !play->keeps_results || play->dry_run)
        return;
    if (!recording->game) {
        adoption_adopt(login_scores(login), recording, &login->name,
                       buffer_text(&play->app->config.save_folder));
        recording->game = adoption_game(recording, &login->name);
    }
    if (is_daily && recording->game != daily_game(&login->name, recording->daily)) {
        hold(play, QUESTION_UNKNOWN_GAME); // it is another player's try
        return;
    }
    session->progress = progress_of(login->folder, recording->game);
    go_by_progress(play);
}

void ranking_announce(Play *play) {
    const Standing standing = session_judge(&play->session);
    if (standing.practice && session_has_board(&play->session))
        app_notice(play->app, "This game is practice, since %s.", standing.why);
}
