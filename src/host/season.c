#include "arpg/host/season.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"

#include <stdio.h>
#include <string.h>

static uint64_t quest_version(void) {
    const BuiltinLevel *quest = BUILTIN_LEVELS;
    while (strcmp(quest->name, BUILTIN_QUEST) != 0)
        quest++;
    return hash_bytes(quest->bytes, quest->size);
}

static uint64_t generator_version(void) {
    uint64_t hash = hash_bytes(&(uint8_t){GENERATOR_VERSION}, 1);
    for (const BuiltinLevel *file = DUNGEON_FILES; file->name; file++)
        hash = hash_more(hash, file->bytes, file->size);
    return hash;
}

Season season_now(Board board) {
    return (Season){board, board == BOARD_QUEST ? quest_version() : generator_version(),
                    .rules = RULES_VERSION};
}

Season season_first(Board board) {
    return (Season){board, board == BOARD_QUEST ? 0x8dcd7a97214af260 : 0xfc24363be536342,
                    .rules = 2};
}

bool season_is_same(Season a, Season b) {
    return a.board == b.board && a.version == b.version && a.rules == b.rules &&
           strcmp(a.level.text, b.level.text) == 0;
}

bool season_has_level(Season season, const Run *run) {
    DungeonSetup setup;
    if (season.board == BOARD_QUEST || *season.level.text)
        return run_level_hash(run) == season.version;
    if (!run->level.one_life || !run_setup(run, &setup))
        return false;
    if (season.version != generator_version())
        return true;
    const DungeonTexts texts = builtin_dungeon_texts();
    Buffer text = {0};
    dungeon_generate(&texts, season.board == BOARD_DAILY ? dungeon_daily_setup(setup.seed) : setup,
                     &text);
    const bool same = strcmp(buffer_text(&text), buffer_text(&run->text)) == 0;
    buffer_free(&text);
    return same;
}

BoardKey board_key(Board board, const LevelName *level) {
    BoardKey key;
    snprintf(key.text, sizeof key.text, "%s%s%s", BOARD_NAMES[board], *level->text ? ":" : "",
             level->text);
    return key;
}

bool board_key_parse(const char *key, Board *board, LevelName *level) {
    const size_t length = strcspn(key, ":");
    snprintf(level->text, sizeof level->text, "%s", key + length + (key[length] != '\0'));
    for (*board = BOARD_COUNT - 1; *board > 0; (*board)--)
        if (text_starts_with(key, BOARD_NAMES[*board]))
            break;
    return strcmp(board_key(*board, level).text, key) == 0;
}
