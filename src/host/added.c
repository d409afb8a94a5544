#include "arpg/host/scores.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/host/daily.h"
#include "arpg/host/levels.h"
#include "arpg/host/verify.h"
#include "arpg/io/builtin.h"

#include <inttypes.h>

static bool is_its_level(const Recording *recording, const Buffer *text) {
    return hash_bytes(text->data, text->size) == recording->level_hash;
}

static bool read_if_its_level(const Recording *recording, const char *name, DungeonSetup setup,
                              Buffer *text) {
    Problems ignored = {0};
    buffer_truncate(text, 0);
    const bool is_it =
        level_read_text(name, setup, NULL, text, &ignored) && is_its_level(recording, text);
    problems_free(&ignored);
    return is_it;
}

// A dungeon's text says what it was generated from.
static DungeonSetup dungeon_setup(const Recording *recording) {
    Buffer text = {0};
    Problems ignored = {0};
    DungeonSetup setup = {.seed = recording->seed};
    if (recording_level_text(recording, &text) ||
        (!level_name_is_builtin(recording->level_name) && file_is_ordinary(recording->level_name) &&
         read_if_its_level(recording, recording->level_name, setup, &text))) {
        Run *run = run_compile("level", &text, (Start){0}, 0, recording->seed, &ignored);
        if (run)
            run_setup(run, &setup);
        run_free(run);
    }
    if (level_name_is_builtin(recording->level_name))
        setup.seed = recording->seed;
    problems_free(&ignored);
    buffer_free(&text);
    return setup;
}

static bool has_false_copy(const Recording *recording) {
    Buffer copy = {0};
    const bool is_false =
        recording->packed_level.size &&
        !(recording_level_text(recording, &copy) && is_its_level(recording, &copy));
    buffer_free(&copy);
    return is_false;
}

// The text is the host's own, from an earlier season or this one. It is left empty if there is
// none.
static Season find_level(Scores scores, const Recording *recording, DungeonSetup setup,
                         Buffer *text, Problems *problems) {
    Season season = season_now(BOARD_QUEST);
    const bool is_today = recording->rules == RULES_VERSION;
    if (read_if_its_level(recording, BUILTIN_DUNGEON, setup, text))
        season = season_now(BOARD_DUNGEON);
    else if (!read_if_its_level(recording, BUILTIN_QUEST, setup, text))
        buffer_truncate(text, 0);
    if (!text->size || !is_today || text_starts_with(recording->level_name, HOST_LEVEL_PREFIX))
        scores_find_level(scores, recording->level_hash, recording->rules, &season, text, problems);
    if (has_false_copy(recording))
        buffer_truncate(text, 0);
    return season;
}

static Verdict begin(Verifier *verifier, Scores scores, Season *season, Problems *problems) {
    Recording *recording = &verifier->recording;
    if (!recording->has_level_hash || !recording->level_name)
        return verify_refuse(verifier,
                             "it is no recording, since it does not say which level it is "
                             "of; make one with --record");
    const DungeonSetup setup = dungeon_setup(recording);
    const Day day = *recording->daily.text ? recording->daily : daily_today();
    Buffer level = {0};
    *season = find_level(scores, recording, setup, &level, problems);
    const bool is_daily = season->board != BOARD_QUEST && !*season->level.text &&
                          daily_has_seed(scores.folder, day, setup.seed);
    if (is_daily)
        recording->daily = day;
    if (season->board != BOARD_QUEST)
        season->board = is_daily ? BOARD_DAILY : BOARD_DUNGEON;
    const Verdict verdict = *recording->daily.text && !is_daily
                                ? verify_refuse(verifier, "it is not this host's daily dungeon")
                                : verify_begin(verifier, &level, *season, time(NULL));
    buffer_free(&level);
    return verdict;
}

static bool enter(Verifier *verifier, Scores scores, Entry *entry, const char *path,
                  Problems *problems) {
    Recording *recording = &verifier->recording;
    const Entry wanted = *entry;
    Buffer text = {0};
    // Where the level's file was is nobody else's business.
    free(recording->level_name);
    recording->level_name = memory_copy_string(verifier->run->name);
    recording_keep_level(recording, &verifier->run->text);
    recording_format(recording, &text);
    const bool entered = scores_enter(scores, entry, &text, problems);
    buffer_free(&text);
    if (entered && !name_is_same(&entry->name, &wanted.name))
        return problems_refuse(problems, path, "not entered: that game is entry %" PRId64 ", of %s",
                               entry->id, entry->name.text);
    if (entered && !result_is_same(&entry->result, &wanted.result))
        return problems_refuse(problems, path,
                               "not entered: %s has an entry for that day, %" PRId64,
                               entry->name.text, entry->id);
    return entered;
}

bool added_enter(Scores scores, const char *path, const PlayerName *name, StillPainter *paint,
                 Entry *entry, Problems *problems) {
    Verifier verifier = {.paint = paint};
    *entry = (Entry){.name = *name, .section = SECTION_ADDED, .is_verified = true};
    bool good = recording_read_file(&verifier.recording, path, problems);
    if (good && (begin(&verifier, scores, &entry->season, problems) == VERDICT_REFUSED ||
                 verify_continue(&verifier, INT64_MAX) == VERDICT_REFUSED))
        good = problems_refuse(problems, path, "not entered: %s", verifier.why);
    entry->result = verifier.result;
    entry_name_friends(entry, &verifier.recording);
    entry->level = verifier.recording.level_hash;
    entry->ended_at = time(NULL);
    // A daily's identity is the same on every host, and is kept for the try that is played here.
    entry->game = *entry->result.day.text ? 0 : verifier.recording.game;
    if (good && *entry->result.day.text &&
        daily_try_of(scores.folder, name, entry->result.day) == PROGRESS_OVER)
        good = problems_refuse(problems, path, "not entered: %s has had the one ranked try of %s",
                               name->text, entry->result.day.text);
    good = good && enter(&verifier, scores, entry, path, problems);
    if (good)
        leaders_keep_stills(scores, entry->id, &verifier.stills);
    verify_free(&verifier);
    return good;
}
