// What the bot does in the built-in quest, in order.
#pragma once

#include "bot.h"

#define QUEST_BOSS "baron"

// Takes the whetstone, learns the password, and finds every secret.
extern const Stop THOROUGH_ROUTE[];
// Takes the vest, fights the porter's knights, and looks for no secret.
extern const Stop HASTY_ROUTE[];
