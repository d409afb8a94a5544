#include "arpg/app/entry_line.h"

#include "arpg/base/text.h"
#include "arpg/host/daily.h"

#include <inttypes.h>

void entry_line_add(Buffer *line, const Entry *entry, int name_columns) {
    const Result *result = &entry->result;
    if (result->board == BOARD_DAILY)
        buffer_format(line, "%s", result->day.text);
    if (entry->rank)
        buffer_format(line, "%3d. ", entry->rank);
    else
        buffer_add_text(line, "  -  ");
    text_add_column(line, entry->name.text, name_columns);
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
