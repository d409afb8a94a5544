// One game that a bot plays: it is shown an observation every few ticks, and answers with a
// command.
#pragma once

#include "arpg/agent/observer.h"
#include "arpg/agent/turn.h"
#include "arpg/bot/bot.h"

typedef struct Pilot Pilot;
struct Pilot {
    // Returns false if it plays no further, and then says in `failure` if it has gone wrong. The
    // command's choices last until the next call.
    bool (*decide)(Pilot *pilot, const arpg_observation *seen, Command *command, Buffer *failure);
    void (*free)(Pilot *pilot);
};

// Our own bot. It takes that over.
Pilot *pilot_of_bot(Bot *bot);

typedef struct Delayed {
    int64_t due; // a tick
    Command command;
    uint8_t choices[MAX_TURN_ANSWERS];
} Delayed;

typedef struct Game {
    // The caller sets these, and keeps what they point to.
    World *world;
    InputLog *log;
    Pilot *pilot;
    int every, delay; // ticks
    bool sees_all;
    int64_t last_tick;

    Observer observer;
    Turn turn;
    int64_t observed_at;
    ARRAY(Delayed) delayed; // oldest first
    Command held;           // only directions
    bool has_stopped;       // the pilot has
    Buffer failure;
} Game;

// Plays on to the next observation. Returns false if the game was over.
bool game_advance(Game *game);
void game_free(Game *game);
