// Which boards a host has, and their names in the database.
#include "arpg/host/scores.h"

#include "host/entry_rows.h"

#include "arpg/base/text.h"

#include <stdio.h>
#include <string.h>

BoardKey board_key(Board board, const LevelName *level) {
    BoardKey key;
    snprintf(key.text, sizeof key.text, "%s%s%s", BOARD_NAMES[board], *level->text ? ":" : "",
             level->text);
    return key;
}

bool board_key_parse(const char *key, Board *board, LevelName *level) {
    const size_t length = strcspn(key, ":");
    snprintf(level->text, sizeof level->text, "%s", key + length + (key[length] != '\0'));
    for (*board = BOARD_COUNT - 1; *board > 0; (*board)--)
        if (text_starts_with(key, BOARD_NAMES[*board]))
            break;
    return strcmp(board_key(*board, level).text, key) == 0;
}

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
