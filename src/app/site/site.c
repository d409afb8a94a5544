// The site's pages: the first, one for each season of a board, one for each player, and the best
// runs.
#include "app/site/site.h"

#include "app/site/still.h"
#include "arpg/base/random.h"
#include "arpg/host/audit.h"
#include "arpg/host/daily.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_PAGE_ROWS = 10, BOARD_PAGE_ROWS = 2000, FILE_NAME_BYTES = 64 };

typedef struct FileName {
    char text[FILE_NAME_BYTES];
} FileName;

// Entries that follow each other.
typedef struct Span {
    const Entry *first, *end;
} Span;

// One of an entry's players.
typedef struct Credit {
    char *name;
    const Entry *entry;
} Credit;
typedef ARRAY(Credit) CreditArray;

typedef struct Writer {
    Site *site;
    const EntryArray *pictured;
} Writer;

static FileName player_file(const char *name) {
    FileName file;
    snprintf(file.text, sizeof file.text, "arpg-player-%016" PRIx64 ".html",
             hash_bytes(name, strlen(name)));
    return file;
}

static FileName board_file(const Entry *entry) {
    const BoardKey key = entry_board(entry);
    FileName file;
    snprintf(file.text, sizeof file.text, "arpg-board-%016" PRIx64 "-%d.html",
             hash_bytes(key.text, strlen(key.text)), entry->season_number);
    return file;
}

static FileName run_file(const Entry *entry) {
    FileName file;
    snprintf(file.text, sizeof file.text, "arpg-run-%" PRId64 ".html", entry->id);
    return file;
}

static const char *board_title(const Entry *entry) {
    static const char *const TITLES[BOARD_COUNT] = {"The quest", "The dungeon", "The daily"};
    return *entry->season.level.text ? entry->season.level.text : TITLES[entry->result.board];
}

static bool is_same_board(const Entry *a, const Entry *b) {
    return a->result.board == b->result.board &&
           strcmp(a->season.level.text, b->season.level.text) == 0;
}

static bool is_same_season(const Entry *a, const Entry *b) {
    return is_same_board(a, b) && a->season_number == b->season_number;
}

static bool is_same_ranking(const Entry *a, const Entry *b) {
    return is_same_season(a, b) && a->section == b->section &&
           a->result.friends == b->result.friends &&
           strcmp(a->result.day.text, b->result.day.text) == 0;
}

// The entries at the start of `all` that are like its first.
static Span leading(Span all, bool (*is_same)(const Entry *, const Entry *)) {
    Span span = {all.first, all.first};
    while (span.end < all.end && is_same(all.first, span.end))
        span.end++;
    return span;
}

// <bdi> keeps a name that runs from right to left from turning its neighbours round.
static void add_link(Buffer *page, FileName file, const char *text) {
    buffer_format(page, "<a href=\"%s\"><bdi>", file.text);
    page_add_text(page, text);
    buffer_add_text(page, "</bdi></a>");
}

static void add_names(Buffer *page, const Entry *entry) {
    char *friends = memory_copy_string(entry->friends);
    add_link(page, player_file(entry->name.text), entry->name.text);
    for (char *rest = *friends ? friends : NULL; rest;) {
        const char *name = strsep(&rest, "\t");
        buffer_add_text(page, ", ");
        add_link(page, player_file(name), name);
    }
    free(friends);
}

static bool is_pictured(const Writer *writer, const Entry *entry) {
    ARRAY_EACH (const Entry, pictured, writer->pictured)
        if (pictured->id == entry->id)
            return true;
    return false;
}

static void add_merit(Buffer *page, const Result *result) {
    if (result->board == BOARD_QUEST)
        result_add_time(page, result->seconds);
    else
        buffer_format(page, "%" PRId64, result->score);
}

// From the time or the score on.
static void end_row(const Writer *writer, Buffer *page, const Entry *entry) {
    buffer_add_text(page, "<td class=\"number\">");
    add_merit(page, &entry->result);
    buffer_add_text(page, "<td>");
    page_add_text(page, entry->section == SECTION_SET_ASIDE ? entry->reason : entry->result.fate);
    buffer_add_text(page, entry->result.difficulty == DIFFICULTY_HARD ? ", on hard" : "");
    if (is_pictured(writer, entry))
        buffer_format(page, "<br><a class=\"number\" href=\"%s\">pictures</a>",
                      run_file(entry).text);
    buffer_format(page, "<td class=\"number wide\">%s\n", daily_day_at(entry->ended_at).text);
}

// What sets its ranking apart from the season's others, as in "2027-01-31, parties of 2".
static void add_ranking_name(Buffer *page, const Entry *entry) {
    static const char *const SECTIONS[] = {"", ", added from recordings", ", set aside", ""};
    page_add_text(page, entry->result.day.text);
    if (entry->result.friends)
        buffer_format(page, "Parties of %d", entry->result.friends + 1);
    else if (!*entry->result.day.text)
        buffer_add_text(page, "Alone");
    buffer_add_text(page, SECTIONS[entry->section]);
}

static void add_ranking(const Writer *writer, Buffer *page, Span ranking, int most) {
    buffer_add_text(page, "<h3>");
    add_ranking_name(page, ranking.first);
    buffer_format(page,
                  "</h3>\n<table>\n<tr><th>#<th>Player<th>%s<th>Result<th class=\"wide\">Entered\n",
                  ranking.first->result.board == BOARD_QUEST ? "Time" : "Score");
    for (const Entry *entry = ranking.first; entry < ranking.end && entry < ranking.first + most;
         entry++) {
        buffer_format(page, "<tr><td class=\"number\">%.0d<td>", entry->rank);
        add_names(page, entry);
        end_row(writer, page, entry);
    }
    buffer_add_text(page, "</table>\n");
    if (ranking.end - ranking.first > most)
        buffer_format(page, "<p>These are the first %d of %d.</p>\n", most,
                      (int)(ranking.end - ranking.first));
}

static void add_seasons(Buffer *page, Span board) {
    buffer_add_text(page, "<p class=\"seasons\">");
    for (; board.first < board.end; board.first = leading(board, is_same_season).end)
        buffer_format(page, "<a href=\"%s\">Season %d</a> ", board_file(board.first).text,
                      board.first->season_number);
    buffer_add_text(page, "</p>\n");
}

static void add_stills(Site *site, Buffer *page, const Entry *entry, const Buffer *stills) {
    int count = 0;
    for (size_t at = 0; at < stills->size; at += strlen(stills->data + at) + 1) {
        FileName file;
        snprintf(file.text, sizeof file.text, "arpg-run-%" PRId64 "-%d.svg", entry->id, ++count);
        site_write_file(site, file.text, stills->data + at);
        buffer_format(page,
                      "<figure><img src=\"%s\" alt=\"The game's screen\"><figcaption>After about ",
                      file.text);
        result_add_whole_time(page, entry->result.seconds * count / STILLS_A_RUN);
        buffer_add_text(page, "</figcaption></figure>\n");
    }
}

static void write_run(Site *site, const Entry *entry) {
    Buffer page = {0};
    Buffer stills = {0};
    page_begin(&page, board_title(entry));
    buffer_add_text(&page, "<p>");
    add_names(&page, entry);
    buffer_add_text(&page, ": ");
    add_merit(&page, &entry->result);
    buffer_add_text(&page, ". ");
    page_add_text(&page, entry->result.fate);
    buffer_add_text(&page, ".</p>\n");
    if (audit_find_stills(site->scores, entry->id, still_paint, &stills))
        add_stills(site, &page, entry, &stills);
    else
        buffer_add_text(&page, "<p>There are no pictures, since it cannot be replayed.</p>\n");
    page_write(site, &page, run_file(entry).text);
    buffer_free(&stills);
}

static void write_runs(Site *site, const void *context) {
    const EntryArray *pictured = context;
    ARRAY_EACH (const Entry, entry, pictured)
        write_run(site, entry);
}

// The first page has the top of the latest season: for each size of party, or the last two days.
static void add_to_first_page(const Writer *writer, Buffer *page, Span board) {
    Span rest = leading(board, is_same_season);
    buffer_add_text(page, "<h2>");
    add_link(page, board_file(board.first), board_title(board.first));
    buffer_add_text(page, "</h2>\n");
    add_seasons(page, board);
    const int most = board.first->result.board == BOARD_DAILY ? 2 : MAX_PLAYERS;
    for (int shown = 0;
         shown < most && rest.first < rest.end && rest.first->section <= SECTION_ADDED; shown++) {
        const Span ranking = leading(rest, is_same_ranking);
        add_ranking(writer, page, ranking, FIRST_PAGE_ROWS);
        rest.first = ranking.end;
    }
}

static void write_season(const Writer *writer, Span board, Span season) {
    const FileName file = board_file(season.first);
    Buffer page = {0};
    page_begin(&page, board_title(season.first));
    add_seasons(&page, board);
    buffer_format(&page, "<h2>Season %d</h2>\n", season.first->season_number);
    for (; season.first < season.end; season.first = leading(season, is_same_ranking).end)
        add_ranking(writer, &page, leading(season, is_same_ranking), BOARD_PAGE_ROWS);
    page_write(writer->site, &page, file.text);
}

static int by_name(const void *first, const void *second) {
    const Credit *a = first;
    const Credit *b = second;
    const int order = strcmp(a->name, b->name);
    return order ? order : (a->entry > b->entry) - (a->entry < b->entry);
}

static CreditArray list_credits(const EntryArray *entries) {
    CreditArray credits = {0};
    ARRAY_EACH (const Entry, entry, entries) {
        char *friends = memory_copy_string(entry->friends);
        array_push(&credits, (Credit){memory_copy_string(entry->name.text), entry});
        for (char *rest = *friends ? friends : NULL; rest;)
            array_push(&credits, (Credit){memory_copy_string(strsep(&rest, "\t")), entry});
        free(friends);
    }
    if (credits.count)
        qsort(credits.items, (size_t)credits.count, sizeof *credits.items, by_name);
    return credits;
}

static void write_player(const Writer *writer, const Credit *credit, const Credit *end) {
    const char *name = credit->name;
    Buffer page = {0};
    page_begin(&page, name);
    buffer_add_text(
        &page,
        "<table>\n<tr><th>Board<th>#<th>Time or score<th>Result<th class=\"wide\">Entered\n");
    for (; credit < end; credit++) {
        const Entry *entry = credit->entry;
        buffer_add_text(&page, "<tr><td>");
        add_link(&page, board_file(entry), board_title(entry));
        buffer_format(&page, "<br>Season %d. ", entry->season_number);
        add_ranking_name(&page, entry);
        buffer_format(&page, "<td class=\"number\">%.0d", entry->rank);
        end_row(writer, &page, entry);
    }
    buffer_add_text(&page, "</table>\n");
    page_write(writer->site, &page, player_file(name).text);
}

// The pages of the players whose first credit is in this part of them all.
typedef struct Share {
    const Writer *writer;
    const CreditArray *credits;
    int from, to;
} Share;

static int end_of_player(const CreditArray *credits, int first) {
    int end = first;
    while (end < credits->count &&
           strcmp(credits->items[end].name, credits->items[first].name) == 0)
        end++;
    return end;
}

static void write_share(Site *site, const void *context) {
    const Share *share = context;
    const Writer writer = {site, share->writer->pictured};
    for (int first = share->from; first < share->to;) {
        const int end = end_of_player(share->credits, first);
        write_player(&writer, &share->credits->items[first], &share->credits->items[end]);
        first = end;
    }
}

static void write_players(const Writer *writer, const CreditArray *credits) {
    const int middle = end_of_player(credits, credits->count / 2);
    const Share second_half = {writer, credits, middle, credits->count};
    Job job;
    job_start(&job, writer->site, write_share, &second_half);
    write_share(writer->site, &(Share){writer, credits, 0, middle});
    job_finish(&job, writer->site);

    Buffer page = {0};
    page_begin(&page, "Players");
    buffer_add_text(&page, "<ul>\n");
    for (int first = 0; first < credits->count;) {
        const char *name = credits->items[first].name;
        const int count = end_of_player(credits, first) - first;
        buffer_add_text(&page, "<li>");
        add_link(&page, player_file(name), name);
        buffer_format(&page, ": %d %s\n", count, count == 1 ? "entry" : "entries");
        first += count;
    }
    buffer_add_text(&page, "</ul>\n");
    page_write(writer->site, &page, "players.html");
}

static void write_boards(const Writer *writer, Buffer *first_page, Span rest) {
    while (rest.first < rest.end) {
        const Span board = leading(rest, is_same_board);
        add_to_first_page(writer, first_page, board);
        for (Span left = board; left.first < left.end;
             left.first = leading(left, is_same_season).end)
            write_season(writer, board, leading(left, is_same_season));
        rest.first = board.end;
    }
}

static void write_pages(const Writer *writer, const EntryArray *entries) {
    CreditArray credits = list_credits(entries);
    Buffer page = {0};
    page_begin(&page, "arpg's boards");
    if (entries->count)
        write_boards(writer, &page, (Span){entries->items, entries->items + entries->count});
    else
        buffer_add_text(&page, "<p>Nobody is on the boards yet.</p>\n");
    write_players(writer, &credits);
    page_write(writer->site, &page, "index.html");
    ARRAY_EACH (Credit, credit, &credits)
        free(credit->name);
    array_free(&credits);
}

// Pictures of a daily that is still open would give it away.
static void drop_open_dailies(EntryArray *entries) {
    int kept = 0;
    ARRAY_EACH (const Entry, entry, entries)
        if (!*entry->result.day.text || daily_is_closed(entry->result.day, time(NULL)))
            entries->items[kept++] = *entry;
    entries->count = kept;
}

void site_write(Site *site) {
    EntryArray pictured = {0};
    EntryArray entries = {0};
    if (site_open(site) && leaders_list(site->scores, &pictured, site->problems)) {
        Job runs; // some may have to be replayed
        drop_open_dailies(&pictured);
        job_start(&runs, site, write_runs, &pictured);
        if (scores_list_all(site->scores, &entries, site->problems))
            write_pages(&(Writer){site, &pictured}, &entries);
        job_finish(&runs, site);
    }
    site_close(site);
    array_free(&entries);
    array_free(&pictured);
}
