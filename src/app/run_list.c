#include "arpg/app/run_list.h"

#include <inttypes.h>
#include <string.h>

void run_list_add_rows(Popup *popup, const BestRunArray *runs, const char *newest) {
    for (int i = 0; i < runs->count; i++) {
        const BestRun *run = &runs->items[i];
        const bool is_newest = strcmp(run->path, newest) == 0;
        Buffer row = {0};
        if (!run->practice)
            buffer_format(&row, "%2d.", i + 1);
        buffer_format(&row, "%s%5" PRId64 "%s %s", run->practice ? "practice" : "", run->score,
                      is_newest ? "*" : " ", run->result);
        popup_add(popup,
                  is_newest       ? LOOK_GOOD
                  : run->practice ? LOOK_FAINT
                                  : LOOK_TEXT,
                  row.data, "");
        buffer_free(&row);
    }
}
