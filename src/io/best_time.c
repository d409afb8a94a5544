#include "arpg/io/best_time.h"

#include "arpg/base/text.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_FILE_BYTES = 64 };

static double read_seconds(const char *path) {
    Buffer text = {0};
    Problems ignored = {0}; // a file that cannot be read holds no best time
    double seconds = 0;
    if (file_is_ordinary(path) && file_read_text(path, MAX_FILE_BYTES, &text, &ignored))
        buffer_truncate(&text, strcspn(buffer_text(&text), " \r\n"));
    const bool good =
        text_to_real(buffer_text(&text), &seconds) && seconds > 0 && seconds < (double)MAX_TICK;
    problems_free(&ignored);
    buffer_free(&text);
    return good ? seconds : 0;
}

double best_time_submit(const char *save_folder, const Run *run, double seconds,
                        Problems *problems) {
    Buffer path = {0};
    Buffer text = {0};
    buffer_format(&path, "%s/best/%016" PRIx64 "-%s", save_folder, run_level_hash(run),
                  DIFFICULTY_NAMES[run->world->difficulty]);
    buffer_format(&text, "%.3f seconds\n", seconds);
    const double best = read_seconds(path.data);
    if ((best <= 0 || seconds < best) && file_make_folder_of(path.data, problems))
        file_write(path.data, &text, problems);
    buffer_free(&text);
    buffer_free(&path);
    return best;
}
