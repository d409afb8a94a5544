// Our own bot, for any level. It knows only its observations, as a student's would: this layer may
// not include the game. It presses one key at a time, and never looks ahead by running a world.
#pragma once

#include "arpg.h"

// The bodies of that name are an errand each. NULL ends a route.
typedef struct Stop {
    const char *name;
    uint8_t answers[4];
} Stop;

// Each differs from the first, the careful one, in one habit.
typedef enum BotStyle {
    BOT_DODGER,
    BOT_MASHER,      // it walks at the nearest enemy, swinging, and never dodges
    BOT_BLIND,       // it does that everywhere but in the set pieces
    BOT_BOMBER,      // it buys only bombs, and throws them at whatever is tough
    BOT_NO_UPGRADES, // it takes none
    BOT_DASHING_MASHER,
} BotStyle;

// NULL ends it. The dashing masher has none.
extern const char *const BOT_STYLE_NAMES[];

typedef struct BotOptions {
    BotStyle style;
    int every;     // ticks from one observation to the next
    int delay;     // and from a command to its effect
    bool sees_all; // its observations are of the whole world
    // A route needs `sees_all`. Without one the bot finds its own way.
    const Stop *route;
    const char *until;     // the stop before which it ends, or NULL
    bool refuses_upgrades; // whatever its style
} BotOptions;

typedef struct Bot Bot;

Bot *bot_new(BotOptions options);
// Returns false once it has nothing left to try. The command's choices last until the next call.
bool bot_decide(Bot *bot, const arpg_observation *seen, arpg_command *command);
// The stop that it has not finished, or the route's end.
const Stop *bot_next_stop(const Bot *bot);
void bot_free(Bot *bot);
