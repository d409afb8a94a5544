// What the editor offers ready-made.
#pragma once

#include "arpg/dungeon/dungeon.h"

#include <cJSON.h>

// levels/editor/palette.json, with the dungeon's enemies among its `things` and with its
// `surfaces`. Delete it.
cJSON *palette_read(const char *text, const DungeonTexts *dungeon);
