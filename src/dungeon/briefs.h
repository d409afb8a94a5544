// The choices that span a run, so that no kind of floor, set piece or upgrade comes twice.
#pragma once

#include "floor.h"

typedef ARRAY(Brief) BriefArray;

BriefArray briefs_choose(const Data *data, uint64_t seed);
