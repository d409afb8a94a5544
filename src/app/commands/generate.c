// arpg generate: prints a dungeon as a level.
#include "app/commands.h"

#include "arpg/io/builtin.h"

#include <stdio.h>

ExitStatus command_generate(const Options *options) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Buffer level = {0};
    dungeon_generate(&texts, options_setup(options), &level);
    fputs(buffer_text(&level), stdout);
    buffer_free(&level);
    return EXIT_OK;
}
