#include "arpg/host/verify.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/game/state.h"
#include "arpg/host/daily.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"

static Verdict refuse(const Verifier *verifier, const char *cause, Problems *problems) {
    problems_add(problems, SEVERITY_ERROR, (Place){.file = verifier->source}, "not entered: %s",
                 cause);
    return VERDICT_REFUSED;
}

// What its header alone tells against it, or NULL.
static const char *objection(const Recording *recording) {
    if (!recording->has_level_hash || !recording->level_name)
        return "it is no recording, since it does not say which level it is of; make one with "
               "--record";
    if (recording->tampered != NOT_TAMPERED)
        return "it was tampered with: the world was changed by hand";
    if (recording->save.size)
        return "it starts from a save, and an entry needs the whole game";
    if (recording->practice)
        return "it is marked as practice";
    if (recording->start.given || recording->difficulty == DIFFICULTY_EASY ||
        recording_turns_switches(recording))
        return "it was played with --start, on easy, or with a switch of the engine turned";
    return NULL;
}

static bool is_its_level(const Recording *recording, const Buffer *text) {
    return hash_bytes(text->data, text->size) == recording->level_hash;
}

static bool read_if_its_level(const Recording *recording, const char *name, uint64_t seed,
                              Buffer *text) {
    Problems ignored = {0};
    buffer_truncate(text, 0);
    const bool is_it =
        level_read_text(name, seed, NULL, text, &ignored) && is_its_level(recording, text);
    problems_free(&ignored);
    return is_it;
}

// A dungeon that was played from the file that `arpg generate` printed has its seed in there.
static uint64_t seed_in_level(const Recording *recording) {
    Buffer text = {0};
    Problems ignored = {0};
    uint64_t seed = recording->seed;
    if (recording_level_text(recording, &text) ||
        (file_is_ordinary(recording->level_name) &&
         read_if_its_level(recording, recording->level_name, 0, &text))) {
        Run *run = run_compile("level", &text, (Start){0}, 0, 0, &ignored);
        if (run && run->level.seed)
            text_to_bits(run->level.seed, 10, &seed);
        run_free(run);
    }
    problems_free(&ignored);
    buffer_free(&text);
    return seed;
}

// The level is this program's. The recording's copy of it is only held to that.
static Run *open_level(const Recording *recording, uint64_t *dungeon_seed) {
    Buffer text = {0};
    Buffer copy = {0};
    Problems ignored = {0};
    const bool is_quest = read_if_its_level(recording, BUILTIN_QUEST, 0, &text);
    *dungeon_seed =
        level_name_is_builtin(recording->level_name) ? recording->seed : seed_in_level(recording);
    const bool is_ours =
        is_quest || read_if_its_level(recording, BUILTIN_DUNGEON, *dungeon_seed, &text);
    const bool is_true_copy =
        !recording->packed_level.size ||
        (recording_level_text(recording, &copy) && is_its_level(recording, &copy));
    Run *run = is_ours && is_true_copy
                   ? run_from_text(is_quest ? BUILTIN_QUEST : BUILTIN_DUNGEON, &text, (Start){0}, 0,
                                   recording->has_seed ? recording->seed : 1, &ignored)
                   : NULL;
    problems_free(&ignored);
    buffer_free(&copy);
    buffer_free(&text);
    return run;
}

Verdict verify_begin(Verifier *verifier, Recording recording, const char *source,
                     const char *host_folder, Problems *problems) {
    *verifier = (Verifier){.recording = recording, .source = source};
    if (objection(&recording))
        return refuse(verifier, objection(&recording), problems);
    uint64_t seed = 0;
    verifier->run = open_level(&recording, &seed);
    if (!verifier->run)
        return refuse(verifier, "its level is a changed one, or is neither the quest nor a dungeon",
                      problems);
    World *world = verifier->run->world;
    if (recording.rules != RULES_VERSION || recording.tick_rate != world->tick_rate)
        return refuse(verifier, "it was played under other rules, or at another tick rate",
                      problems);
    if (recording.inputs.end > (int64_t)MAX_ENTRY_HOURS * 3600 * world->tick_rate)
        return refuse(verifier, "it is too long: the limit is 6 hours", problems);
    const Day day = *recording.daily.text ? recording.daily : daily_today();
    if (world->level->one_life && daily_has_seed(host_folder, day, seed))
        verifier->recording.daily = day;
    else if (*recording.daily.text)
        return refuse(verifier, "it is not this host's daily dungeon", problems);
    world_set_difficulty(world, recording.difficulty);
    return VERDICT_PENDING;
}

static bool agrees(Verifier *verifier) {
    const World *world = verifier->run->world;
    for (; verifier->next_check < verifier->recording.checks.count; verifier->next_check++) {
        const HashCheck *check = &verifier->recording.checks.items[verifier->next_check];
        if (check->tick > world->tick)
            break;
        if (check->hash != state_hash(world))
            return false;
    }
    return true;
}

Verdict verify_continue(Verifier *verifier, int64_t ticks, Problems *problems) {
    World *world = verifier->run->world;
    const Recording *recording = &verifier->recording;
    for (; ticks > 0 && world->tick < recording->inputs.end; ticks--) {
        const Command command = input_log_command_at(&recording->inputs, world->tick);
        world_step(world, &command);
        if (!agrees(verifier))
            return refuse(verifier,
                          "it was tampered with: its replay does not have the hashes that it gives",
                          problems);
    }
    if (world->tick < recording->inputs.end)
        return VERDICT_PENDING;
    if (world->outcome != OUTCOME_WON &&
        !(world->outcome == OUTCOME_LOST && world->level->one_life))
        return refuse(verifier, "it is unfinished: its replay stops before the game's end",
                      problems);
    verifier->result = result_of(world, recording->daily);
    if (recording->result && recording->score != verifier->result.score)
        return refuse(verifier,
                      "it was tampered with: its replay does not have the score that it gives",
                      problems);
    return VERDICT_GOOD;
}

void verify_free(Verifier *verifier) {
    recording_free(&verifier->recording);
    run_free(verifier->run);
    *verifier = (Verifier){0};
}
