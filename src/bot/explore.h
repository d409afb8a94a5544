// Without a route, the bot chooses its own errands, and its own answers.
#pragma once

#include "bot/errand.h"

typedef struct Answer {
    uint64_t hash; // of the speaker, the page and the option
    int times;
    int64_t last_tick;
} Answer;

// Starts as {0}.
typedef struct Explorer {
    ARRAY(uint64_t) places; // hashes of those that were errands
    ARRAY(Answer) answers;
} Explorer;

// The nearest, allowing for what each is worth. Its kind is ERRAND_NONE if nothing is left to try.
Errand explore_next(const Explorer *explorer, Senses *senses);
// Done or not, it will not be chosen again until the bot has made some progress.
void explore_finish(Explorer *explorer, Senses *senses, const Errand *errand);
// The option that it has tried least, and not yet in this talk; or 0 to leave.
int explore_answer(Explorer *explorer, const BotOptions *options, const arpg_observation *seen);
void explorer_free(Explorer *explorer);
