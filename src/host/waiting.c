// A file has a line for each member of the Entry, in a fixed order, and then the recording.
#include "arpg/host/waiting.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define FOLDER "%s/waiting"
#define MAGIC "arpg result 1"

typedef enum WaitingKey {
    WAITING_MAGIC,
    WAITING_NAME,
    WAITING_GAME,
    WAITING_LEVEL,
    WAITING_VERSION,
    WAITING_RULES,
    WAITING_SECTION,
    WAITING_ENDED_AT,
    WAITING_SCORE,
    WAITING_SECONDS,
    WAITING_BOARD,
    WAITING_DIFFICULTY,
    WAITING_PRACTICE,
    WAITING_DAY,
    WAITING_SEED,
    WAITING_FATE,
    WAITING_FRIENDS,
    WAITING_FRIENDS_NAMES,
    WAITING_COUNT
} WaitingKey;

void waiting_format(const Entry *entry, const Buffer *recording, Buffer *text) {
    const Result *result = &entry->result;
    buffer_format(text, MAGIC "\n%s\n%016" PRIx64 "\n%016" PRIx64 "\n%016" PRIx64 "\n",
                  entry->name.text, entry->game, entry->level, entry->season.version);
    buffer_format(text, "%d\n%d\n%" PRId64 "\n%" PRId64 "\n%.17g\n", entry->season.rules,
                  (int)entry->section, (int64_t)entry->ended_at, result->score, result->seconds);
    buffer_format(text, "%s\n%s\n%s\n%s\n", entry_board(entry).text,
                  DIFFICULTY_NAMES[result->difficulty], PRACTICE_NAMES[entry->practice],
                  result->day.text);
    text_add_escaped(text, result->seed); // these two come from the level
    buffer_add_byte(text, '\n');
    text_add_escaped(text, result->fate);
    buffer_format(text, "\n%d\n%s\n%s", result->friends, entry->friends, buffer_text(recording));
}

static bool read_fields(char *const fields[WAITING_COUNT], Entry *entry) {
    Result *result = &entry->result;
    const int difficulty = text_find_name(fields[WAITING_DIFFICULTY], DIFFICULTY_NAMES);
    const int practice = text_find_name(fields[WAITING_PRACTICE], PRACTICE_NAMES);
    int64_t rules = 0;
    int64_t section = 0;
    int64_t ended_at = 0;
    int64_t friends = 0;
    if (strcmp(fields[WAITING_MAGIC], MAGIC) != 0 ||
        !board_key_parse(fields[WAITING_BOARD], &result->board, &entry->season.level) ||
        difficulty < 0 || practice < 0 || name_parse(fields[WAITING_NAME], &entry->name) ||
        !text_to_bits(fields[WAITING_GAME], 16, &entry->game) ||
        !text_to_bits(fields[WAITING_LEVEL], 16, &entry->level) ||
        !text_to_bits(fields[WAITING_VERSION], 16, &entry->season.version) ||
        !text_to_long(fields[WAITING_RULES], 0, INT32_MAX, &rules) ||
        !text_to_long(fields[WAITING_SECTION], 0, SECTION_OWN, &section) ||
        !text_to_long(fields[WAITING_ENDED_AT], 0, MAX_TICK, &ended_at) ||
        !text_to_long(fields[WAITING_SCORE], -MAX_TICK, MAX_TICK, &result->score) ||
        !text_to_long(fields[WAITING_FRIENDS], 0, MAX_PLAYERS - 1, &friends) ||
        !text_to_real(fields[WAITING_SECONDS], &result->seconds))
        return false;
    entry->season.board = result->board;
    entry->season.rules = (int)rules;
    entry->section = (Section)section;
    entry->practice = (Practice)practice;
    entry->ended_at = (time_t)ended_at;
    result->difficulty = (Difficulty)difficulty;
    result->friends = (int)friends;
    snprintf(entry->friends, sizeof entry->friends, "%s", fields[WAITING_FRIENDS_NAMES]);
    snprintf(result->day.text, sizeof result->day.text, "%s", fields[WAITING_DAY]);
    snprintf(result->seed, sizeof result->seed, "%s", fields[WAITING_SEED]);
    snprintf(result->fate, sizeof result->fate, "%s", fields[WAITING_FATE]);
    return true;
}

bool waiting_parse(const Buffer *text, Entry *entry, Buffer *recording) {
    char *copy = memory_copy_string(buffer_text(text));
    char *rest = copy;
    char *fields[WAITING_COUNT];
    for (int i = 0; i < WAITING_COUNT; i++)
        fields[i] = strsep(&rest, "\n");
    *entry = (Entry){0};
    const bool good = rest && read_fields(fields, entry);
    if (good)
        buffer_add_text(recording, rest);
    free(copy);
    return good;
}

bool waiting_add(const char *host_folder, const Entry *entry, const Buffer *recording,
                 Problems *problems) {
    Buffer text = {0};
    Buffer path = {0};
    waiting_format(entry, recording, &text);
    // Named so that they are entered in the order in which they ended.
    buffer_format(&path, FOLDER "/%012" PRId64 "-%016" PRIx64, host_folder,
                  (int64_t)entry->ended_at, hash_bytes(text.data, text.size));
    const bool written =
        file_make_folder_of(path.data, problems) && file_write(path.data, &text, problems);
    buffer_free(&path);
    buffer_free(&text);
    return written;
}

// Two logins may enter the same file at once, which does no harm.
static bool enter_file(Scores scores, const char *path, Problems *problems) {
    Buffer text = {0};
    Buffer recording = {0};
    Problems ignored = {0};
    Entry entry;
    bool is_usable = true;
    if (file_is_ordinary(path) && file_read(path, MAX_RECORDING_BYTES, &text, &ignored) &&
        waiting_parse(&text, &entry, &recording)) {
        is_usable = scores_enter(scores, &entry, &recording, problems);
        if (is_usable)
            unlink(path);
    } else if (scores.is_patient && file_exists(path)) { // a player could do nothing about it
        problems_add(problems, SEVERITY_WARNING, (Place){.file = path},
                     "this result is damaged, or is from a newer arpg, so it is left waiting");
    }
    problems_free(&ignored);
    buffer_free(&recording);
    buffer_free(&text);
    return is_usable;
}

bool waiting_enter_all(Scores scores, Problems *problems) {
    Buffer folder = {0};
    buffer_format(&folder, FOLDER, scores.folder);
    PathArray paths = *scores.folder ? file_list(folder.data) : (PathArray){0};
    bool is_usable = true;
    for (int i = 0; is_usable && i < paths.count; i++)
        is_usable = enter_file(scores, paths.items[i], problems);
    paths_free(&paths);
    buffer_free(&folder);
    return is_usable;
}
