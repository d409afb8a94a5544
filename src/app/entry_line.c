#include "app/entry_line.h"

#include "arpg/base/text.h"
#include "arpg/host/daily.h"

#include <inttypes.h>

enum { PARTY_COLUMNS = 24 };

void entry_line_add(Buffer *line, const Entry *entry, int name_columns) {
    const Result *result = &entry->result;
    if (result->board == BOARD_DAILY)
        buffer_format(line, "%s", result->day.text);
    if (entry->rank)
        buffer_format(line, "%3d. ", entry->rank);
    else
        buffer_add_text(line, "  -  ");
    Buffer names = {0};
    entry_add_names(entry, &names);
    text_add_column(line, names.data,
                    result->friends ? int_max(name_columns, PARTY_COLUMNS) : name_columns);
    buffer_free(&names);
    if (result->board == BOARD_QUEST)
        result_add_time(line, result->seconds);
    else
        buffer_format(line, "%5" PRId64, result->score);
    const Day ended = daily_day_at(entry->ended_at);
    if (entry->section == SECTION_SET_ASIDE)
        buffer_format(line, "  %s", entry->reason);
    else
        buffer_format(line, "  %s%s%s", entry->is_verified ? "" : "(verifying) ",
                      result->difficulty == DIFFICULTY_HARD ? "(hard) " : "",
                      result->board == BOARD_QUEST ? ended.text : result->fate);
}

void run_list_add_rows(Popup *popup, const EntryArray *runs, int64_t newest) {
    for (int i = 0; i < runs->count; i++) {
        const Entry *run = &runs->items[i];
        const Look look = run->practice ? LOOK_FAINT : LOOK_TEXT;
        Buffer row = {0};
        if (run->practice)
            buffer_add_text(&row, "practice");
        else
            buffer_format(&row, "%2d.", i + 1);
        buffer_format(&row, "%5" PRId64 "%s %s", run->result.score, run->id == newest ? "*" : " ",
                      run->section == SECTION_SET_ASIDE ? "(set aside) " : "");
        result_describe_run(&run->result, &row);
        popup_add(popup, run->id == newest ? LOOK_GOOD : look, row.data, "");
        buffer_free(&row);
    }
}
