// A key's value as one line that a person types, in the editor's panel or in a Tiled property.
#pragma once

#include "arpg/level/format.h"

#include <cJSON.h>

// NULL if the text is no value of that field. What holds other values is typed as JSON.
cJSON *field_from_text(const Field *field, const char *text);
void field_add_text(const Field *field, const cJSON *value, Buffer *text);
// Adds what may be typed, as in "a whole number from 1 to 999".
void field_add_usage(const Field *field, Buffer *text);
