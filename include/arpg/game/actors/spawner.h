// Spawners: places from which soldiers pour in, in waves that grow. One is spent once its last wave
// is nearly all dead, and the stragglers then go with it.
#pragma once

#include "arpg/game/world.h"

extern const Kind SPAWNER_KIND;
