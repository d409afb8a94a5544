// What shows the player the way: goals, and the names of places.
#include "level/compiler.h"

#include "arpg/base/text.h"

enum { MAX_NAMES_OFFERED = 200 };

static bool names_an_object(const Compiler *compiler, const cJSON *at) {
    return at && compiler->level->format >= 2 && cJSON_IsString(at);
}

void read_goals(Record top) {
    Compiler *compiler = top.compiler;
    const List list = record_list(top, "goals");
    for (const cJSON *item = list.first; item; item = item->next) {
        const Record record = record_open(compiler, item, list.table);
        const cJSON *at = record_get(record, "at");
        Goal goal = {.text = record_text(record, "text"), .placed = at != NULL, .entity = NO_BODY};
        goal.when = read_condition(compiler, record_get(record, "when"));
        need_format(compiler, cJSON_IsString(at) ? 2 : 1);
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

void read_landmarks(Record top) {
    Compiler *compiler = top.compiler;
    const List list = record_list(top, "places");
    for (const cJSON *item = list.first; item; item = item->next) {
        const Record record = record_open(compiler, item, list.table);
        Landmark landmark = {.name = record_text(record, "text")};
        landmark.at = read_point(compiler, record_get(record, "at"));
        array_push(&compiler->level->landmarks, landmark);
    }
}
