#include "arpg/host/scores.h"

#include "host/entry_rows.h"

// The ids of those who lead the ranking that the row `r` names.
#define LEADERS_OF_R                                                                               \
    "(SELECT id FROM entries WHERE (board, season, section, friends, day) ="                       \
    " (r.board, r.season, r.section, r.friends, r.day) ORDER BY merit, id LIMIT 3)"

bool leaders_list(Scores scores, EntryArray *entries, Problems *problems) {
    Database database = schema_open(scores, FOR_READING, problems);
    database_prepare(
        &database,
        "WITH rankings AS MATERIALIZED"
        " (SELECT DISTINCT board, season, section, friends, day FROM entries WHERE section <= 1),"
        " days AS (SELECT DISTINCT day FROM rankings ORDER BY day DESC LIMIT 2) " SELECT_ENTRIES
        "WHERE id IN (SELECT e.id FROM rankings AS r JOIN entries AS e ON e.id IN " LEADERS_OF_R
        " WHERE r.season = (SELECT max(season) FROM entries WHERE board = r.board)"
        " AND (r.day = '' OR r.day IN days))");
    while (database_step(&database))
        array_push(entries, entry_rows_read(&database));
    return database_close(&database);
}

void leaders_keep_stills(Scores scores, int64_t id, const Buffer *stills) {
    Problems ignored = {0};
    Database database = schema_open(scores, FOR_WRITING, &ignored);
    database_prepare(&database,
                     "SELECT 1 FROM entries AS r WHERE id = :id AND id IN " LEADERS_OF_R);
    database_bind_int(&database, ":id", id);
    if (database_step(&database))
        archive_put_stills(&database, id, stills);
    database_close(&database);
    problems_free(&ignored);
}

bool leaders_read_stills(Scores scores, int64_t id, Buffer *stills) {
    Problems ignored = {0};
    Database database = schema_open(scores, FOR_READING, &ignored);
    const bool found = archive_get_stills(&database, id, stills);
    database_close(&database);
    problems_free(&ignored);
    return found;
}
