// Makes one text of a level's files. Each part's text takes the place of its name, as it is
// written, so {"file": "cave.json"} becomes {"from": "cave.json", "level": {...}}.
#include "arpg/io/level_file.h"

#include "arpg/base/number.h"
#include "arpg/base/text.h"
#include "arpg/io/file.h"
#include "arpg/level/document.h"
#include "arpg/level/format.h"
#include "arpg/parse/json_fields.h"
#include "arpg/parse/json_tokens.h"

#include <string.h>

enum { MAX_FILES_SEARCHED = 300 };

typedef struct Joiner {
    LevelReading *reading;
    Problems *problems;
    Buffer joined;
    const char *holders[MAX_PART_DEPTH + 1]; // the paths, from the level down to this part
    int depth;
    int parts;
    bool is_past_a_limit;
} Joiner;

static bool look_for(void *context, const char *path) {
    buffer_add(&((LevelReading *)context)->files, path, strlen(path) + 1);
    return file_exists(path);
}

static bool read_named(void *context, const char *path, bool is_text, Buffer *bytes,
                       Problems *problems) {
    const LevelReading *reading = context;
    const bool exists = look_for(context, path);
    if (reading->edited_path && file_is_same(path, reading->edited_path)) {
        buffer_add(bytes, reading->edited_text->data, reading->edited_text->size);
        return true;
    }
    if (exists && !file_is_ordinary(path))
        return problems_fail(problems, path, "it is empty, or not an ordinary file");
    return (is_text ? file_read_text : file_read)(path, MAX_LEVEL_BYTES, bytes, problems);
}

static void list_folder(const char *folder, Buffer *names) {
    PathArray paths = file_list(folder);
    ARRAY_EACH (char *, path, &paths)
        buffer_add(names, file_base_name(*path), strlen(file_base_name(*path)) + 1);
    paths_free(&paths);
}

static void copy(Joiner *joiner, Source *source, size_t start, size_t end) {
    source_map_add(&joiner->reading->map,
                   (SourceSpan){joiner->joined.size, source_place(source, start), true});
    buffer_add(&joiner->joined, source->text->data + start, end - start);
}

static bool is_a_holder(const Joiner *joiner, const char *path) {
    for (int i = 0; i < joiner->depth; i++)
        if (file_is_same(path, joiner->holders[i]))
            return true;
    return false;
}

static bool is_within_limits(Joiner *joiner, Json *json, const cJSON *file) {
    if (joiner->depth > MAX_PART_DEPTH)
        json_report(json, SEVERITY_ERROR, file,
                    "parts lie too deep within parts: the limit is %d; name them all in one file",
                    MAX_PART_DEPTH);
    else if (++joiner->parts > MAX_LEVEL_PARTS)
        json_report(json, SEVERITY_ERROR, file, "too many parts: the limit is %d", MAX_LEVEL_PARTS);
    else if (joiner->joined.size > MAX_LEVEL_BYTES)
        json_report(json, SEVERITY_ERROR, file,
                    "the parts are too big together: the limit is %d MiB", MAX_LEVEL_BYTES >> 20);
    else
        return true;
    joiner->is_past_a_limit = true;
    return false;
}

static void join(Joiner *joiner, const char *path, Buffer *text);

static void join_part(Joiner *joiner, Json *json, const cJSON *file) {
    char *path = file_beside(json->source->name, file->valuestring);
    Buffer text = {0};
    Problems why = {0};
    if (is_a_holder(joiner, path))
        json_report(
            json, SEVERITY_ERROR, file,
            "the parts go round in a circle, since \"%.200s\" holds this file; take this one "
            "out, and use a portal to lead back",
            file->valuestring);
    else if (!read_named(joiner->reading, path, true, &text, &why))
        json_report(json, SEVERITY_ERROR, file, "the part \"%.200s\" cannot be read: %s", path,
                    problems_first_cause(&why));
    else if (is_within_limits(joiner, json, file))
        join(joiner, path, &text);
    problems_free(&why);
    buffer_free(&text);
    free(path);
}

// Where the key of the member that starts there is, in the object that starts at `object`.
static JsonToken key_of(const Buffer *text, size_t object, size_t value) {
    JsonToken key = json_token_at(text, object);
    for (JsonToken token = key; token.start < value; token = json_token_at(text, token.end))
        key = token.first == '"' ? token : key;
    return key;
}

// Returns how far the text has been copied.
static size_t join_entry(Joiner *joiner, Json *json, const cJSON *entry, size_t copied) {
    const Buffer *text = json->source->text;
    const cJSON *file = json_get(entry, "file");
    const size_t name = json_place(json, file);
    const size_t size_before = joiner->joined.size;
    const int spans_before = joiner->reading->map.spans.count;
    copy(joiner, json->source, copied, key_of(text, json_place(json, entry), name).start);
    buffer_add_text(&joiner->joined, "\"from\": ");
    copy(joiner, json->source, name, json_value_end(text, name));
    buffer_add_text(&joiner->joined, ", \"level\": ");
    join_part(joiner, json, file);
    if (!joiner->problems->errors || !joiner->reading->skips_broken_parts)
        return json_value_end(text, name);
    problems_free(joiner->problems);
    buffer_truncate(&joiner->joined, size_before);
    joiner->reading->map.spans.count = spans_before;
    return copied;
}

static void join_level(Joiner *joiner, Json *json) {
    const Buffer *text = json->source->text;
    const cJSON *root = json->tree->root;
    const cJSON *parts = json_get(root, "parts");
    const size_t end = json_value_end(text, json_place(json, root));
    size_t copied = json_place(json, root);
    for (const cJSON *entry = cJSON_IsArray(parts) ? parts->child : NULL;
         entry && !joiner->is_past_a_limit; entry = entry->next) {
        const cJSON *file = cJSON_IsObject(entry) ? json_get(entry, "file") : NULL;
        if (!file || !cJSON_IsString(file) || !*file->valuestring || json_get(entry, "level"))
            continue; // the compiler says what is wrong with it
        copied = join_entry(joiner, json, entry, copied);
    }
    copy(joiner, json->source, copied, end);
}

static void join(Joiner *joiner, const char *path, Buffer *text) {
    LevelReading *reading = joiner->reading;
    if (tiled_is_map(text)) {
        // A level says for itself which maps it has, and where.
        const TiledImport import = {
            {reading->tiled.solid, reading->tiled.is_alone || joiner->depth},
            {read_named, look_for, list_folder, reading},
            &joiner->joined,
            &reading->map,
            &reading->notes,
            .is_part = joiner->depth};
        tiled_import(&import, path, text, joiner->problems);
        return;
    }
    JsonTree tree = {0};
    Source source = {.name = path, .text = text, .problems = joiner->problems};
    Json json = {.source = &source, .tree = &tree};
    joiner->holders[joiner->depth++] = path;
    if (json_parse(&tree, &source))
        join_level(joiner, &json);
    joiner->depth--;
    json_tree_free(&tree);
}

// By its tokens, since most levels have none and should not be parsed twice.
static bool has_parts(const Buffer *text) {
    int depth = 0;
    for (JsonToken token = json_token_at(text, 0); token.end > token.start;
         token = json_token_at(text, token.end)) {
        depth += json_token_opens(token) - json_token_closes(token);
        if (depth == 1 && text_starts_with(text->data + token.start, "\"parts\"") &&
            json_token_at(text, token.end).first == ':')
            return true;
    }
    return false;
}

bool level_assemble(const char *name, LevelReading *reading, Buffer *text, Problems *problems) {
    LevelReading unwanted = {0};
    Problems found = {0};
    Joiner joiner = {reading ? reading : &unwanted, .problems = &found};
    level_reading_free(joiner.reading);
    if (!tiled_is_map(text) && !has_parts(text))
        return true;
    join(&joiner, name, text);
    buffer_add_byte(&joiner.joined, '\n');
    if (!found.errors && joiner.joined.size > MAX_LEVEL_BYTES)
        problems_fail(&found, name, "the level would be too big: the limit is %d MiB",
                      MAX_LEVEL_BYTES >> 20);
    buffer_free(text);
    *text = joiner.joined;
    level_reading_free(&unwanted);
    const bool is_joined = !found.errors;
    problems_move(problems, &found);
    return is_joined;
}

static bool has_as_a_part(const char *world, const char *path) {
    LevelReading reading = {.skips_broken_parts = true};
    Buffer text = {0};
    Problems ignored = {0};
    bool has_it = false;
    if (file_is_ordinary(world) && file_read_text(world, MEBIBYTE, &text, &ignored) &&
        has_parts(&text))
        level_assemble(world, &reading, &text, &ignored);
    for (size_t at = 0; at < reading.files.size; at += strlen(reading.files.data + at) + 1)
        has_it |= file_is_same(path, reading.files.data + at);
    problems_free(&ignored);
    buffer_free(&text);
    level_reading_free(&reading);
    return has_it;
}

char *level_find_world(const char *path) {
    static const char *const FOLDERS[] = {".", ".."};
    char *found = NULL;
    for (int i = 0; i < COUNT_OF(FOLDERS) && !found; i++) {
        char *folder = file_beside(path, FOLDERS[i]);
        PathArray others = file_list(folder);
        for (int n = 0; n < int_min(others.count, MAX_FILES_SEARCHED); n++) {
            const char *other = others.items[n];
            const char *ending = strrchr(other, '.');
            // One that has the world found so far as a part holds more of it.
            if (text_same_name(ending, ".json") && has_as_a_part(other, found ? found : path)) {
                free(found);
                found = i ? memory_copy_string(other) : file_beside(path, file_base_name(other));
            }
        }
        paths_free(&others);
        free(folder);
    }
    return found;
}

void level_reading_free(LevelReading *reading) {
    buffer_free(&reading->notes);
    buffer_free(&reading->files);
    source_map_free(&reading->map);
}
