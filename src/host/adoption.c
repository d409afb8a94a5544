#include "arpg/host/scores.h"

#include "arpg/host/daily.h"
#include "arpg/io/save.h"
#include "arpg/io/save_folder.h"

#include <inttypes.h>

static bool is_the_quests(const Recording *recording) {
    return recording->level_hash == season_first(BOARD_QUEST).version;
}

// A dungeon is told from another by its level, and a quest by the tick of its first command.
uint64_t adoption_game(const Recording *recording, const PlayerName *name) {
    if (*recording->daily.text)
        return daily_game(name, recording->daily);
    const InputLog *inputs = &recording->inputs;
    Buffer traits = {0};
    buffer_format(
        &traits, "%016" PRIx64 " %d %" PRId64, recording->level_hash, (int)recording->difficulty,
        is_the_quests(recording) && inputs->entries.count ? inputs->entries.items[0].tick : 0);
    const uint64_t game = name_hash(name, traits.data);
    buffer_free(&traits);
    return game;
}

// The recording of the game's furthest save, if that is further than this one; else an empty one.
static Recording find_further(const Recording *recording, const PlayerName *name,
                              const char *save_folder) {
    Recording furthest = recording_empty();
    SaveFileArray files = save_folder_list(save_folder);
    ARRAY_EACH (const SaveFile, file, &files) {
        Buffer text = {0};
        Recording other;
        save_read_recording(file->path, &text);
        if (recording_parse_quietly(&other, &text) && !other.practice && !other.game &&
            other.inputs.end > recording->inputs.end && other.inputs.end > furthest.inputs.end &&
            adoption_game(&other, name) == adoption_game(recording, name) &&
            progress_agrees(&other.inputs, &recording->inputs)) {
            recording_free(&furthest);
            furthest = other;
        } else {
            recording_free(&other);
        }
        buffer_free(&text);
    }
    save_files_free(&files);
    return furthest;
}

void adoption_adopt(Scores scores, const Recording *recording, const PlayerName *name,
                    const char *save_folder) {
    Progress progress = progress_of(scores.folder, adoption_game(recording, name));
    InputLog known;
    if (progress_read(&progress, &known) != PROGRESS_OVER && !progress.head.level) {
        Recording further = find_further(recording, name, save_folder);
        const InputLog *commands = further.inputs.end ? &further.inputs : &recording->inputs;
        progress.head.level = recording->level_hash;
        progress.head.version =
            season_first(is_the_quests(recording) ? BOARD_QUEST : BOARD_DUNGEON).version;
        progress.head.saved = commands->end;
        progress_write(&progress, commands);
        if (!is_the_quests(recording) && !*recording->daily.text &&
            scores_has_finished(scores, name, recording->level_hash))
            progress_end(&progress);
        recording_free(&further);
    }
    input_log_free(&known);
    progress_free(&progress);
}
