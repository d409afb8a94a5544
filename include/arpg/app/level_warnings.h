// All that `arpg check` says of a level that compiles. Starting and reloading one say it too.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/game/level.h"

// `text` is what it was compiled from.
void level_warnings_add(const Level *level, const char *name, const Buffer *text,
                        Problems *problems);
