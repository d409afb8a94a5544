// The Tiled importer, the joining of parts, and the editor's hold on a level's text.
#include "fuzz.h"

#include "arpg/edit/editor.h"
#include "arpg/io/file.h"
#include "arpg/io/level_file.h"
#include "arpg/level/compile.h"
#include "arpg/tiled/import.h"

#include <string.h>

// What follows a form feed in the input is every file that the map names.
static bool read_part(void *context, const char *path, bool is_text, Buffer *text,
                      Problems *problems) {
    (void)is_text;
    buffer_add_text(text, context);
    return text->size || problems_fail(problems, path, "there is none");
}

static bool has_part(void *context, const char *path) {
    return *(const char *)context && strlen(path) < 16;
}

static void list_parts(const char *folder, Buffer *names) {
    static const char NAMES[] = "m_0_1.tmx\0a.tiled-project";
    if (strcmp(folder, ".") == 0)
        buffer_add(names, NAMES, sizeof NAMES);
}

void fuzz_map(Buffer *input) {
    const size_t size = strcspn(buffer_text(input), "\f");
    char *part = memory_copy_string(buffer_text(input) + size + (buffer_text(input)[size] == '\f'));
    Buffer level = {0};
    Buffer notes = {0};
    SourceMap map = {0};
    Problems problems = {0};
    const TiledImport import = {{.solid = input->size % 8 ? NULL : "Walls,hard,!Walkable"},
                                {read_part, has_part, list_parts, part},
                                &level,
                                &map,
                                .notes = &notes};
    buffer_truncate(input, size);
    if (tiled_is_map(input)) {
        const bool imported = tiled_import(&import, "fuzz.tmx", input, &problems);
        assert(imported == !problems.errors && problems.errors <= 1);
        if (imported)
            level_is_sound(&(Source){"fuzz.tmx", &level, &problems, .map = &map});
        for (const char *line = notes.size ? strtok(notes.data, "\n") : NULL; line;
             line = strtok(NULL, "\n"))
            assert_printable(line);
    }
    check_problems(&problems);
    source_map_free(&map);
    buffer_free(&notes);
    buffer_free(&level);
    free(part);
}

// What follows a form feed is the part "a". The rest is the level, in the file "b".
void fuzz_parts(Buffer *input) {
    const char *text = buffer_text(input);
    const size_t size = strcspn(text, "\f");
    if (strchr(text, '/') || strchr(text, '\\'))
        return; // it names no file outside its folder
    Buffer part = {0};
    Problems problems = {0};
    LevelReading reading = {.edited_path = "fuzz-work/parts-files/a", .edited_text = &part};
    buffer_add_text(&part, text + size + (text[size] == '\f'));
    buffer_truncate(input, size);
    if (!file_exists(reading.edited_path) && file_make_folder_of(reading.edited_path, &problems))
        file_create(reading.edited_path, &(Buffer){0});
    const char *path = "fuzz-work/parts-files/b";
    if (level_assemble(path, &reading, input, &problems))
        level_is_sound(&(Source){path, input, &problems, .map = &reading.map});
    check_problems(&problems);
    level_reading_free(&reading);
    buffer_free(&part);
}

static void assert_reads(const Editor *editor, const Buffer *wanted) {
    Buffer text = {0};
    draft_write(&editor->draft, &text);
    assert(text.size == wanted->size && memcmp(text.data, wanted->data, text.size) == 0);
    buffer_free(&text);
}

void fuzz_draft(Buffer *input) {
    Buffer text = {0};
    Problems problems = {0};
    Editor editor;
    buffer_add(&text, input->data, input->size);
    if (editor_open(&editor, "fuzz.json", &text, false, &problems)) {
        assert_reads(&editor, input);
        selection_set_to_box(&editor, editor_extent(&editor));
        editor_copy(&editor);
        editor_rotate(&editor, 15);
        editor_delete(&editor);
        editor_paste(&editor);
        editor_set_tool(&editor, TOOL_BRUSH);
        editor_press(&editor);
        while (draft_undo(&editor.draft))
            continue;
        assert_reads(&editor, input);
    }
    editor_free(&editor);
    check_problems(&problems);
}
