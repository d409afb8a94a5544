// Reads fields from parsed JSON. Each reports what is wrong, then gives a harmless value, so that
// one pass finds every problem. Keys match in any case; `object` may be NULL, and null is absent.
#pragma once

#include "arpg/parse/json.h"

typedef struct Json {
    Source *source;
    const JsonTree *tree;
    char subject[96]; // put before each message, as in `object 3 (Portal "door"): `
    JsonCursor last_placed;
} Json;

// Where the value starts in the text.
size_t json_place(Json *json, const cJSON *value);

void json_report(Json *json, Severity severity, const cJSON *value, const char *format, ...)
    PRINTF_LIKE(4);
// Reports that `name` is none of `names`, with the nearest one.
void json_report_unknown(Json *json, Severity severity, const cJSON *value, const char *what,
                         const char *name, const char *const *names);
void json_report_unknown_at(const Json *json, Severity severity, size_t offset, const char *what,
                            const char *name, const char *const *names);

const cJSON *json_get(const cJSON *object, const char *key);
// Like json_get, but absence is an error.
const cJSON *json_need(Json *json, const cJSON *object, const char *key);

// These take a value, which may be NULL for absent.

// NULL unless it is an object. Warns of keys that are not among `keys` (at most 64; NULL for any).
const cJSON *json_object(Json *json, const cJSON *value, const char *const *keys);
// NULL unless it is a list of at most `max_items`.
const cJSON *json_list(Json *json, const cJSON *value, int max_items);
double json_real(Json *json, const cJSON *value, double absent, double low, double high);
int json_int(Json *json, const cJSON *value, int absent, int low, int high);
bool json_bool(Json *json, const cJSON *value, bool absent);
// The text belongs to the JSON. NULL if absent.
const char *json_text(Json *json, const cJSON *value, int max_bytes);
int json_choice(Json *json, const cJSON *value, int absent, const char *const *names);
