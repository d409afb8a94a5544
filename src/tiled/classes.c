// A map holds only the values that were changed. A class's defaults are in Tiled's project file.
#include "tiled/map.h"

#include "arpg/base/text.h"

#include <string.h>

enum { MAX_FOLDERS_UP = 8 };

static void add_classes(Project *project, Node root) {
    const Node first = cJSON_IsArray(root.json) ? (Node){root.file, root.json->child}
                                                : node_first(root, "propertyTypes");
    for (Node type = first; type.json; type = node_next(type))
        array_push(&project->classes, type);
}

static void read_project_file(Project *project, Node from, const char *path) {
    const Problems before = project_begin_trial(project);
    const Node root = project_open_path(project, from, path, "project");
    add_classes(project, root);
    // Before version 1.9 they were in a file of their own.
    char *types = path_beside(path, node_text(root, "objectTypesFile"));
    if (*node_text(root, "objectTypesFile") && project_has_file(project, types))
        add_classes(project, project_open_path(project, root, types, "objecttypes"));
    free(types);
    project_end_trial(project, before, from, "the project's classes are left out");
}

// Returns whether the folder has any.
static bool read_project_files(Project *project, Node from, const char *folder) {
    Buffer names = {0};
    bool has_any = false;
    project->import->files.list(*folder ? folder : ".", &names);
    for (size_t at = 0; at < names.size; at += strlen(names.data + at) + 1) {
        const char *ending = strrchr(names.data + at, '.');
        if (!ending || !text_same_name(ending, ".tiled-project"))
            continue;
        char *path = path_beside(folder, names.data + at);
        read_project_file(project, from, path);
        free(path);
        has_any = true;
    }
    buffer_free(&names);
    return has_any;
}

void classes_read(Project *project, Node root) {
    char *folder = path_beside(root.file->path, "");
    for (int up = 0; up <= MAX_FOLDERS_UP && !read_project_files(project, root, folder); up++) {
        char *above = path_beside(folder, "../");
        free(folder);
        folder = above;
    }
    free(folder);
}

static Node find_type(Map *map, const char *name) {
    const Project *project = map->project;
    if (*name && map_afford(map, map->root, project->classes.count))
        ARRAY_EACH (const Node, type, &project->classes)
            if (strcmp(node_text(*type, "name"), name) == 0)
                return *type;
    return (Node){map->root.file, NULL};
}

Node class_first_default(Map *map, const char *name) {
    const Node type = find_type(map, name);
    return node_first(type, node_member(type, "members").json ? "members" : "properties");
}

const cJSON *class_enum_value(Map *map, const char *name, double index) {
    return cJSON_GetArrayItem(node_member(find_type(map, name), "values").json,
                              (int)real_clamp(index, -1, INT16_MAX));
}
