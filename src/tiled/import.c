// The order of the importer's steps.
#include "tiled/map.h"

#include "arpg/parse/json_tokens.h"

#include <string.h>

static bool is_key_among(const Buffer *text, JsonToken token, const char *const *keys) {
    char key[16] = "";
    if (token.first == '"' && !token.unclosed && token.end - token.start - 2 < sizeof key)
        memcpy(key, text->data + token.start + 1, token.end - token.start - 2);
    return text_find_name(key, keys) >= 0 && json_token_at(text, token.end).first == ':';
}

// A level stays one, whatever other keys it has.
bool tiled_is_map(const Buffer *text) {
    static const char *const OF_LEVELS[] = {"objects", "terrain", "arpg", "parts", NULL};
    static const char *const OF_MAPS[] = {"tilewidth",   "tiledversion",  "tilesets", "orientation",
                                          "jsonVersion", "__header__",    "maps",     "patterns",
                                          "folders",     "propertyTypes", NULL};
    JsonToken token = json_token_at(text, 0);
    if (token.first != '{')
        return token.first == '<';
    bool is_map = false;
    for (int depth = 0; token.end > token.start; token = json_token_at(text, token.end)) {
        depth += json_token_opens(token) - json_token_closes(token);
        if (depth == 1 && is_key_among(text, token, OF_LEVELS))
            return false;
        is_map |= depth == 1 && is_key_among(text, token, OF_MAPS);
    }
    return is_map;
}

static void convert(Project *project, Node root) {
    solid_read_names(project);
    classes_read(project, root);
    if (node_member(root, "maps").json || node_member(root, "patterns").json)
        world_open(project, root);
    else
        map_open(project, root);
    for (int i = 0; i < project->maps.count && !project->problems->errors; i++)
        map_convert(project->maps.items[i]);
    if (project->problems->errors)
        return;
    layout_join_maps(project);
    solid_explain(project);
    if (project->objects_kept || project->objects_left_out)
        project_note(
            project,
            "objects: %d kept by their class or as doors, %d left out as neither solid nor "
            "of a category",
            project->objects_kept, project->objects_left_out);
    start_place_link(project);
    if (!project->problems->errors)
        project_write(project);
}

static void project_free(Project *project) {
    ARRAY_EACH (Map *, map, &project->maps)
        map_free(*map);
    ARRAY_EACH (MapFile *, file, &project->files)
        map_file_free(*file);
    ARRAY_EACH (Tileset *, tileset, &project->tilesets) {
        array_free(&(*tileset)->tiles);
        array_free(&(*tileset)->swatches);
        free(*tileset);
    }
    ARRAY_EACH (Probe, probe, &project->probes)
        free(probe->path);
    cJSON_Delete(project->solid_names);
    cJSON_Delete(project->solid_names_met);
    array_free(&project->maps);
    array_free(&project->files);
    array_free(&project->tilesets);
    array_free(&project->probes);
    array_free(&project->classes);
    array_free(&project->reasons);
}

bool tiled_import(const TiledImport *import, const char *path, Buffer *text, Problems *problems) {
    Problems found = {0};
    Project project = {import, &found, path, .bytes_read = text->size};
    const size_t notes_before = import->notes->size;
    char *clean_path = path_beside("", path); // as a door that leads back would name it
    MapFile *file = map_file_parse(clean_path, text, &found);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    array_push(&project.files, file);
    if (file->tree.root)
        convert(&project, (Node){file, file->tree.root});
    const bool imported = !found.errors;
    if (!imported)
        buffer_truncate(import->notes, notes_before);
    project_free(&project);
    free(clean_path);
    problems_move(problems, &found);
    return imported;
}
