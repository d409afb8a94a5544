#include "arpg/app/run_list.h"

#include <inttypes.h>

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
