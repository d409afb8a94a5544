// A .world file: maps by name, or by a pattern of names, each with its place in pixels.
#include "tiled/map.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>

enum { MAX_PATTERN_BYTES = 200, MAX_GROUPS = 4, MAX_PATTERNS = 50 };

static void add_map(Project *project, Node entry, const char *name, Vec pixels) {
    char *path = path_beside(entry.file->path, name);
    bool is_there_already = false;
    ARRAY_EACH (Map *, map, &project->maps)
        is_there_already |= strcmp((*map)->root.file->path, path) == 0;
    Map *map =
        is_there_already ? NULL : map_open(project, project_open_path(project, entry, path, "map"));
    if (is_there_already)
        node_warn(entry, "the world has \"%.200s\" already, so this one is left out", name);
    if (map) {
        map->is_placed = true;
        map->origin = (Vec){pixels.x / map->tile_size.x, pixels.y / map->tile_size.y};
    }
    free(path);
}

// Whatever could take regcomp long: repeats of repeats, and long counts.
static bool is_costly(const char *pattern) {
    int groups = 0;
    for (const char *at = pattern; *at; at++) {
        if (*at == '\\' && at[1]) {
            at++;
        } else if ((strchr("*+?}", *at) && at[1] && strchr("*+?{", at[1])) ||
                   (*at == '{' && strcspn(at, "}") > 2) || (*at == ')' && at[1] == '{') ||
                   (groups += *at == '(') > MAX_GROUPS) {
            return true;
        }
    }
    return strlen(pattern) > MAX_PATTERN_BYTES;
}

// From Perl's syntax to POSIX's. Of the escapes that are letters, it knows \d and \w.
static bool translate(const char *pattern, Buffer *posix) {
    bool in_set = false;
    for (const char *at = pattern; *at; at++) {
        if (*at != '\\') {
            in_set = *at == '[' || (in_set && *at != ']');
            buffer_add_byte(posix, *at);
        } else if (*++at == 'd' || *at == 'w') {
            buffer_format(posix, in_set ? "%s" : "[%s]", *at == 'd' ? "0-9" : "0-9A-Za-z_");
        } else if (ispunct((unsigned char)*at)) {
            buffer_format(posix, in_set || !strchr(".[\\()*+?{|^$", *at) ? "%c" : "\\%c", *at);
        } else {
            return false;
        }
    }
    return posix->size && !is_costly(pattern);
}

static void add_matches(Project *project, Node pattern, const regex_t *regex, const Buffer *names) {
    const Vec step = {node_number(pattern, "multiplierX", 1),
                      node_number(pattern, "multiplierY", 1)};
    const Vec offset = node_pair(pattern, "offsetX", "offsetY");
    for (size_t at = 0; at < names->size && !project->problems->errors;
         at += strlen(names->data + at) + 1) {
        const char *name = names->data + at;
        regmatch_t groups[3];
        if (regexec(regex, name, COUNT_OF(groups), groups, 0) == 0 && groups[1].rm_so >= 0 &&
            groups[2].rm_so >= 0)
            add_map(project, pattern, name,
                    (Vec){(double)strtol(name + groups[1].rm_so, NULL, 10) * step.x + offset.x,
                          (double)strtol(name + groups[2].rm_so, NULL, 10) * step.y + offset.y});
    }
}

static void add_pattern(Project *project, Node pattern) {
    Buffer posix = {0};
    Buffer names = {0};
    regex_t regex;
    char *folder = path_beside(pattern.file->path, ".");
    if (translate(node_text(pattern, "regexp"), &posix) &&
        regcomp(&regex, posix.data, REG_EXTENDED) == 0) {
        project->import->files.list(folder, &names);
        project_has_file(project, folder); // so that a new map in it reloads the game
        add_matches(project, pattern, &regex, &names);
        regfree(&regex);
    } else {
        node_fail(pattern, "this pattern cannot be read; write one like "
                           "\"map_(\\\\d+)_(\\\\d+)\\\\.tmx\", or list the maps by name");
    }
    free(folder);
    buffer_free(&names);
    buffer_free(&posix);
}

void world_open(Project *project, Node root) {
    if (cJSON_GetArraySize(node_member(root, "maps").json) > MAX_LEVEL_PARTS)
        node_fail(root, "too many maps: the limit is %d", MAX_LEVEL_PARTS);
    if (cJSON_GetArraySize(node_member(root, "patterns").json) > MAX_PATTERNS)
        node_fail(root, "too many patterns: the limit is %d", MAX_PATTERNS);
    for (Node entry = node_first(root, "maps"); entry.json && !project->problems->errors;
         entry = node_next(entry))
        add_map(project, entry, node_text(entry, "fileName"), node_pair(entry, "x", "y"));
    for (Node pattern = node_first(root, "patterns"); pattern.json && !project->problems->errors;
         pattern = node_next(pattern))
        add_pattern(project, pattern);
    if (!project->maps.count)
        node_fail(root, "this world has no maps; add some in Tiled");
}
