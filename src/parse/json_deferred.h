#pragma once

#include "arpg/parse/json.h"

// Parses strict JSON but for the list whose items begin at `start`, and takes over the text. The
// tree has the offsets of all its values. False, with nothing changed, at any bad syntax.
bool json_defer_list(JsonTree *tree, char *text, size_t size, size_t start);
