#include "arpg/game/look.h"

#include <stddef.h>

#define LOOK_NAME(id, name) name,
const char *const LOOK_NAMES[LOOK_COUNT + 1] = {EACH_LOOK(LOOK_NAME) NULL};
