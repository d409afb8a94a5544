#include "arpg/app/play/runs.h"

#include "arpg/app/play/entering.h"
#include "arpg/base/text.h"
#include "arpg/game/story/fate.h"
#include "arpg/game/story/story.h"
#include "arpg/io/best_runs.h"
#include "arpg/io/builtin.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEDS = 1000000000 }; // few enough digits to tell a friend

uint64_t runs_next_seed(Play *play) {
    const Options *options = play->app->options;
    const bool is_given = options->has_seed && !play->has_used_seed;
    play->has_used_seed = true;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return is_given ? options->seed
                    : random_next(&(Random){(uint64_t)now.tv_sec * SEEDS + (uint64_t)now.tv_nsec}) %
                          SEEDS;
}

static bool is_as_generated(const Run *run) {
    if (text_same_name(run->name, BUILTIN_DUNGEON))
        return true;
    const DungeonTexts texts = builtin_dungeon_texts();
    uint64_t seed = 0;
    Buffer text = {0};
    if (run->level.seed && text_to_bits(run->level.seed, 10, &seed))
        dungeon_generate(&texts, seed, &text);
    const bool same = strcmp(buffer_text(&text), buffer_text(&run->text)) == 0;
    buffer_free(&text);
    return same;
}

void runs_check_rules(Play *play) {
    const Run *run = play->session.run;
    const World *world = run->world;
    if (!session_is_ranked(&play->session))
        return;
    if (run->start.given || world->tick_rate != run->level.tick_rate ||
        world->difficulty == DIFFICULTY_EASY || !engine_change_is_empty(engine_of(world)) ||
        (run->level.one_life && !play->session.from_save && !is_as_generated(run)))
        session_mark_practice(&play->session, PRACTICE_RULES);
}

void runs_finish(Play *play, Buffer *path, Buffer *news, Problems *problems) {
    Session *session = &play->session;
    const World *world = play_world(play);
    const Buffer *folder = &play->app->config.save_folder;
    const long long seconds = (long long)world_seconds(world, play_player(play)->tally.ended_step);
    Buffer result = {0};
    fate_describe(world, play_player(play), &result);
    buffer_format(&result, ", %lld:%02lld%s, ", seconds / 60, seconds % 60,
                  world->difficulty == DIFFICULTY_HARD ? ", hard" : "");
    if (*session->recording.daily.text) // its seed would let a friend practise
        buffer_format(&result, "daily %s", session->recording.daily.text);
    else
        buffer_format(&result, "seed %s", world->level->seed ? world->level->seed : "none");
    free(session->recording.result);
    session->recording.result = result.data;
    session->recording.score = story_score(world, play_player(play));
    recording_keep_level(&session->recording, &session->run->text);
    const bool is_entered = entering_submit(play, news, problems);
    // If it cannot be filed the save stays, and Continue comes back here.
    if (folder->size && best_runs_add(folder->data, &session->recording, path, problems) &&
        is_entered)
        save_slot_discard(&session->slot);
    session->is_over = !session->slot.path.size;
}
