// One thing for the bot to do, and the presses that it takes.
#pragma once

#include "bot/senses.h"

typedef enum ErrandKind {
    ERRAND_NONE,
    // An NPC is talked to, an enemy defeated, a wall broken or unlocked, and anything else stepped
    // on.
    ERRAND_BODY,
    ERRAND_PLACE,
    ERRAND_UNSEEN, // go to a place, to see a tile beside it
} ErrandKind;

typedef struct Errand {
    ErrandKind kind;
    int body; // or ARPG_NOBODY
    Vec place, unseen;
    bool is_done; // for a talk or a portal, which leave no sign of it
} Errand;

bool errand_is_done(const Senses *senses, Errand *errand);
bool errand_is_near(const Senses *senses, const Errand *errand);
// False if there is no way to it.
bool errand_press(Senses *senses, const Errand *errand, arpg_command *press);
