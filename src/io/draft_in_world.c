#include "arpg/io/draft_in_world.h"

#include "arpg/io/file.h"

#include <string.h>

bool draft_in_world_join(const DraftInWorld *draft, LevelReading *reading, Buffer *joined,
                         Problems *problems) {
    *reading = (LevelReading){draft->tiled, draft->path, &draft->text,
                              .skips_broken_parts = draft->skips_broken_parts};
    bool is_joined = false;
    if (strcmp(draft->path, draft->world_path) != 0) {
        is_joined =
            level_read_text(draft->world_path, (DungeonSetup){0}, reading, joined, problems);
    } else {
        buffer_add(joined, draft->text.data, draft->text.size);
        is_joined = level_assemble(draft->path, reading, joined, problems);
    }
    reading->edited_path = NULL; // the reading may outlive the draft
    return is_joined;
}

void draft_in_world_free(DraftInWorld *draft) {
    free(draft->path);
    free(draft->world_path);
    buffer_free(&draft->text);
    *draft = (DraftInWorld){0};
}

char *level_part_path(const Level *level, const char *level_path, int part) {
    if (!part)
        return memory_copy_string(level_path);
    char *holder = level_part_path(level, level_path, level->parts.items[part].holder);
    char *path = file_beside(holder, level->parts.items[part].file);
    free(holder);
    return path;
}
