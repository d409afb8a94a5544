#include "arpg/grade/grading.h"

#include "arpg/base/text.h"
#include "arpg/game/story/story.h"
#include "arpg/host/result.h"
#include "grade/program.h"

#include <inttypes.h>
#include <stdio.h>

_Static_assert((int)VERDICT_UNFINISHED == OUTCOME_PLAYING && (int)VERDICT_WON == OUTCOME_WON &&
                   (int)VERDICT_LOST == OUTCOME_LOST,
               "an Outcome is a Verdict");

enum { USUAL_LIMIT_SECONDS = 1800, MAX_NAME_IN_FILE = 100 };

Run *grading_open_level(const Grading *grading, int number, Problems *problems) {
    const DungeonSetup setup = {grading_seed(grading, number), grading->hero,
                                .step = grading->step};
    Run *run = run_open_with(grading->level, (TiledOptions){0}, (Start){0}, 0, setup, problems);
    if (run)
        world_set_difficulty(run->world, grading->difficulty);
    return run;
}

void trial_begin(Trial *trial, const Grading *grading, int number, Run *run, int errors) {
    const Entrant *entrant = grading_entrant(grading, number);
    const int rate = run->world->tick_rate;
    const int delay = (grading->delay_ms * rate + 500) / 1000;
    *trial = (Trial){
        grading,
        number,
        run,
        recording_begin(run, false),
        {.world = run->world,
         .log = &trial->recording.inputs,
         .every = grading->every,
         .delay = delay,
         .sees_all = grading->sees_all,
         .last_tick = grading->ticks ? grading->ticks : (int64_t)USUAL_LIMIT_SECONDS * rate}};
    trial->game.pilot = entrant->command
                            ? pilot_of_program(entrant->command, grading->timeout, errors)
                            : pilot_of_bot(bot_new((BotOptions){.style = entrant->style,
                                                                .every = grading->every,
                                                                .delay = delay,
                                                                .sees_all = grading->sees_all}));
}

// With several bots the name has the bot's number, since two may differ only in their folders.
static void add_file_name(const Trial *trial, Buffer *path) {
    const Grading *grading = trial->grading;
    const Entrant *entrant = grading_entrant(grading, trial->number);
    buffer_format(path, "%s/", grading->recordings);
    if (grading->entrants.count > 1)
        buffer_format(path, "%d-%.*s-", (int)(entrant - grading->entrants.items) + 1,
                      MAX_NAME_IN_FILE, file_base_name(entrant->name));
    buffer_format(path, "%" PRIu64 ".inputs", grading_seed(grading, trial->number));
}

static bool write_recording(Trial *trial) {
    Buffer path = {0};
    Problems problems = {0};
    add_file_name(trial, &path);
    recording_keep_level(&trial->recording, &trial->run->text);
    recording_add_hash(&trial->recording, trial->run->world);
    const bool fits = recording_fits(&trial->recording);
    const bool is_written = fits && recording_write_file(&trial->recording, path.data, &problems);
    if (!is_written)
        fprintf(stderr, "arpg: %s\n",
                fits ? problems_headline(&problems) : "a game has too many changes to be recorded");
    problems_free(&problems);
    buffer_free(&path);
    return is_written;
}

static Mark mark_of(const Trial *trial) {
    const World *world = trial->run->world;
    const Player *player = world_peek_player(world, 0);
    const int floor = level_find_flag(world->level, "floor");
    Mark mark = {.verdict = trial->game.failure.size ? VERDICT_FAILED : (Verdict)world->outcome,
                 .score = story_score(world),
                 .ticks = world->tick,
                 .seconds = (double)world->tick / world->tick_rate,
                 .kills = player->tally.kills,
                 .indirect_kills = player->tally.indirect_kills,
                 .floor = floor == NO_FLAG ? -1 : story_flags(world, player).counts[floor]};
    Buffer killer = {0};
    if (mark.verdict == VERDICT_LOST)
        run_summary_killer(world, player, &killer);
    // Whole characters only.
    const char *reason =
        buffer_text(mark.verdict == VERDICT_FAILED ? &trial->game.failure : &killer);
    size_t size = 0;
    for (const char *rest = reason; *rest && size + 4 < sizeof mark.reason;
         size = (size_t)(rest - reason))
        utf8_next(&rest);
    memcpy(mark.reason, reason, size);
    buffer_free(&killer);
    return mark;
}

// What the bot printed as it failed has passed through, and would not say whose it is.
static void name_the_failed(const Trial *trial) {
    Buffer name = {0};
    text_add_escaped(&name, grading_entrant(trial->grading, trial->number)->name);
    fprintf(stderr, "arpg: %s has failed on seed %" PRIu64 "\n", buffer_text(&name),
            grading_seed(trial->grading, trial->number));
    buffer_free(&name);
}

Mark trial_end(Trial *trial) {
    Mark mark = mark_of(trial);
    trial->game.pilot->free(trial->game.pilot);
    if (mark.verdict == VERDICT_FAILED && trial->grading->entrants.count > 1)
        name_the_failed(trial);
    mark.lacks_recording = trial->grading->recordings && !write_recording(trial);
    game_free(&trial->game);
    recording_free(&trial->recording);
    run_free(trial->run);
    return mark;
}
