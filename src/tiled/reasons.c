// What --solid names, and the account of what was taken to be solid.
#include "tiled/map.h"

#include "arpg/base/text.h"
#include "arpg/parse/json_values.h"

#include <stdio.h>
#include <string.h>

enum { MAX_REASONS = 200, MAX_NAMES_OFFERED = 1000 };

int reason_add(Project *project, const char *what, const char *name) {
    Reason reason = {0};
    snprintf(reason.text, sizeof reason.text, *name ? "%s \"%.60s\"" : "%s%s", what, name);
    for (int i = 0; i < project->reasons.count; i++)
        if (i == MAX_REASONS || strcmp(project->reasons.items[i].text, reason.text) == 0)
            return i;
    array_push(&project->reasons,
               project->reasons.count < MAX_REASONS ? reason : (Reason){.text = "others"});
    return project->reasons.count - 1;
}

void solid_read_names(Project *project) {
    if (!project->import->options.solid)
        return;
    project->solid_names = cJSON_CreateObject();
    project->solid_names_met = cJSON_CreateObject();
    cJSON *names = field_from_text(&(Field){.type = FIELD_FLAGS}, project->import->options.solid);
    for (const cJSON *name = cJSON_IsArray(names) ? names->child : names; name; name = name->next)
        json_with(project->solid_names, name->valuestring, cJSON_CreateTrue());
    cJSON_Delete(names);
}

bool solid_is_chosen(Project *project, const char *name) {
    const bool chosen = cJSON_HasObjectItem(project->solid_names, name);
    if (chosen && !cJSON_HasObjectItem(project->solid_names_met, name))
        json_with(project->solid_names_met, name, cJSON_CreateTrue());
    return chosen;
}

// One list serves all of a game's maps, so a name may well be missing. A slip is an error only when
// it leaves nothing solid.
static void report_unmet_name(const Project *project, const char *name) {
    const char *names[MAX_NAMES_OFFERED + 1] = {0};
    int count = 0;
    ARRAY_EACH (Map *, map, &project->maps)
        ARRAY_EACH (const Layer, layer, &(*map)->layers)
            if (count < MAX_NAMES_OFFERED)
                names[count++] = node_text(layer->node, "name");
    const int nearest = text_nearest_name(name, names);
    const Node root = project->maps.items[0]->root;
    if (nearest >= 0 && !project->solid_names_met->child)
        node_fail(root,
                  "--solid names \"%.60s\", which is no layer, class or property of this map; did "
                  "you mean \"%.60s\"?",
                  name, names[nearest]);
    else
        project_note(project, "--solid names \"%.60s\", which is no layer, class or property here",
                     name);
}

static void add_count(Buffer *text, int count, const char *noun) {
    if (count)
        buffer_format(text, ", %d %s%s", count, noun, count == 1 ? "" : "s");
}

void solid_explain(Project *project) {
    for (const cJSON *name = project->solid_names ? project->solid_names->child : NULL; name;
         name = name->next)
        if (!cJSON_HasObjectItem(project->solid_names_met, name->string))
            report_unmet_name(project, name->string);
    int told = 0;
    ARRAY_EACH (const Reason, reason, &project->reasons) {
        Buffer counts = {0};
        add_count(&counts, reason->tiles, "tile");
        add_count(&counts, reason->shapes, "shape");
        if (counts.size)
            project_note(project, "solid: %s%s", reason->text, counts.data);
        told += counts.size > 0;
        buffer_free(&counts);
    }
    ARRAY_EACH (const Reason, reason, &project->reasons)
        if (reason->passed_over && !reason->tiles && !reason->shapes)
            project_note(project, "not solid: %s, since the map marks what is solid in another way",
                         reason->text);
    if (project->tiles_with_closed_sides)
        project_note(project, "not solid: %d tiles that are closed on only some of their sides",
                     project->tiles_with_closed_sides);
    if (!told)
        project_note(project, "nothing is solid; name layers, classes or properties with --solid");
}
