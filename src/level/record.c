// Reads the keys of a JSON object as the table in format.c describes them.
#include "level/compiler.h"

#include "arpg/tui/cell.h"

void need_format(Compiler *compiler, int format) {
    compiler->level->needed_format = int_max(compiler->level->needed_format, format);
}

const cJSON *get_since(Compiler *compiler, const cJSON *object, const char *key, int format) {
    const cJSON *value = json_get(object, key);
    if (value)
        need_format(compiler, format);
    if (!value || compiler->level->format >= format)
        return value;
    json_report(&compiler->json, SEVERITY_WARNING, value,
                "\"%s\" does nothing unless the level has \"arpg\": %d at its top", key, format);
    return NULL;
}

Record record_open(Compiler *compiler, const cJSON *value, const Field *table) {
    const char *keys[MAX_FIELDS + 1];
    int count = 0;
    do
        keys[count] = table[count].key;
    while (keys[count++]);
    return (Record){compiler, json_object(&compiler->json, value, keys), table};
}

const Field *record_field(Record record, const char *key) {
    const Field *field = field_find(record.table, key);
    assert(field);
    return field;
}

const cJSON *record_get(Record record, const char *key) {
    const Field *field = record_field(record, key);
    return field->required ? json_need(&record.compiler->json, record.object, key)
                           : get_since(record.compiler, record.object, key, field->format);
}

static const Field *typed(Record record, const char *key, FieldType type) {
    const Field *field = record_field(record, key);
    assert(field->type == type);
    (void)type;
    return field;
}

bool record_bool(Record record, const char *key) {
    return json_bool(&record.compiler->json,
                     record_get(record, typed(record, key, FIELD_BOOL)->key), false);
}

int record_int(Record record, const char *key, int absent) {
    const Field *field = typed(record, key, FIELD_INT);
    return json_int(&record.compiler->json, record_get(record, key), absent, (int)field->low,
                    (int)field->high);
}

double record_real(Record record, const char *key, double absent) {
    const Field *field = typed(record, key, FIELD_REAL);
    return json_real(&record.compiler->json, record_get(record, key), absent, field->low,
                     field->high);
}

int record_choice(Record record, const char *key, int absent) {
    return json_choice(&record.compiler->json, record_get(record, key), absent,
                       typed(record, key, FIELD_CHOICE)->names);
}

const char *keep_text(Compiler *compiler, const cJSON *value, int max_bytes) {
    const char *text = json_text(&compiler->json, value, max_bytes);
    return text && *text ? arena_copy_string(&compiler->level->arena, text) : NULL;
}

const char *record_text(Record record, const char *key) {
    const Field *field = typed(record, key, FIELD_TEXT);
    const char *text = keep_text(record.compiler, record_get(record, key), (int)field->high);
    return !text && field->required ? "" : text;
}

Record record_part(Record record, const char *key) {
    return record_open(record.compiler, record_get(record, key),
                       typed(record, key, FIELD_RECORD)->members);
}

List list_open(Compiler *compiler, const cJSON *value, const Field *field) {
    const cJSON *list = json_list(&compiler->json, value, (int)field->high);
    return (List){list, list ? list->child : NULL, cJSON_GetArraySize(list), field->item->members};
}

List record_list(Record record, const char *key) {
    return list_open(record.compiler, record_get(record, key), typed(record, key, FIELD_LIST));
}

void read_color(Json *json, const cJSON *value, Appearance *appearance) {
    const char *text = json_text(json, value, MAX_NAME_BYTES);
    appearance->colored = text && color_parse(text, &appearance->color);
    if (text && !appearance->colored)
        json_report(json, SEVERITY_ERROR, value, "color must be like \"#ffd75f\" or \"yellow\"");
}
