#include "arpg/io/best_runs.h"

#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "arpg/io/file.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FOLDER "/runs/"
#define EXTENSION ".recording"

static int best_first(const void *first, const void *second) {
    const BestRun *a = first;
    const BestRun *b = second;
    if (!a->practice != !b->practice)
        return a->practice ? 1 : -1;
    return a->score == b->score ? strcmp(a->path, b->path) : a->score < b->score ? 1 : -1;
}

static void add_if_a_run(BestRunArray *runs, const char *path) {
    const char *extension = strrchr(path, '.');
    Recording recording = recording_empty();
    Problems ignored = {0};
    if (extension && strcmp(extension, EXTENSION) == 0 && file_is_ordinary(path) &&
        recording_read_file(&recording, path, &ignored) && recording.result)
        array_push(runs, (BestRun){memory_copy_string(path), memory_copy_string(recording.result),
                                   recording.score, recording.practice});
    recording_free(&recording);
    problems_free(&ignored);
}

BestRunArray best_runs_list(const char *save_folder) {
    BestRunArray runs = {0};
    Buffer path = {0};
    buffer_format(&path, "%s" FOLDER, save_folder);
    const size_t folder_size = path.size;
    DIR *entries = opendir(path.data);
    for (const struct dirent *entry = entries ? readdir(entries) : NULL; entry;
         entry = readdir(entries)) {
        buffer_truncate(&path, folder_size);
        buffer_add_text(&path, entry->d_name);
        add_if_a_run(&runs, path.data);
    }
    if (entries)
        closedir(entries);
    if (runs.count)
        qsort(runs.items, (size_t)runs.count, sizeof *runs.items, best_first);
    buffer_free(&path);
    return runs;
}

static void drop_the_worst(const char *save_folder, const char *spared) {
    BestRunArray runs = best_runs_list(save_folder);
    int ranked = 0;
    int practice = 0;
    ARRAY_EACH (const BestRun, run, &runs) {
        const bool is_past_limit =
            run->practice ? ++practice > MAX_PRACTICE_RUNS : ++ranked > MAX_BEST_RUNS;
        if (is_past_limit && strcmp(run->path, spared) != 0)
            unlink(run->path);
    }
    best_runs_free(&runs);
}

bool best_runs_add(const char *save_folder, const Recording *recording, Buffer *path,
                   Problems *problems) {
    Buffer text = {0};
    recording_format(recording, &text);
    buffer_format(path, "%s" FOLDER "%016" PRIx64 EXTENSION, save_folder,
                  hash_bytes(text.data, text.size));
    buffer_free(&text);
    const bool written = file_make_folder_of(path->data, problems) &&
                         recording_write_file(recording, path->data, problems);
    if (written)
        drop_the_worst(save_folder, path->data);
    return written;
}

void best_runs_free(BestRunArray *runs) {
    ARRAY_EACH (BestRun, run, runs) {
        free(run->path);
        free(run->result);
    }
    array_free(runs);
}
