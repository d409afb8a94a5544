#include "arpg/match/ranking.h"

#include "arpg/base/text.h"
#include "arpg/host/daily.h"
#include "arpg/host/levels.h"
#include "arpg/host/scores.h"
#include "arpg/io/builtin.h"
#include "arpg/match/saving.h"
#include "arpg/match/ticking.h"

#include <string.h>

enum { PAUSES_TO_WARN = 6, PAUSES_TO_MARK = 10 };

static Season current_season(const Match *match) {
    Season season = season_now(board_of(&match->run->level, match->recording.daily));
    season.level = host_levels_name_in(match->run->name);
    if (*season.level.text)
        season.version = run_level_hash(match->run);
    return season;
}

void ranking_begin(Match *match, const Login *login) {
    Recording *recording = &match->recording;
    const bool is_daily = *recording->daily.text;
    match->season = current_season(match);
    if (*match->season.level.text) // a race may be on an earlier version of it
        match->season.version = host_levels_version(login->folder, &match->season.level);
    // Generating a dungeon again only to compare it would delay the first frame.
    match->is_offered = match_has_board(match) && recording->rules == RULES_VERSION &&
                        (text_same_name(match->run->name, BUILTIN_DUNGEON) ||
                         season_has_level(match->season, match->run));
    // A try at the daily is too precious to lose to a setting, so its first tick asks.
    if (match_speed(match) < 100 && !is_daily)
        match_mark_practice(match, PRACTICE_SLOWED);
    if (match_judge(match).practice || !match->keeps_results)
        return;
    recording->game = is_daily ? daily_game(&login->name, recording->daily) : progress_new_game();
    match->progress = progress_of(login->folder, recording->game);
    match->progress.head.level = recording->level_hash;
    match->progress.head.version = match->season.version;
    limits_note_game(login, recording->game);
}

void ranking_catch_up(Match *match) {
    InputLog commands;
    match->hold = HOLD_NONE;
    if (progress_read(&match->progress, &commands) == PROGRESS_UNDER_WAY)
        match_step_through(match, &commands);
    else
        match_mark_practice(match, PRACTICE_REWOUND); // it ended while the question was open
    input_log_free(&commands);
    if (!match->progress.head.level) { // the file was damaged
        match->progress.head.level = match->recording.level_hash;
        match->progress.head.version = match->season.version;
    }
}

void ranking_branch_off(Match *match) {
    const bool is_known =
        match_is_ranked(match) && progress_state(&match->progress) != PROGRESS_UNKNOWN;
    // Practice would scout a dungeon for its ranked game. The quest has no secrets, so that goes
    // on.
    if (!match->run->level.one_life)
        progress_free(&match->progress);
    match->hold = HOLD_NONE;
    match_mark_practice(match, is_known ? PRACTICE_REWOUND : PRACTICE_RULES);
}

static void go_by_progress(Match *match) {
    const Recording *recording = &match->recording;
    const ProgressHead *head = &match->progress.head;
    InputLog commands;
    const ProgressState state = progress_read(&match->progress, &commands);
    const bool is_that_game = (!head->level || head->level == recording->level_hash) &&
                              progress_agrees(&commands, &recording->inputs);
    input_log_free(&commands);
    match->season.version = head->version ? head->version : match->season.version;
    if (state == PROGRESS_OVER && result_is_final(match_world(match))) {
        progress_free(&match->progress); // it has its entry, and gets no second
    } else if (state == PROGRESS_UNKNOWN) {
        match->hold = HOLD_UNKNOWN_GAME;
    } else if (state == PROGRESS_OVER || !is_that_game) {
        progress_free(&match->progress);
        match_mark_practice(match, PRACTICE_REWOUND);
    } else if (match_world(match)->tick < head->saved) {
        match->hold = HOLD_EARLIER_SAVE;
    } else {
        ranking_catch_up(match);
    }
}

void ranking_resume(Match *match, const Login *login) {
    Recording *recording = &match->recording;
    const bool is_daily = *recording->daily.text;
    match->season = current_season(match);
    match->season.rules = recording->rules;
    // A game with an identity was offered by the host that has its progress.
    match->is_offered =
        match_has_board(match) &&
        (recording->game || season_has_level(season_first(match->season.board), match->run));
    if (match_judge(match).practice || !match->keeps_results)
        return;
    if (!recording->game) {
        adoption_adopt(login_scores(login), recording, &login->name, login->save_folder);
        recording->game = adoption_game(recording, &login->name);
    }
    if (is_daily && recording->game != daily_game(&login->name, recording->daily)) {
        match->hold = HOLD_UNKNOWN_GAME; // it is another player's try
        return;
    }
    match->progress = progress_of(login->folder, recording->game);
    go_by_progress(match);
}

bool ranking_spend_try(Match *match, Problems *problems) {
    if (match->hold != HOLD_UNSPENT_TRY)
        return true;
    if (strcmp(match->recording.daily.text, daily_today().text) != 0)
        return problems_refuse(problems, "arpg",
                               "a new day has begun; leave, and open its dungeon");
    if (progress_state(&match->progress) != PROGRESS_UNKNOWN)
        return problems_refuse(problems, "arpg", "another login has started your ranked try");
    Problems trouble = {0};
    match->hold = HOLD_NONE;
    if (match_store(match, &trouble) && progress_state(&match->progress) == PROGRESS_UNDER_WAY) {
        problems_move(problems, &trouble);
    } else {
        match->hold = HOLD_UNSPENT_TRY;
        progress_forget(&match->progress);
        problems_refuse(problems, "arpg",
                        "your ranked try is still unused, as it could not be saved: %s",
                        problems_first_cause(&trouble));
    }
    problems_free(&trouble);
    return !match->hold;
}

PauseVerdict ranking_count_pause(Match *match) {
    const World *world = match_world(match);
    const int64_t cost = (int64_t)SECONDS_A_PAUSE * world->tick_rate;
    int64_t *calm_at = &match->progress.head.calm_at;
    const int64_t before = *calm_at > world->tick ? *calm_at - world->tick : 0;
    *calm_at = world->tick + before + cost;
    if (before + cost > PAUSES_TO_MARK * cost) {
        match_mark_practice(match, PRACTICE_SLOWED);
        return PAUSE_ENDED_THE_TRY;
    }
    const bool warns = before <= PAUSES_TO_WARN * cost && before + cost > PAUSES_TO_WARN * cost;
    return warns ? PAUSE_NEEDS_WARNING : PAUSE_IS_FREE;
}
