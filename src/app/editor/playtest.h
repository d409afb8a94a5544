// The bot plays the world that is being edited, a little at a time, so that no key waits for it.
#pragma once

#include "arpg/edit/bot_trail.h"
#include "arpg/grade/game.h"
#include "arpg/io/run.h"

// Starts as {0}.
typedef struct Playtest {
    Run *run; // NULL unless it is playing
    Game game;
    InputLog log;
    BotTrail trail;
} Playtest;

void playtest_free(Playtest *playtest);
