#include "arpg/match/results.h"

#include "arpg/host/daily.h"
#include "arpg/host/waiting.h"
#include "arpg/match/saving.h"

static Entry entry_of(const Match *match, const Login *login, const Standing *standing) {
    return (Entry){.game = match->recording.game,
                   .name = login->name,
                   .result = result_of(match_world(match), match->recording.daily),
                   .level = run_level_hash(match->run),
                   .season = match->season,
                   .section = standing->practice ? SECTION_OWN : SECTION_PLAYED,
                   .practice = standing->practice,
                   .ended_at = time(NULL)};
}

void results_describe(Match *match) {
    const Result result = result_of(match_world(match), match->recording.daily);
    Buffer line = {0};
    result_describe_run(&result, &line);
    free(match->recording.result);
    match->recording.result = line.data;
    match->recording.score = result.score;
}

// Returns whether the result is safe, in the database or waiting for it.
static bool hand_in(Match *match, const Login *login, Entry *entry, Submission *submission,
                    Problems *problems) {
    Buffer *news = &submission->news;
    const LevelName level = entry->season.level;
    const char *board = *level.text ? level.text : BOARD_NAMES[entry->result.board];
    Buffer recording = {0};
    Problems trouble = {0};
    if (!entry->practice || match->run->level.one_life ||
        match->is_a_partys) { // only these can be watched
        recording_keep_level(&match->recording, &match->run->text);
        recording_format(&match->recording, &recording);
    }
    const bool is_entered = scores_enter(login_scores(login), entry, &recording, &trouble);
    const bool waits = !is_entered && waiting_add(login->folder, entry, &recording, problems);
    if (is_entered && entry->rank && entry->result.friends)
        buffer_format(news, "\nYour party is number %d on the %s board for %d players.",
                      entry->rank, board, entry->result.friends + 1);
    else if (is_entered && entry->rank)
        buffer_format(news, "\n%s is number %d on the %s board.", entry->name.text, entry->rank,
                      board);
    else if (waits)
        buffer_format(news, "\nThe result is kept, and will be entered later (%s).",
                      problems_first_cause(&trouble));
    else if (!is_entered)
        buffer_add_text(news, "\nThe result could not be kept. Continue will try again.");
    submission->was_handed_in = true;
    submission->is_entered = is_entered;
    submission->is_kept = is_entered || waits;
    problems_free(&trouble);
    buffer_free(&recording);
    return submission->is_kept;
}

Submission results_submit(Match *match, const Login *login, Problems *problems) {
    const Standing standing = match_judge(match);
    const bool one_life = match->run->level.one_life;
    Submission submission = {0};
    Entry entry = entry_of(match, login, &standing);
    entry_name_friends(&entry, &match->recording);
    if (one_life)
        results_describe(match);
    if (standing.practice && match_has_board(match) && !match->is_test)
        buffer_format(&submission.news, "\nThis was practice, since %s.", standing.why);
    if (!match->keeps_results || !(one_life || standing_allows_personal_best(&standing)))
        return submission;
    submission.may_be_best = !one_life;
    if (!one_life) {
        submission.best_seconds = scores_best_time(login_scores(login), &entry.name, entry.level,
                                                   entry.result.difficulty);
        match_store(match, problems); // or it would open as an earlier point of a finished game
    }
    if (hand_in(match, login, &entry, &submission, problems)) {
        progress_end(&match->progress);
        if (one_life)
            save_slot_discard(&match->slot);
        match->is_over = one_life;
    }
    submission.id = entry.id;
    return submission;
}
