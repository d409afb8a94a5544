// arpg scores: lists the boards, enters a recording, or prints an entry's.
#include "arpg/app/commands.h"

#include "arpg/app/config.h"
#include "arpg/app/entry_line.h"
#include "arpg/app/report.h"
#include "arpg/base/text.h"
#include "arpg/host/audit.h"
#include "arpg/host/entry_json.h"
#include "arpg/io/file.h"

#include <inttypes.h>
#include <stdio.h>

static void print_text(const EntryArray *entries) {
    int widest = 0;
    Buffer line = {0};
    ARRAY_EACH (const Entry, entry, entries)
        widest = int_max(widest, text_add_cut(&line, entry->name.text, INT16_MAX));
    for (int i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        if (!i || entry[-1].result.board != entry->result.board)
            printf("%s%s\n", i ? "\n" : "", BOARD_NAMES[entry->result.board]);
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
    Buffer json = {0};
    if (options->json)
        entry_json_write(entries, &json);
    else if (entries->count)
        print_text(entries);
    else
        puts(options->host_dir
                 ? "Nobody is on the boards yet."
                 : "Nobody is on your own boards yet. For a host's, give --host-dir.");
    fputs(buffer_text(&json), stdout);
    buffer_free(&json);
}

static void list(const Options *options, const char *folder, Problems *problems) {
    Audit audit = {0};
    EntryArray entries = {0};
    if (options->host_dir && !file_exists(folder))
        problems_add(problems, SEVERITY_WARNING, (Place){.file = folder},
                     "there is no such folder");
    while (audit_work(&audit, folder, NULL, INT64_MAX, problems))
        continue;
    for (Board board = 0; board < BOARD_COUNT && !problems->errors; board++)
        scores_list(folder, board, 0, -1, &entries, problems);
    if (!problems->errors)
        print(options, &entries);
    audit_free(&audit);
    array_free(&entries);
}

static void add(const Options *options, const char *folder, Problems *problems) {
    Verifier verifier = {0};
    if (recording_read_file(&verifier.recording, options->add, problems) &&
        verify_begin(&verifier, verifier.recording, options->add, folder, problems) ==
            VERDICT_PENDING &&
        verify_continue(&verifier, INT64_MAX, problems) == VERDICT_GOOD) {
        Entry entry = {.name = options->name, .result = verifier.result, .is_verified = true};
        // Where the level's file was is nobody else's business.
        free(verifier.recording.level_name);
        verifier.recording.level_name = memory_copy_string(verifier.run->name);
        recording_keep_level(&verifier.recording, &verifier.run->text);
        if (scores_enter(folder, &entry, &verifier.recording, problems))
            print(options, &(EntryArray){&entry, 1, 1});
    }
    verify_free(&verifier);
}

ExitStatus command_scores(const Options *options) {
    Buffer folder = {0};
    Buffer recording = {0};
    Problems problems = {0};
    if (options->host_dir)
        buffer_add_text(&folder, options->host_dir);
    else
        config_add_save_folder(&folder, options);
    if (options->add)
        add(options, buffer_text(&folder), &problems);
    else if (!options->export_id)
        list(options, buffer_text(&folder), &problems);
    else if (scores_read(buffer_text(&folder), options->export_id, &(Entry){0}, &recording,
                         &problems))
        fputs(buffer_text(&recording), stdout);
    buffer_free(&recording);
    buffer_free(&folder);
    return report_problems(&problems) ? EXIT_OK : EXIT_UNUSABLE;
}
