#include "arpg/io/edited_file.h"

#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "arpg/io/level_file.h"
#include "arpg/level/compile.h"
#include "arpg/level/document.h"
#include "arpg/tiled/import.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#define WALLED_LAWN                                                                                \
    "  \"legend\": {\n"                                                                            \
    "    \".\": \"grass\",\n"                                                                      \
    "    \"#\": {\"wall\": \"wall\"}\n"                                                            \
    "  },\n"                                                                                       \
    "  \"terrain\": [\n"                                                                           \
    "    {\"at\": [0, 0], \"rows\": [\n"                                                           \
    "      \"########################\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"#......................#\",\n"                                                        \
    "      \"########################\"\n"                                                         \
    "    ]}\n"                                                                                     \
    "  ],\n"

static const char NEW_LEVEL[] = "{\n"
                                "  \"arpg\": 3,\n"
                                "  \"title\": \"A new level\",\n" WALLED_LAWN "  \"objects\": [\n"
                                "    {\"category\": \"Link\", \"at\": [5.5, 5.5]}\n"
                                "  ]\n"
                                "}\n";
static const char NEW_PART[] = "{\n  \"arpg\": 3,\n" WALLED_LAWN "  \"objects\": [\n  ]\n}\n";

static uint64_t hash_of(const Buffer *bytes) {
    return hash_bytes(buffer_text(bytes), bytes->size);
}

// From the root, even if there is no such file yet.
static void add_full_path(Buffer *full, const char *path) {
    char *real = file_real_path(path);
    Buffer folder = {0};
    buffer_format(&folder, "%.*s.", (int)(file_base_name(real) - real), real);
    char *real_folder = file_real_path(folder.data);
    buffer_format(full, "%s/%s", real_folder, file_base_name(real));
    free(real_folder);
    buffer_free(&folder);
    free(real);
}

static void name_after(EditedFile *file, const char *name) {
    Buffer full = {0};
    if (level_name_is_builtin(name))
        buffer_add_text(&full, name);
    else
        add_full_path(&full, name);
    buffer_truncate(&file->recovery_stem, 0);
    if (*file->save_folder)
        buffer_format(&file->recovery_stem, "%s/drafts/%016" PRIx64, file->save_folder,
                      hash_of(&full));
    else
        buffer_format(&file->recovery_stem, "%s%s.arpg-draft", *full.data == '/' ? "" : "./",
                      full.data);
    buffer_free(&full);
    free(file->name);
    file->name = memory_copy_string(file_base_name(name));
}

static bool is_named_as_a_map(const char *path) {
    static const char *const ENDINGS[] = {".tmx", ".tmj", ".world", NULL};
    return strrchr(path, '.') && text_find_name(strrchr(path, '.'), ENDINGS) >= 0;
}

static bool read_file(EditedFile *file, const char *path, Buffer *text, Problems *problems) {
    if (!file_read(path, MAX_LEVEL_BYTES, text, problems))
        return false;
    file->bytes_hash = hash_of(text);
    file->has_mark = strncmp(buffer_text(text), UTF8_MARK, strlen(UTF8_MARK)) == 0;
    const bool decoded = source_decode(text, path, problems);
    file->text_hash = hash_of(text);
    return decoded;
}

static bool has_folder(const char *path) {
    char *copy = memory_copy_string(path);
    const bool exists = access(dirname(copy), F_OK) == 0;
    free(copy);
    return exists;
}

bool edited_file_open(EditedFile *file, const char *name, TiledOptions tiled,
                      const char *save_folder, Buffer *text, Problems *problems) {
    *file = (EditedFile){.save_folder = save_folder};
    name_after(file, name);
    const bool is_builtin = level_name_is_builtin(name);
    if (!is_builtin && !is_named_as_a_map(name) && access(name, F_OK) != 0 && errno == ENOENT) {
        if (!has_folder(name))
            return problems_fail(problems, name, "there is no such folder to make it in");
        buffer_add_text(text, NEW_LEVEL);
    } else if (!is_builtin && !read_file(file, name, text, problems)) {
        return false;
    }
    if (!is_builtin && !tiled_is_map(text)) {
        file->path = memory_copy_string(name);
        return true;
    }
    LevelReading reading = {.tiled = tiled};
    buffer_truncate(text, 0);
    const bool good = level_read_text(name, (DungeonSetup){.seed = 1}, &reading, text, problems) &&
                      level_is_sound(&(Source){name, text, problems, .map = &reading.map});
    file->bytes_hash = 0;
    file->has_mark = false;
    file->text_hash = hash_of(text);
    buffer_add_text(&file->notes, buffer_text(&reading.notes));
    level_reading_free(&reading);
    return good;
}

bool edited_file_create_part(const char *path, Problems *problems) {
    Buffer text = {0};
    buffer_add_text(&text, NEW_PART);
    const bool is_made =
        is_named_as_a_map(path)
            ? problems_fail(problems, path, "there is no such map; make it in Tiled")
            : file_write(path, &text, problems);
    buffer_free(&text);
    return is_made;
}

void edited_file_free(EditedFile *file) {
    free(file->path);
    free(file->name);
    recovery_release(file);
    buffer_free(&file->recovery_stem);
    buffer_free(&file->notes);
}

static bool holds_what_was_read(const EditedFile *file, const char *path) {
    Buffer bytes = {0};
    Problems ignored = {0};
    const bool same = file->path && file_is_same(path, file->path) && file_is_ordinary(path) &&
                      file_read(path, MAX_LEVEL_BYTES, &bytes, &ignored) &&
                      hash_of(&bytes) == file->bytes_hash;
    problems_free(&ignored);
    buffer_free(&bytes);
    return same;
}

bool edited_file_would_overwrite(const EditedFile *file, const char *path) {
    return file_exists(path) && !holds_what_was_read(file, path);
}

bool edited_file_save(EditedFile *file, const char *path, const Buffer *text, Problems *problems) {
    if (hash_of(text) != file->text_hash || !holds_what_was_read(file, path)) {
        Buffer bytes = {0};
        buffer_add_text(&bytes, file->has_mark ? UTF8_MARK : "");
        buffer_add(&bytes, text->data, text->size);
        char *real = file_real_path(path); // so that a link stays one
        const bool written =
            bytes.size <= MAX_LEVEL_BYTES
                ? file_report_write(path, file_replace(real, &bytes, NULL), problems)
                : problems_fail(problems, path, "the level is too big: the limit is %d MiB",
                                MAX_LEVEL_BYTES >> 20);
        file->bytes_hash = written ? hash_of(&bytes) : file->bytes_hash;
        free(real);
        buffer_free(&bytes);
        if (!written)
            return false;
    }
    file->text_hash = hash_of(text);
    recovery_remove(file);
    char *kept = memory_copy_string(path);
    free(file->path);
    file->path = kept;
    name_after(file, kept);
    return true;
}
