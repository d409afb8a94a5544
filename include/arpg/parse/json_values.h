// Making JSON values, and printing them as a person would lay them out.
#pragma once

#include "arpg/base/buffer.h"

#include <cJSON.h>

// Adds the value to an object, or with no key to a list, and returns that.
cJSON *json_with(cJSON *container, const char *key, cJSON *value);
// Rounded to four places, so that a sum such as 0.1 + 0.2 is written as it would be typed.
cJSON *json_rounded(double value);
cJSON *json_pair(double x, double y);
// Down to that depth, what is long has a line for each item. The rest stays on one line.
void json_print(Buffer *text, const cJSON *value, int depth);
// For a value on a line that is indented so far.
void json_print_indented(Buffer *text, const cJSON *value, int depth, int indent);
