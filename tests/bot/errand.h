// One thing for the bot to do to one entity, and the presses that it takes.
#pragma once

#include "senses.h"

enum { MAX_ANSWERS = 256 };

// An NPC is talked to, a soldier defeated, a wall broken or unlocked, and anything else stepped on.
typedef struct Errand {
    const Entity *entity;
    uint8_t answers[MAX_ANSWERS]; // in a talk, counting from 1
    int answer_count;
    bool done; // for a talk or a portal, which leave no sign of it
} Errand;

bool errand_is_done(const Errand *errand);
// False if there is no way to it. A talk's command borrows the errand's answers.
bool errand_press(Senses *senses, const Hands *hands, const Errand *errand, Command *press);
