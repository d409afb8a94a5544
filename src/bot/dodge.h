// Keeps the bot out of the way of the threats that it sees.
#pragma once

#include "bot/senses.h"

// The wish, if the bot can still get clear after it; else the first press of the quickest way out.
arpg_command dodge_or(Senses *senses, arpg_command wish);
