// Entries as a sheet, by RFC 4180.
#include "arpg/host/scores.h"

#include "arpg/host/daily.h"

#include <inttypes.h>
#include <string.h>

// A spreadsheet takes what starts with a sign for a formula, and with a digit for a number or a
// date, whatever the quotes. An apostrophe keeps it text.
static void add_text(Buffer *sheet, const char *text) {
    const bool is_plain =
        !*text || (unsigned char)*text >= 0x80 || ((*text | 0x20) >= 'a' && (*text | 0x20) <= 'z');
    buffer_add_text(sheet, is_plain ? ",\"" : ",\"'");
    for (; *text; text++)
        if (*text == '"')
            buffer_add_text(sheet, "\"\"");
        else
            buffer_add_byte(sheet, *text);
    buffer_add_byte(sheet, '"');
}

static void add_row(Buffer *sheet, const Entry *entry) {
    const Result *result = &entry->result;
    Buffer names = {0};
    entry_add_names(entry, &names);
    buffer_format(sheet, "%" PRId64, entry->id);
    add_text(sheet, entry->name.text);
    add_text(sheet, entry_board(entry).text);
    buffer_format(sheet, ",%d,%s,%.0d,%" PRId64 ",%.2f,%s", entry->season_number, result->day.text,
                  entry->rank, result->score, result->seconds,
                  DIFFICULTY_NAMES[result->difficulty]);
    add_text(sheet, result->fate);
    buffer_format(sheet, ",%s,%d", daily_day_at(entry->ended_at).text, result->friends + 1);
    add_text(sheet, result->friends
                        ? names.data + strlen(entry->name.text) + (*entry->friends ? 2 : 0)
                        : "");
    buffer_format(sheet, ",%s,%s", entry->section == SECTION_ADDED ? "true" : "false",
                  entry->is_verified ? "true" : "false");
    add_text(sheet, entry->reason);
    buffer_add_text(sheet, "\r\n");
    buffer_free(&names);
}

void entry_csv_write(const EntryArray *entries, Buffer *sheet) {
    // Without a byte order mark, Excel does not read it as UTF-8.
    buffer_add_text(sheet,
                    "\xef\xbb\xbfid,name,board,season,day,rank,score,seconds,difficulty,result,"
                    "entered,players,friends,added,verified,set_aside\r\n");
    ARRAY_EACH (const Entry, entry, entries)
        add_row(sheet, entry);
}
