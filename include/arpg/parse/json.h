// JSON as people write it, parsed by cJSON.
//
// cJSON allows no comments or last commas, sets no useful limits, and says neither where a value is
// nor what is wrong. So a scan goes first, which does those things and hands cJSON a clean copy.
#pragma once

#include "arpg/parse/source.h"

#include <cJSON.h>

enum {
    MAX_JSON_DEPTH = 32,
    MAX_JSON_VALUES = 3000000,
    MAX_JSON_CONTAINERS = 500000,
    MAX_JSON_ITEMS = 250000,
    MAX_JSON_KEYS = 1000, // in one object
    MAX_JSON_STRING_BYTES = 100000,
};

// NULL after reporting why not. Free the result with cJSON_Delete.
cJSON *json_parse(Source *source);

// Where a value starts in the source. It is kept in `valueint`, which nothing else here reads.
static inline size_t json_offset(const cJSON *value) {
    return (size_t)value->valueint;
}
