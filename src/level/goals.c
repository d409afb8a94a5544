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
        array_push(&compiler->goals, (GoalText){at, compiler->part});
    }
}

int find_named(const Level *level, const char *name, int part) {
    int found = NO_BODY;
    for (int index = 0; index < level->entities.count; index++) {
        const EntitySpec *spec = &level->entities.items[index];
        if (spec->dormant || !spec->name[0] || !text_same_name(spec->name, name))
            continue;
        if (spec->part == part)
            return index;
        found = found == NO_BODY ? index : found;
    }
    return found;
}

static int find_object(Compiler *compiler, const cJSON *name) {
    const int found = find_named(compiler->level, name->valuestring, compiler->part);
    if (found != NO_BODY)
        return found;
    const char *known[MAX_NAMES_OFFERED + 1] = {0};
    int count = 0;
    ARRAY_EACH (const EntitySpec, spec, &compiler->level->entities)
        if (!spec->dormant && spec->name[0] && !spec->tiled && count < MAX_NAMES_OFFERED)
            known[count++] = spec->name;
    json_report_unknown(&compiler->json, compiler->missing_name, name, "object", name->valuestring,
                        known);
    return NO_BODY;
}

void tie_goals(Compiler *compiler) {
    for (int goal = 0; goal < compiler->goals.count; goal++) {
        const GoalText text = compiler->goals.items[goal];
        compiler->part = text.part;
        if (names_an_object(compiler, text.at))
            compiler->level->goals.items[goal].entity = find_object(compiler, text.at);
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
