// The files that a level was joined from. io/level_parts.c has put each one's text inside the list
// that names it, so they are all in one tree.
#include "level/compiler.h"

static const Aabb NOWHERE = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

Record open_part(Compiler *compiler, int part) {
    compiler->part = part;
    // In upstream's format, the keys that it lacks have had their warning.
    return (Record){compiler, compiler->level->format ? compiler->parts.items[part].top : NULL,
                    LEVEL_FIELD.members};
}

Record open_part_with(Compiler *compiler, const char *key) {
    int part = 0;
    while (part < compiler->parts.count && !json_get(compiler->parts.items[part].top, key))
        part++;
    return open_part(compiler, part % compiler->parts.count);
}

void compare_descriptions(Compiler *compiler, const cJSON *earlier, const cJSON *later) {
    if (!cJSON_Compare(earlier, later, false))
        json_report(&compiler->json, SEVERITY_WARNING, later,
                    "an earlier file describes \"%.60s\" in another way, and that holds in every "
                    "part; make them the same, or rename one",
                    later->string);
}

static void add_part(Compiler *compiler, const cJSON *value, LevelPart part, bool may_lack_files);

static void read_entry(Record entry, int holder, bool may_lack_files) {
    Compiler *compiler = entry.compiler;
    Json *json = &compiler->json;
    compiler->part = holder;
    const char *from = record_text(entry, "from");
    const LevelPart part = {from ? from : "", holder, read_point(compiler, record_get(entry, "at")),
                            NOWHERE};
    const cJSON *joined = json_object(json, record_get(entry, "level"), NULL);
    const char *file = record_text(entry, "file");
    if (compiler->parts.count > MAX_LEVEL_PARTS)
        json_report(json, SEVERITY_ERROR, entry.object, "too many parts: the limit is %d",
                    MAX_LEVEL_PARTS);
    else if (joined)
        add_part(compiler, joined, part, may_lack_files);
    else if (file && may_lack_files)
        compiler->missing_name = SEVERITY_WARNING;
    else if (file)
        json_report(json, SEVERITY_ERROR, entry.object,
                    "this part's file has not been joined to the level; use arpg import");
    else if (entry.object)
        json_report(json, SEVERITY_WARNING, entry.object,
                    "a part needs a \"file\", as in {\"file\": \"cave.json\", \"at\": [100, 0]}");
}

static void add_part(Compiler *compiler, const cJSON *value, LevelPart part, bool may_lack_files) {
    const Record top = record_open(compiler, value, LEVEL_FIELD.members);
    const int index = compiler->parts.count;
    PartText text = {.top = value};
    for (const cJSON *item = record_list(top, "categories").first; item; item = item->next) {
        const char *name = json_text(&compiler->json, item, MAX_NAME_BYTES);
        array_push(&text.category_names, name ? name : "");
    }
    array_push(&text.category_names, NULL);
    array_push(&compiler->parts, text);
    array_push(&compiler->level->parts, part);
    if (index)
        record_int(top, "arpg", 0);
    const List list = record_list(open_part(compiler, index), "parts");
    for (const cJSON *item = list.first; item; item = item->next)
        read_entry(record_open(compiler, item, list.table), index, may_lack_files);
}

void list_parts(Compiler *compiler, const cJSON *root, bool may_lack_files) {
    add_part(compiler, root, (LevelPart){"", -1, .extent = NOWHERE}, may_lack_files);
    compiler->part = 0;
}
