// arpg scores: lists the boards, enters a recording, or prints an entry's.
#include "app/commands.h"

#include "app/config.h"
#include "app/entry_line.h"
#include "app/report.h"
#include "app/site/site.h"
#include "app/site/still.h"
#include "arpg/base/text.h"
#include "arpg/host/audit.h"
#include "arpg/host/scores.h"
#include "arpg/io/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_heading(const Entry *entry, bool names_season) {
    static const char *const SECTIONS[] = {"", ", added", ", set aside", ""};
    Buffer board = {0};
    text_add_escaped(&board, entry_board(entry).text);
    fputs(board.data, stdout);
    buffer_free(&board);
    if (names_season)
        printf(", season %d", entry->season_number);
    if (entry->result.friends)
        printf(", %d players", entry->result.friends + 1);
    puts(SECTIONS[entry->section]);
}

static void print_text(const EntryArray *entries) {
    int widest = 0;
    bool has_seasons = false;
    Buffer line = {0};
    ARRAY_EACH (const Entry, entry, entries) {
        Buffer names = {0};
        entry_add_names(entry, &names);
        widest = int_max(widest, text_add_cut(&line, names.data, INT16_MAX));
        buffer_free(&names);
        has_seasons |= entry->season_number > 1;
    }
    for (int i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        if (!i || strcmp(entry_board(entry - 1).text, entry_board(entry).text) != 0 ||
            entry[-1].season_number != entry->season_number ||
            entry[-1].section != entry->section ||
            entry[-1].result.friends != entry->result.friends) {
            fputs(i ? "\n" : "", stdout);
            print_heading(entry, has_seasons);
        }
        Buffer safe = {0};
        buffer_truncate(&line, 0);
        entry_line_add(&line, entry, widest);
        text_add_escaped(&safe, line.data);
        printf("%s  #%" PRId64 "\n", safe.data, entry->id);
        buffer_free(&safe);
    }

    buffer_free(&line);
}

static void print(const Options *options, const EntryArray *entries) {
    Buffer text = {0};
    if (options->json)
        entry_json_write(entries, &text);
    else if (options->csv)
        entry_csv_write(entries, &text);
    else if (entries->count)
        print_text(entries);
    else
        puts(options->host_dir
                 ? "Nobody is on the boards yet."
                 : "Nobody is on your own boards yet. For a host's, give --host-dir.");
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
}

static void list(const Options *options, Scores scores, Problems *problems) {
    EntryArray entries = {0};
    // A slip in the folder's name must not empty a site that has been published.
    if (options->html && !(options->host_dir ? file_exists(scores.folder)
                                             : scores_are_in_use(scores, scores.folder))) {
        problems_refuse(problems, "arpg",
                        "there are no boards in %s; give the host's folder as --host-dir",
                        scores.folder);
        return;
    }
    if (options->host_dir && !file_exists(scores.folder))
        problems_add(problems, SEVERITY_WARNING, (Place){.file = scores.folder},
                     "there is no such folder");
    audit_all(scores, still_paint, problems);
    if (!problems->errors && options->html)
        site_write(&(Site){options->html, scores, .problems = problems});
    else if (!problems->errors && scores_list_all(scores, &entries, problems))
        print(options, &entries);
    if (options->html && !problems->errors)
        report("the site is written; its first page is %s/index.html", options->html);
    array_free(&entries);
}

static void print_recording(int64_t id, Scores scores, Problems *problems) {
    Buffer recording = {0};
    if (scores_read(scores, id, &(Entry){0}, &recording, problems) && !recording.size)
        problems_refuse(problems, "arpg", "entry %" PRId64 " has no recording, or a damaged one",
                        id);
    fputs(buffer_text(&recording), stdout);
    buffer_free(&recording);
}

ExitStatus command_scores(const Options *options) {
    Buffer folder = {0};
    Problems problems = {0};
    Entry entry;
    if (options->host_dir)
        buffer_add_text(&folder, options->host_dir);
    else
        config_add_save_folder(&folder, options);
    const Scores scores = {buffer_text(&folder), .is_patient = true};
    if (options->export_id)
        print_recording(options->export_id, scores, &problems);
    else if (!options->add)
        list(options, scores, &problems);
    else if (added_enter(scores, options->add, &options->name, still_paint, &entry, &problems))
        print(options, &(EntryArray){&entry, 1, 1});
    buffer_free(&folder);
    return report_problems(&problems) ? EXIT_OK : EXIT_UNUSABLE;
}
