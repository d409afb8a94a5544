// Which boards a host has.
#include "arpg/host/scores.h"

#include "host/entry_rows.h"

#include <stdio.h>

bool scores_list_boards(Scores scores, BoardKeyArray *boards, Problems *problems) {
    for (Board board = 0; board < BOARD_COUNT; board++)
        array_push(boards, board_key(board, &(LevelName){0}));
    Database database = schema_open(scores, FOR_READING, problems);
    database_prepare(&database, "SELECT DISTINCT board FROM seasons WHERE instr(board, ':')"
                                " ORDER BY substr(board, instr(board, ':'))");
    while (database_step(&database)) {
        BoardKey key;
        snprintf(key.text, sizeof key.text, "%s", database_text(&database, 0));
        array_push(boards, key);
    }
    return database_close(&database);
}

bool scores_offer(Scores scores, Season season, const Buffer *level, Problems *problems) {
    Database database = schema_open(scores, FOR_WRITING, problems);
    entry_rows_number_season(&database, season);
    archive_put_level(&database, season, level);
    return database_close(&database);
}
