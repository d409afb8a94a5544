// Keys that only some formats have.
#include "compiler.h"

const cJSON *get_since(Compiler *compiler, const cJSON *object, const char *key, int format) {
    const cJSON *value = json_get(object, key);
    if (!value || compiler->level->format >= format)
        return value;
    json_report(&compiler->json, SEVERITY_WARNING, value,
                "\"%s\" does nothing unless the level has \"arpg\": %d at its top", key, format);
    return NULL;
}
