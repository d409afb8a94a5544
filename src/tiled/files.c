// The files that a map names, and the limits on all of them together.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/level/document.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_FILES = 2000, MAX_PROBES = 10000, MAX_WORK = 16 * MAX_TILES };

bool map_afford(Map *map, Node node, int64_t work) {
    map->project->work += work;
    return map->project->work <= MAX_WORK ||
           PAST_A_LIMIT(
               map->project, node,
               "the map has too many layers and shapes: the limit is as much as %d tiles in all",
               MAX_WORK);
}

void project_note(const Project *project, const char *format, ...) {
    char note[MAX_CAUSE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    Buffer *notes = project->import->notes;
    text_add_escaped(notes, project->path);
    buffer_add_text(notes, ": ");
    text_add_escaped(notes, note);
    buffer_add_byte(notes, '\n');
}

Problems project_begin_trial(Project *project) {
    const Problems before = *project->problems;
    *project->problems = (Problems){0};
    return before;
}

bool project_end_trial(Project *project, Problems before, Node node, const char *outcome) {
    Problems found = *project->problems;
    const bool is_good = !found.errors;
    *project->problems = before;
    if (is_good)
        problems_move(project->problems, &found);
    else
        node_warn(node, "%s: %s", outcome, problems_headline(&found));
    problems_free(&found);
    return is_good;
}

// Takes the path's last step back, if it has one.
static bool step_back(Buffer *path) {
    size_t start = path->size ? path->size - 1 : 0;
    while (start && path->data[start - 1] != '/')
        start--;
    const bool has_step = path->size > start + 1 && strcmp(path->data + start, "../") != 0;
    if (has_step)
        buffer_truncate(path, start);
    return has_step;
}

char *path_beside(const char *path, const char *name) {
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    Buffer whole = {0};
    Buffer clean = {0};
    buffer_add(&whole, path, slash ? (size_t)(slash + 1 - path) : 0);
    buffer_add_text(&whole, name);
    buffer_reserve(&clean, whole.size);
    for (const char *step = whole.data; *step;) {
        const size_t size = strcspn(step, "/") + (strchr(step, '/') != NULL);
        if (strncmp(step, "./", 2) != 0 && (strncmp(step, "../", 3) != 0 || !step_back(&clean)))
            buffer_add(&clean, step, size);
        step += size;
    }
    buffer_free(&whole);
    return clean.data;
}

const char *path_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

bool project_has_file(Project *project, const char *path) {
    ARRAY_EACH (const Probe, probe, &project->probes)
        if (strcmp(probe->path, path) == 0)
            return probe->exists;
    const TiledFiles *files = &project->import->files;
    const bool exists = files->exists(files->context, path);
    if (project->probes.count < MAX_PROBES)
        array_push(&project->probes, (Probe){memory_copy_string(path), exists});
    return exists;
}

static Node read_new_file(Project *project, Node from, const char *path, const char *what) {
    const TiledFiles *files = &project->import->files;
    Buffer text = {0};
    Problems why = {0};
    Node root = {from.file, NULL};
    if (project->files.count > MAX_FILES)
        PAST_A_LIMIT(project, from, "too many maps, tilesets and templates: the limit is %d",
                     MAX_FILES);
    else if (!files->read(files->context, path, true, &text, &why))
        node_fail(from, "the %s \"%.200s\" is missing: %s", what, path, problems_first_cause(&why));
    else if ((project->bytes_read += text.size) > MAX_LEVEL_BYTES)
        PAST_A_LIMIT(project, from, "the map's files are too big together: the limit is %d MiB",
                     MAX_LEVEL_BYTES >> 20);
    if (!project->problems->errors) {
        root.file = map_file_parse(path, &text, project->problems);
        root.json = root.file->tree.root;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
        array_push(&project->files, root.file);
    }
    problems_free(&why);
    buffer_free(&text);
    return root;
}

Node project_open_path(Project *project, Node from, const char *path, const char *what) {
    Node root = {from.file, NULL};
    for (int i = 0; i < project->files.count && !root.json; i++)
        if (strcmp(project->files.items[i]->path, path) == 0)
            root = (Node){project->files.items[i], project->files.items[i]->tree.root};
    if (!root.json && !project->problems->errors)
        root = read_new_file(project, from, path, what);
    // Old JSON does not say what it is.
    if (root.json && (*node_text(root, "type") && strcmp(node_text(root, "type"), what) != 0)) {
        node_fail(from, "\"%.200s\" is not a %s of Tiled's", path, what);
        root.json = NULL;
    }
    return root;
}

Node project_open_file(Project *project, Node from, const char *key, const char *what) {
    char *path = path_beside(from.file->path, node_text(from, key));
    Node root = project_open_path(project, from, path, what);
    if (root.json && !cJSON_IsObject(root.json)) {
        node_fail(from, "\"%.200s\" is not a %s of Tiled's", path, what);
        root.json = NULL;
    }
    free(path);
    return root;
}
