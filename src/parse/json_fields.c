#include "arpg/parse/json_fields.h"

#include "arpg/base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CHOICE_BYTES = 80 };

size_t json_place(Json *json, const cJSON *value) {
    return json_offset_near(json->tree, value, &json->last_placed);
}

void json_report(Json *json, Severity severity, const cJSON *value, const char *format, ...) {
    char cause[MAX_CAUSE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    source_report(json->source, severity, json_place(json, value), "%s%s", json->subject, cause);
}

void json_report_unknown_at(const Json *json, Severity severity, size_t offset, const char *what,
                            const char *name, const char *const *names) {
    Buffer advice = {0};
    if (!source_is_full(json->source))
        text_add_suggestion(&advice, name, names);
    source_report(json->source, severity, offset, "%sunknown %s \"%.60s\"; %s", json->subject, what,
                  name, buffer_text(&advice));
    buffer_free(&advice);
}

void json_report_unknown(Json *json, Severity severity, const cJSON *value, const char *what,
                         const char *name, const char *const *names) {
    json_report_unknown_at(json, severity, json_place(json, value), what, name, names);
}

const cJSON *json_get(const cJSON *object, const char *key) {
    const cJSON *field = cJSON_IsObject(object) ? cJSON_GetObjectItem(object, key) : NULL;
    return cJSON_IsNull(field) ? NULL : field;
}

static const char *label(const cJSON *value) {
    return value->string ? value->string : "this";
}

const cJSON *json_need(Json *json, const cJSON *object, const char *key) {
    const cJSON *value = json_get(object, key);
    if (object && !value)
        json_report(json, SEVERITY_ERROR, object, "the field \"%s\" is missing%s%.60s; add it", key,
                    object->string ? " from " : "", object->string ? object->string : "");
    return value;
}

static const char *type_name(const cJSON *value) {
    if (cJSON_IsString(value))
        return "text in quotes";
    if (cJSON_IsNumber(value))
        return "a number";
    if (cJSON_IsArray(value))
        return "a list";
    if (cJSON_IsObject(value))
        return "an object";
    return cJSON_IsNull(value) ? "null" : "true or false";
}

static bool has_type(Json *json, const cJSON *value, bool right, const char *wanted) {
    if (value && !right)
        json_report(json, SEVERITY_ERROR, value, "%.60s must be %s, not %s", label(value), wanted,
                    type_name(value));
    return value && right;
}

const cJSON *json_object(Json *json, const cJSON *value, const char *const *keys) {
    if (!has_type(json, value, cJSON_IsObject(value), "an object, in { }"))
        return NULL;
    uint64_t seen = 0;
    for (const cJSON *field = value->child; field && keys; field = field->next) {
        const int known = text_find_name(field->string, keys);
        if (known >= 0 && seen >> known & 1)
            json_report(json, SEVERITY_ERROR, field, "the key \"%s\" is given twice; keep one",
                        keys[known]);
        else if (known >= 0)
            seen |= (uint64_t)1 << known;
        else if (!strchr("_$", field->string[0]) && !text_same_name(field->string, "comment"))
            json_report_unknown(json, SEVERITY_WARNING, field, "key", field->string, keys);
    }
    return value;
}

const cJSON *json_list(Json *json, const cJSON *value, int max_items) {
    if (!has_type(json, value, cJSON_IsArray(value), "a list, in [ ]"))
        return NULL;
    if (cJSON_GetArraySize(value) <= max_items)
        return value;
    json_report(json, SEVERITY_ERROR, value, "%.60s has too many items: the limit is %d",
                label(value), max_items);
    return NULL;
}

double json_real(Json *json, const cJSON *value, double absent, double low, double high) {
    if (!has_type(json, value, cJSON_IsNumber(value), "a number"))
        return absent;
    if (value->valuedouble >= low && value->valuedouble <= high)
        return value->valuedouble;
    if (isfinite(value->valuedouble))
        json_report(json, SEVERITY_ERROR, value,
                    "%.60s is %.10g, which is out of range; the limits are %.10g to %.10g",
                    label(value), value->valuedouble, low, high);
    else
        json_report(json, SEVERITY_ERROR, value, "%.60s is not a finite number; use %.10g to %.10g",
                    label(value), low, high);
    return absent;
}

int json_int(Json *json, const cJSON *value, int absent, int low, int high) {
    const double real = json_real(json, value, absent, low, high);
    if (real == floor(real))
        return (int)real;
    json_report(json, SEVERITY_ERROR, value, "%.60s must be a whole number, not %.10g",
                label(value), real);
    return absent;
}

bool json_bool(Json *json, const cJSON *value, bool absent) {
    return has_type(json, value, cJSON_IsBool(value), "true or false") ? cJSON_IsTrue(value)
                                                                       : absent;
}

const char *json_text(Json *json, const cJSON *value, int max_bytes) {
    if (!has_type(json, value, cJSON_IsString(value), "text in quotes"))
        return NULL;
    if (strlen(value->valuestring) <= (size_t)max_bytes)
        return value->valuestring;
    json_report(json, SEVERITY_ERROR, value, "%.60s is too long: the limit is %d bytes",
                label(value), max_bytes);
    return NULL;
}

int json_choice(Json *json, const cJSON *value, int absent, const char *const *names) {
    const char *name = json_text(json, value, MAX_CHOICE_BYTES);
    const int found = name ? text_find_name(name, names) : absent;
    if (name && found < 0)
        json_report_unknown(json, SEVERITY_ERROR, value, value->string ? value->string : "name",
                            name, names);
    return found < 0 ? absent : found;
}
