// Reads TMX, TSX and TX into the layout that Tiled's JSON has, so that one reader does for both.
#pragma once

#include "arpg/parse/json.h"

// In the tree, where each element starts in the text.
#define OFFSET_KEY "@offset"

// NULL after reporting why not. Attributes stay text. No entity is declared, and no DTD is read.
cJSON *xml_parse(Source *source);
