// The tilesets and templates that a map names, and the limits on all of it together.
#include "tiled/map.h"

#include "arpg/level/document.h"

#include <string.h>

enum { MAX_FILES = 1000, MAX_WORK = 16 * MAX_TILES };

bool map_afford(Map *map, Node node, int64_t work) {
    map->work += work;
    return map->work <= MAX_WORK ||
           node_fail(
               node,
               "the map has too many layers and shapes: the limit is as much as %d tiles in all",
               MAX_WORK);
}

static Node read_new_file(Map *map, Node from, const char *path, const char *what) {
    Buffer text = {0};
    Problems why = {0};
    Node root = {from.file, NULL};
    if (map->files.count > MAX_FILES)
        node_fail(from, "too many tilesets and templates: the limit is %d", MAX_FILES);
    else if (!map->import->read_file(map->import->context, path, &text, &why))
        node_fail(from, "the %s \"%.200s\" is missing: %s", what, path,
                  why.kept.items[0].text + why.kept.items[0].cause);
    else if ((map->bytes_read += text.size) > MAX_LEVEL_BYTES)
        node_fail(from, "the map's files are too big together: the limit is %d MiB",
                  MAX_LEVEL_BYTES >> 20);
    if (!map_failed(map)) {
        root.file = map_file_parse(path, &text, map->problems);
        root.json = root.file->tree.root;
        array_push(&map->files, root.file);
    }
    problems_free(&why);
    buffer_free(&text);
    return root;
}

Node map_open_file(Map *map, Node from, const char *key, const char *what) {
    const char *name = node_text(from, key);
    const char *slash = name[0] == '/' ? NULL : strrchr(from.file->path, '/');
    Buffer path = {0};
    buffer_format(&path, "%.*s%s", slash ? (int)(slash + 1 - from.file->path) : 0, from.file->path,
                  name);
    Node root = {from.file, NULL};
    for (int i = 0; i < map->files.count && !root.json; i++) {
        MapFile *file = map->files.items[i];
        if (strcmp(file->path, buffer_text(&path)) == 0)
            root = (Node){file, file->tree.root};
    }
    if (!root.json && !map_failed(map))
        root = read_new_file(map, from, buffer_text(&path), what);
    // Old JSON does not say what it is.
    if (root.json && (!cJSON_IsObject(root.json) ||
                      (*node_text(root, "type") && strcmp(node_text(root, "type"), what) != 0))) {
        node_fail(from, "\"%.200s\" is not a %s of Tiled's", buffer_text(&path), what);
        root.json = NULL;
    }
    buffer_free(&path);
    return root;
}
