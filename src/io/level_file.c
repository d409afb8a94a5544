#include "arpg/io/level_file.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/dungeon/catalog.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "arpg/level/document.h"

#include <string.h>

bool level_name_is_builtin(const char *name) {
    return text_starts_with(name, BUILTIN_PREFIX);
}

int builtin_find_hero(const char *name) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Catalog catalog = catalog_read(&texts);
    const int hero = catalog_find(&catalog, CHAPTER_HEROES, name);
    catalog_free(&catalog);
    return hero;
}

static bool read_builtin(const char *name, DungeonSetup setup, Buffer *text, Problems *problems) {
    if (text_same_name(name, BUILTIN_DUNGEON)) {
        const DungeonTexts texts = builtin_dungeon_texts();
        dungeon_generate(&texts, setup, text);
        return true;
    }
    ARRAY(const char *) names = {0};
    for (const BuiltinLevel *level = BUILTIN_LEVELS; level->name; level++) {
        array_push(&names, level->name);
        if (text_same_name(level->name, name))
            buffer_add(text, level->bytes, level->size);
    }
    array_push(&names, BUILTIN_DUNGEON);
    array_push(&names, NULL);
    if (!text->size) {
        Buffer list = {0};
        text_add_names(&list, names.items);
        problems_fail(problems, name, "there is no such built-in level; use %s",
                      buffer_text(&list));
        buffer_free(&list);
    }
    array_free(&names);
    return text->size > 0;
}

bool level_read_text(const char *name, DungeonSetup setup, LevelReading *reading, Buffer *text,
                     Problems *problems) {
    if (level_name_is_builtin(name))
        return read_builtin(name, setup, text, problems);
    return file_read_text(name, MAX_LEVEL_BYTES, text, problems) &&
           level_assemble(name, reading, text, problems);
}

uint64_t level_file_stamp(const char *name, const LevelReading *reading) {
    const Buffer *files = &reading->files;
    uint64_t stamp = level_name_is_builtin(name) ? 0 : file_stamp(name);
    for (size_t at = 0; stamp && at < files->size; at += strlen(files->data + at) + 1) {
        const uint64_t both[] = {stamp, file_stamp(files->data + at)};
        stamp = hash_bytes(both, sizeof both);
    }
    return stamp;
}
