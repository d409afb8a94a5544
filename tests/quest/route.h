// What the bot does in the quest, in order. Objects are known by their names in the level.
#pragma once

#include <stdint.h>

enum { MAX_ANSWERS = 4 };

typedef enum Deed {
    DEED_END,
    DEED_TOUCH, // a switch, an item or the nearer end of a portal
    DEED_TALK,
    DEED_DEFEAT, // and pick up what it drops
} Deed;

typedef struct Errand {
    Deed deed;
    const char *name;
    uint8_t answers[MAX_ANSWERS]; // in a talk, counting from 1
} Errand;

// Takes the whetstone, learns the password, and finds every secret.
extern const Errand THOROUGH_ROUTE[];
// Takes the vest, fights the porter's knights, and looks for no secret.
extern const Errand HASTY_ROUTE[];
