// The results of grading, as tables or JSON.
#include "arpg/grade/grading.h"

#include "arpg/base/text.h"

#include <cJSON.h>
#include <inttypes.h>

static const char *const VERDICTS[] = {"unfinished", "won", "lost", "failed"};

// Welford's running mean and variance.
typedef struct Spread {
    int count;
    double mean, squares;
} Spread;

typedef struct Summary {
    const Entrant *entrant;
    int verdicts[COUNT_OF(VERDICTS)];
    Spread score, seconds, floor, winning_seconds;
    int first_failure; // a game, or -1
} Summary;

static void spread_add(Spread *spread, double value) {
    const double gap = value - spread->mean;
    spread->mean += gap / ++spread->count;
    spread->squares += gap * (value - spread->mean);
}

// The mean, and the standard deviation of the sample.
static void add_spread(Buffer *text, Spread spread, int width, int decimals) {
    if (spread.count)
        buffer_format(text, "%*.*f ± %-*.*f", width, decimals, spread.mean, width - 1, decimals,
                      sqrt(spread.squares / int_max(1, spread.count - 1)));
    else
        buffer_format(text, "%*s%*s", width, "-", width + 2, "");
}

static Summary summarise(const Grading *grading, const Mark *marks, int entrant) {
    Summary summary = {.entrant = &grading->entrants.items[entrant], .first_failure = -1};
    for (int game = entrant * grading->seed_count; game < (entrant + 1) * grading->seed_count;
         game++) {
        const Mark *mark = &marks[game];
        summary.verdicts[mark->verdict]++;
        spread_add(&summary.score, (double)mark->score);
        spread_add(&summary.seconds, mark->seconds);
        if (mark->floor >= 0)
            spread_add(&summary.floor, mark->floor);
        if (mark->verdict == VERDICT_WON)
            spread_add(&summary.winning_seconds, mark->seconds);
        if (mark->verdict == VERDICT_FAILED && summary.first_failure < 0)
            summary.first_failure = game;
    }
    return summary;
}

static void end_line(Buffer *text) {
    while (text->data[text->size - 1] == ' ')
        buffer_truncate(text, text->size - 1);
    buffer_add_byte(text, '\n');
}

static void add_games(const Grading *grading, const Mark *marks, Buffer *text) {
    buffer_add_text(text, "  seed  result       score  seconds  floor  cause\n");
    for (int game = 0; game < grading->seed_count; game++) {
        const Mark *mark = &marks[game];
        buffer_format(text, "%6" PRIu64 "  %-10s %7" PRId64 " %8.1f ", grading_seed(grading, game),
                      VERDICTS[mark->verdict], mark->score, mark->seconds);
        if (mark->floor >= 0)
            buffer_format(text, "%6d  ", mark->floor);
        else
            buffer_add_text(text, "     -  ");
        text_add_escaped(text, mark->reason);
        end_line(text);
    }
    buffer_add_byte(text, '\n');
}

// Below 0 if the first did better.
static int compare_results(const Summary *a, const Summary *b) {
    const double gaps[] = {b->score.mean - a->score.mean,
                           b->verdicts[VERDICT_WON] - a->verdicts[VERDICT_WON],
                           a->winning_seconds.mean - b->winning_seconds.mean,
                           a->verdicts[VERDICT_FAILED] - b->verdicts[VERDICT_FAILED]};
    for (int i = 0; i < COUNT_OF(gaps); i++)
        if (fabs(gaps[i]) > 1e-6)
            return real_sign(gaps[i]);
    return 0;
}

static int compare_places(const void *first, const void *second) {
    const Summary *a = first;
    const Summary *b = second;
    return compare_results(a, b) ? compare_results(a, b) : (int)(a->entrant - b->entrant);
}

static void add_ranking(const Summary *summaries, int count, Buffer *text) {
    buffer_add_text(text,
                    "rank   won  lost  failed unfin.  score       seconds    floor     bot\n");
    for (int i = 0, rank = 1; i < count; i++) {
        const Summary *summary = &summaries[i];
        rank = i && compare_results(summary - 1, summary) ? i + 1 : rank;
        buffer_format(text, "%4d %5d %5d %7d %6d  ", rank, summary->verdicts[VERDICT_WON],
                      summary->verdicts[VERDICT_LOST], summary->verdicts[VERDICT_FAILED],
                      summary->verdicts[VERDICT_UNFINISHED]);
        add_spread(text, summary->score, 5, 0);
        buffer_add_byte(text, ' ');
        add_spread(text, summary->seconds, 4, 0);
        buffer_add_byte(text, ' ');
        add_spread(text, summary->floor, 3, 1);
        buffer_add_byte(text, ' ');
        text_add_escaped(text, summary->entrant->name);
        end_line(text);
    }
}

void marks_add_table(const Grading *grading, const Mark *marks, Buffer *text) {
    const int count = grading->entrants.count;
    Summary *summaries = memory_new((size_t)count, sizeof *summaries);
    for (int i = 0; i < count; i++)
        summaries[i] = summarise(grading, marks, i);
    qsort(summaries, (size_t)count, sizeof *summaries, compare_places);
    if (count == 1)
        add_games(grading, marks, text);
    add_ranking(summaries, count, text);
    for (const Summary *summary = summaries; count > 1 && summary < summaries + count; summary++)
        if (summary->first_failure >= 0) {
            buffer_add_byte(text, '\n');
            text_add_escaped(text, summary->entrant->name);
            buffer_format(text, " failed first on seed %" PRIu64 ": ",
                          grading_seed(grading, summary->first_failure));
            text_add_escaped(text, marks[summary->first_failure].reason);
            end_line(text);
        }
    free(summaries);
}

// A file's name need not be UTF-8.
static void add_escaped(cJSON *object, const char *key, const char *text) {
    Buffer escaped = {0};
    text_add_escaped(&escaped, text);
    cJSON_AddStringToObject(object, key, buffer_text(&escaped));
    buffer_free(&escaped);
}

void marks_add_json(const Grading *grading, const Mark *marks, Buffer *text) {
    for (int game = 0; game < grading_game_count(grading); game++) {
        const Mark *mark = &marks[game];
        cJSON *object = cJSON_CreateObject();
        Buffer seed = {0}; // it may be too big for a double
        buffer_format(&seed, "%" PRIu64, grading_seed(grading, game));
        add_escaped(object, "bot", grading_entrant(grading, game)->name);
        cJSON_AddRawToObject(object, "seed", seed.data);
        cJSON_AddStringToObject(object, "result", VERDICTS[mark->verdict]);
        cJSON_AddNumberToObject(object, "score", (double)mark->score);
        cJSON_AddNumberToObject(object, "ticks", (double)mark->ticks);
        cJSON_AddNumberToObject(object, "seconds", mark->seconds);
        if (mark->floor >= 0)
            cJSON_AddNumberToObject(object, "floor", mark->floor);
        if (mark->kills) {
            cJSON_AddNumberToObject(object, "kills", mark->kills);
            cJSON_AddNumberToObject(object, "indirect_kills", mark->indirect_kills);
        }
        if (*mark->reason)
            add_escaped(object, mark->verdict == VERDICT_FAILED ? "reason" : "killed_by",
                        mark->reason);
        char *line = cJSON_PrintUnformatted(object);
        buffer_format(text, "%s\n%s", game ? "," : "[", line);
        cJSON_free(line);
        cJSON_Delete(object);
        buffer_free(&seed);
    }
    buffer_add_text(text, "\n]\n");
}
