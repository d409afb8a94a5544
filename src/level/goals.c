// What shows the player his way: goals, and the names of places.
#include "compiler.h"

#include "arpg/base/text.h"

enum { MAX_GOALS = 256, MAX_PLACES = 256, MAX_NAMES_OFFERED = 200 };

static bool names_an_object(const Compiler *compiler, const cJSON *at) {
    return at && compiler->level->format >= 2 && cJSON_IsString(at);
}

void read_goals(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"text", "when", "at", NULL};
    const cJSON *list = json_list(&compiler->json, value, MAX_GOALS);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        const cJSON *object = json_object(&compiler->json, item, KEYS);
        const cJSON *at = json_get(object, "at");
        Goal goal = {.text = need_text(compiler, object, MAX_LINE_BYTES),
                     .placed = at != NULL,
                     .entity = NO_BODY};
        goal.when = read_condition(compiler, json_get(object, "when"));
        if (!names_an_object(compiler, at))
            goal.at = read_point(compiler, at);
        array_push(&compiler->level->goals, goal);
    }
}

static int find_object(Compiler *compiler, const cJSON *name) {
    const Level *level = compiler->level;
    const char *known[MAX_NAMES_OFFERED + 1] = {0};
    int count = 0;
    for (int index = 0; index < level->entities.count; index++) {
        const EntitySpec *spec = &level->entities.items[index];
        if (spec->dormant || !spec->name[0])
            continue;
        if (text_same_name(spec->name, name->valuestring))
            return index;
        if (count < MAX_NAMES_OFFERED && !spec->tiled)
            known[count++] = spec->name;
    }
    json_report_unknown(&compiler->json, SEVERITY_ERROR, name, "object", name->valuestring, known);
    return NO_BODY;
}

void tie_goals(Compiler *compiler, const cJSON *value) {
    const cJSON *item = value ? value->child : NULL;
    for (int i = 0; item && i < compiler->level->goals.count; i++, item = item->next) {
        const cJSON *at = cJSON_IsObject(item) ? json_get(item, "at") : NULL;
        if (names_an_object(compiler, at))
            compiler->level->goals.items[i].entity = find_object(compiler, at);
    }
}

void read_landmarks(Compiler *compiler, const cJSON *value) {
    static const char *const KEYS[] = {"text", "at", NULL};
    const cJSON *list = json_list(&compiler->json, value, MAX_PLACES);
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        const cJSON *object = json_object(&compiler->json, item, KEYS);
        Landmark landmark = {.name = need_text(compiler, object, MAX_NAME_BYTES)};
        landmark.at = read_point(compiler, json_need(&compiler->json, object, "at"));
        array_push(&compiler->level->landmarks, landmark);
    }
}
