// An observation as the line of JSON that docs/bots.md describes.
#pragma once

#include "arpg.h"
#include "arpg/base/buffer.h"

// The tiles that have been sent, so that each goes only once. Starts as {0}; free `tiles`.
typedef struct SentGround {
    int x, y, width, height;
    char *tiles;
} SentGround;

void json_add_observation(Buffer *line, const arpg_observation *seen, SentGround *sent);
