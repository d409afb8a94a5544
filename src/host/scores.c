#include "arpg/host/scores.h"

#include "host/database.h"
#include "host/entry_rows.h"

#include "arpg/base/text.h"
#include "arpg/io/builtin.h"

#include <inttypes.h>

_Static_assert(SECTION_PLAYED == 0 && SECTION_ADDED == 1 && SECTION_SET_ASIDE == 2,
               "the SQL names sections by these numbers");

enum { LEFT_BEHIND_SECONDS = 600 };

bool scores_prepare(Scores scores, const PlayerName *name, const char *save_folder,
                    Problems *problems) {
    Database database = schema_open(scores, FOR_WRITING, problems);
    Buffer quest = {0};
    for (Board board = 0; board < BOARD_COUNT; board++)
        entry_rows_number_season(&database, season_now(board));
    // A later program will not have this text, and may be given a recording of it.
    level_read_text(BUILTIN_QUEST, (DungeonSetup){0}, NULL, &quest, problems);
    archive_put_level(&database, season_now(BOARD_QUEST), &quest);
    if (name && *name->text)
        upgrade_own_results(&database, name, save_folder);
    buffer_free(&quest);
    return database_close(&database);
}

bool scores_are_in_use(Scores scores, const char *save_folder) {
    Buffer path = {0};
    buffer_format(&path, "%s/" DATABASE_FILE, scores.folder);
    const bool exists = file_exists(path.data);
    buffer_free(&path);
    return *scores.folder && (exists || upgrade_finds_own_results(save_folder));
}

// The same identity; or, where either has none, the same result. A player has one daily a day.
static int64_t find_same(Database *database, const Entry *entry) {
    database_prepare(database,
                     "SELECT id FROM entries WHERE game = :game UNION ALL"
                     " SELECT id FROM entries WHERE player = :player AND score = :score"
                     "  AND level = :level AND seconds = :seconds AND difficulty = :difficulty"
                     "  AND practice = :practice AND (game IS NULL OR :game = 0)"
                     "  AND (section = :section OR (:section = 1 AND section = 0)) UNION ALL"
                     " SELECT id FROM entries WHERE :board = 'daily' AND player = :player"
                     "  AND day = :day AND section <= :section AND :section <= 1");
    entry_rows_bind(database, entry);
    return database_step(database) ? database_int(database, 0) : 0;
}

bool scores_enter(Scores scores, Entry *entry, const Buffer *recording, Problems *problems) {
    Database database = schema_open(scores, FOR_WRITING, problems);
    Entry written = *entry;
    written.id = find_same(&database, entry);
    if (!written.id)
        entry_rows_insert(&database, &written, recording);
    entry_rows_find(&database, written.id, &written);
    if (!database_close(&database))
        return false;
    *entry = written;
    return true;
}

bool scores_read(Scores scores, int64_t id, Entry *entry, Buffer *recording, Problems *problems) {
    Database database = schema_open(scores, FOR_READING, problems);
    const bool found = entry_rows_find(&database, id, entry);
    if (found && !archive_get_recording(&database, id, recording))
        buffer_truncate(recording, 0);
    return database_close(&database) &&
           (found || problems_refuse(problems, "arpg", "there is no entry %" PRId64, id));
}

bool scores_list_seasons(Scores scores, BoardKey board, IntArray *numbers, Problems *problems) {
    Database database = schema_open(scores, FOR_READING, problems);
    database_prepare(&database,
                     "SELECT season FROM seasons AS s WHERE board = :board AND EXISTS"
                     " (SELECT 1 FROM entries WHERE board = :board AND season = s.season)"
                     " ORDER BY season DESC");
    database_bind_text(&database, ":board", board.text);
    while (database_step(&database))
        array_push(numbers, (int)database_int(&database, 0));
    return database_close(&database);
}

#define IN_ORDER " ORDER BY section, friends, day DESC, merit, id"
#define OF_SEASON "WHERE board = :board AND season = :season" IN_ORDER

bool scores_list(Scores scores, BoardKey board, int season_number, int skipped, int most,
                 EntryArray *entries, Problems *problems) {
    Database database = schema_open(scores, FOR_READING, problems);
    const int first = entries->count;
    if (most < 0) // rows lie in another order, so the usual cache would read each page many times
        database_execute(&database, "PRAGMA cache_size = -65536");
    // The inner query reads only the index, however many it skips.
    database_prepare(&database, skipped ? SELECT_ENTRIES
                                    "WHERE id IN (SELECT id FROM entries " OF_SEASON
                                    " LIMIT :most OFFSET :skipped)" IN_ORDER
                                        : SELECT_ENTRIES OF_SEASON " LIMIT :most");
    database_bind_text(&database, ":board", board.text);
    database_bind_int(&database, ":season", season_number);
    database_bind_int(&database, ":most", most);
    database_bind_int(&database, ":skipped", skipped);
    while (database_step(&database))
        array_push(entries, entry_rows_read(&database));
    if (entries->count > first)
        entry_rows_rank(&database, entries->items + first, entries->count - first);
    return database_close(&database);
}

bool scores_list_all(Scores scores, EntryArray *entries, Problems *problems) {
    BoardKeyArray boards = {0};
    bool good = scores_list_boards(scores, &boards, problems);
    for (int which = 0; good && which < boards.count; which++) {
        const BoardKey board = boards.items[which];
        IntArray seasons = {0};
        good = scores_list_seasons(scores, board, &seasons, problems);
        for (int i = 0; good && i < seasons.count; i++)
            good = scores_list(scores, board, seasons.items[i], 0, -1, entries, problems);
        array_free(&seasons);
    }
    array_free(&boards);
    return good;
}

bool scores_remove(Scores scores, int64_t id, Entry *entry, Problems *problems) {
    Database database = schema_open(scores, FOR_WRITING, problems);
    const bool found = entry_rows_find(&database, id, entry) && entry->section != SECTION_OWN;
    database_prepare(&database, "UPDATE entries SET section = :own, season = 0 WHERE id = :id");
    database_bind_int(&database, ":own", SECTION_OWN);
    database_bind_int(&database, ":id", id);
    database_step(&database);
    return database_close(&database) &&
           (found || problems_refuse(problems, "arpg", "no board has an entry %" PRId64, id));
}

// For what a player can do without: the query's problems are dropped.
typedef struct OwnQuery {
    Database database;
    Problems ignored;
} OwnQuery;

static void begin_own(OwnQuery *query, Scores scores, const PlayerName *name, const char *sql) {
    query->ignored = (Problems){0};
    query->database = schema_open(scores, FOR_READING, &query->ignored);
    database_prepare(&query->database, sql);
    database_bind_player(&query->database, name);
}

static void end_own(OwnQuery *query) {
    database_close(&query->database);
    problems_free(&query->ignored);
}

#define OWN_RUNS                                                                                   \
    "SELECT id FROM entries WHERE player = :player AND board IN ('dungeon', 'daily') AND section " \
    "!= 1"                                                                                         \
    " AND friends = 0"

EntryArray scores_best_runs(Scores scores, const PlayerName *name, int64_t also) {
    OwnQuery query;
    EntryArray entries = {0};
    begin_own(&query, scores, name,
              SELECT_ENTRIES "WHERE id = :id"
                             " OR id IN (" OWN_RUNS " AND practice = 'no'"
                             "  ORDER BY score DESC LIMIT :ranked)"
                             " OR id IN (" OWN_RUNS " AND practice != 'no'"
                             "  ORDER BY score DESC LIMIT :unranked)"
                             " ORDER BY practice != 'no', score DESC, id");
    database_bind_int(&query.database, ":id", also);
    database_bind_int(&query.database, ":ranked", MAX_BEST_RUNS);
    database_bind_int(&query.database, ":unranked", MAX_PRACTICE_RUNS);
    while (database_step(&query.database))
        array_push(&entries, entry_rows_read(&query.database));
    end_own(&query);
    return entries;
}

double scores_best_time(Scores scores, const PlayerName *name, uint64_t level,
                        Difficulty difficulty) {
    OwnQuery query;
    begin_own(&query, scores, name,
              "SELECT min(seconds) FROM entries WHERE player = :player AND level = :level"
              " AND difficulty = :difficulty AND section NOT IN (1, 2) AND friends = 0");
    database_bind_int(&query.database, ":level", (int64_t)level);
    database_bind_text(&query.database, ":difficulty", DIFFICULTY_NAMES[difficulty]);
    const double best = database_step(&query.database) ? database_real(&query.database, 0) : 0;
    end_own(&query);
    return best;
}

bool scores_has_finished(Scores scores, const PlayerName *name, uint64_t level) {
    OwnQuery query;
    begin_own(&query, scores, name,
              "SELECT 1 FROM entries WHERE player = :player AND level = :level AND section != 1");
    database_bind_int(&query.database, ":level", (int64_t)level);
    const bool found = database_step(&query.database);
    end_own(&query);
    return found;
}

bool scores_has_name(Scores scores, const PlayerName *name) {
    OwnQuery query;
    begin_own(&query, scores, name, "SELECT 1 FROM entries WHERE player = :player");
    const bool found = database_step(&query.database);
    end_own(&query);
    return found;
}

int64_t scores_bytes_of(Scores scores, const PlayerName *name) {
    OwnQuery query;
    // Only a dungeon has a level of its own.
    begin_own(
        &query, scores, name,
        "SELECT total(length(r.packed)) + total(length(l.packed)) FROM entries"
        " JOIN recordings AS r ON entry = id"
        " LEFT JOIN levels AS l ON l.level = r.level AND board = 'dungeon' WHERE player = :player");
    const int64_t bytes = database_step(&query.database) ? database_int(&query.database, 0) : 0;
    end_own(&query);
    return bytes;
}

bool scores_find_level(Scores scores, uint64_t level, int rules, Season *season, Buffer *text,
                       Problems *problems) {
    Database database = schema_open(scores, FOR_READING, problems);
    database_prepare(&database,
                     "SELECT board, version FROM seasons WHERE rules = :rules AND (version = :level"
                     " OR (board, season) IN"
                     "  (SELECT board, season FROM entries WHERE level = :level AND is_verified))");
    database_bind_int(&database, ":level", (int64_t)level);
    database_bind_int(&database, ":rules", rules);
    bool found = database_step(&database);
    if (found) {
        *season = (Season){.version = (uint64_t)database_int(&database, 1), .rules = rules};
        board_key_parse(database_text(&database, 0), &season->board, &season->level);
    }
    found = found && archive_get_level(&database, level, text);
    return database_close(&database) && found;
}

int64_t scores_find_unverified(Scores scores, const PlayerName *name, Problems *problems) {
    Database database = schema_open(scores, FOR_READING, problems);
    // At random, so that those who look at once seldom take the same. Newer rules are for a newer
    // program to judge.
    database_prepare(
        &database, "SELECT id FROM entries INDEXED BY to_verify JOIN seasons USING (board, season)"
                   " WHERE section = 0 AND NOT is_verified AND rules <= :rules"
                   " AND (:player IN ('', player) OR friends OR ended_at < :long_ago)"
                   " ORDER BY random()");
    database_bind_player(&database, name ? name : &(PlayerName){0});
    database_bind_int(&database, ":rules", RULES_VERSION);
    database_bind_int(&database, ":long_ago", time(NULL) - LEFT_BEHIND_SECONDS);
    const int64_t id = database_step(&database) ? database_int(&database, 0) : 0;
    database_close(&database);
    return id;
}

bool scores_settle(Scores scores, int64_t id, const char *reason, Problems *problems) {
    Database database = schema_open(scores, FOR_WRITING, problems);
    database_prepare(&database, reason ? "UPDATE entries SET section = 2, reason = :reason"
                                         " WHERE id = :id AND NOT is_verified"
                                       : "UPDATE entries SET is_verified = 1 WHERE id = :id");
    database_bind_int(&database, ":id", id);
    database_bind_text(&database, ":reason", reason);
    database_step(&database);
    return database_close(&database);
}
