// arpg grade: has bots play, and prints how they did.
#include "app/commands.h"
#include "app/report.h"
#include "arpg/base/text.h"
#include "arpg/grade/grading.h"
#include "arpg/io/builtin.h"

#include <stdio.h>
#include <unistd.h>

enum { USUAL_EVERY = 10, USUAL_SEEDS = 10, BAR_COLUMNS = 40 };
static const double USUAL_TIMEOUT = 5;

// The style of our own bot that has that name, or -1.
static int builtin_style(const char *name) {
    if (!level_name_is_builtin(name))
        return -1;
    name += strlen(BUILTIN_PREFIX);
    return strcmp(name, "bot") == 0 ? BOT_DODGER : text_find_name(name, BOT_STYLE_NAMES);
}

// The words of the command, and then the file, if there is one. A file alone is run as it is.
static Entrant entrant_of(const Options *options, const char *file, Arena *arena) {
    Buffer name = {0};
    Buffer path = {0};
    char **words = arena_new(arena, (size_t)options->command_count + 2, sizeof(char *));
    for (int i = 0; i < options->command_count; i++) {
        words[i] = options->command[i];
        buffer_format(&name, "%s%s", i ? " " : "", words[i]);
    }
    if (file) {
        buffer_format(&path, "%s%s", strchr(file, '/') ? "" : "./", file);
        words[options->command_count] = arena_copy_string(arena, path.data);
    }
    Entrant entrant = {.name = file ? file : arena_copy_string(arena, buffer_text(&name))};
    entrant.command = builtin_style(entrant.name) >= 0 ? NULL : words;
    entrant.style = (BotStyle)int_max(0, builtin_style(entrant.name));
    buffer_free(&name);
    buffer_free(&path);
    return entrant;
}

static bool list_entrants(const Options *options, Grading *grading, Arena *arena) {
    for (int i = 1; i < options->file_count; i++) {
        const char *file = options->files[i];
        if (level_name_is_builtin(file) && builtin_style(file) < 0)
            return report_usage("the built-in bots are builtin:bot, builtin:masher, builtin:blind, "
                                "builtin:bomber and builtin:no-upgrades");
        if (!level_name_is_builtin(file) && !file_exists(file))
            return report_usage("there is no bot's file \"%s\"; a command goes after --, as in: "
                                "arpg grade LEVEL -- python3 bot.py",
                                file);
        array_push(&grading->entrants, entrant_of(options, file, arena));
    }
    if (options->file_count == 1 && options->command_count)
        array_push(&grading->entrants, entrant_of(options, NULL, arena));
    if (!grading->entrants.count)
        return report_usage("grade needs a bot, as in: arpg grade LEVEL -- python3 bot.py");
    if (options->watch && (grading->entrants.count > 1 || grading->seed_count > 1))
        return report_usage("--watch shows one game: give one bot, and one seed");
    return grading->seed_count <= MAX_GRADED_GAMES / grading->entrants.count ||
           report_usage("that is over the limit of %d games", MAX_GRADED_GAMES);
}

static void show_progress(int done, int count) {
    static const char FULL[] = "########################################";
    if (!isatty(STDERR_FILENO))
        return;
    if (done < count)
        fprintf(stderr, "[%-*.*s] %d of %d games\r", BAR_COLUMNS, BAR_COLUMNS * done / count, FULL,
                done, count);
    else
        fprintf(stderr, "%*s\r", BAR_COLUMNS + 30, "");
}

typedef struct Live {
    Supply base;
    Trial trial;
} Live;

// The bot plays in a world of its own, a step ahead, so the one that is shown can be rewound.
static void supply_more(Supply *supply, InputLog *inputs) {
    Trial *trial = &((Live *)supply)->trial;
    game_advance(&trial->game);
    supply->failure = trial->game.failure.data;
    while (inputs->end < trial->recording.inputs.end) {
        const Commands commands = input_log_at(&trial->recording.inputs, inputs->end);
        input_log_record(inputs, inputs->end, &commands);
    }
}

// What the bot prints would spoil the picture, so it is shown afterwards.
static bool watch(const Options *options, Clock clock, const Grading *grading, Run *shown,
                  Mark *mark) {
    Problems problems = {0};
    Run *played = grading_open_level(grading, 0, &problems);
    FILE *notes = isatty(STDERR_FILENO) ? tmpfile() : NULL;
    Live live = {.base.extend = supply_more};
    bool is_shown = false;
    if (played) {
        trial_begin(&live.trial, grading, 0, played, notes ? fileno(notes) : STDERR_FILENO);
        is_shown = command_show(options, clock, shown, &live.base) == EXIT_OK;
        *mark = trial_end(&live.trial);
    } else {
        report_problems(&problems);
        run_free(shown);
    }
    if (notes && fseek(notes, 0, SEEK_SET) == 0)
        for (int byte = getc(notes); byte != EOF; byte = getc(notes))
            putc(byte, stderr);
    if (notes)
        fclose(notes);
    problems_free(&problems);
    return is_shown;
}

static bool make_folder(const char *folder, Problems *problems) {
    Buffer path = {0};
    buffer_format(&path, "%s/1.inputs", folder);
    const bool is_made = file_make_folder_of(path.data, problems) &&
                         file_report_write(folder, file_probe(path.data, 1), problems);
    buffer_free(&path);
    return is_made;
}

static ExitStatus grade(const Options *options, Clock clock, const Grading *grading) {
    Problems problems = {0};
    Run *run = grading_open_level(grading, 0, &problems);
    bool is_good = run && (!grading->recordings || make_folder(grading->recordings, &problems));
    report_problems(&problems);
    Mark *marks = memory_new((size_t)grading_game_count(grading), sizeof *marks);
    if (is_good && options->watch) {
        is_good = watch(options, clock, grading, run, marks);
    } else {
        run_free(run);
        if (is_good)
            grading_play_all(grading, marks, show_progress);
    }
    Buffer text = {0};
    if (is_good)
        (options->json ? marks_add_json : marks_add_table)(grading, marks, &text);
    fputs(buffer_text(&text), stdout);
    for (int game = 0; game < grading_game_count(grading); game++)
        is_good &= !marks[game].lacks_recording;
    buffer_free(&text);
    free(marks);
    return is_good ? EXIT_OK : EXIT_UNUSABLE;
}

ExitStatus command_grade(const Options *options, Clock clock) {
    const bool has_one_seed = options->has_seed || options->watch;
    Arena arena = {0};
    Grading grading = {.level = options->files[0],
                       .difficulty = options->difficulty,
                       .hero = options->hero,
                       .step = options->step,
                       .first_seed = options_seed(options),
                       .seed_count = options->seed_count ? options->seed_count
                                     : has_one_seed      ? 1
                                                         : USUAL_SEEDS,
                       .ticks = options->ticks,
                       .every = options->has_every ? (int)options->every : USUAL_EVERY,
                       .delay_ms = options->delay_ms,
                       .timeout = options->timeout > 0 ? options->timeout : USUAL_TIMEOUT,
                       .sees_all = options->whole_world,
                       .recordings = options->recordings};
    const ExitStatus status =
        list_entrants(options, &grading, &arena) ? grade(options, clock, &grading) : EXIT_USAGE;
    array_free(&grading.entrants);
    arena_free(&arena);
    return status;
}
