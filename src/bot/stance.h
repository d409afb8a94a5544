// The bot knows what it has pressed, though with a delay it has not yet seen that happen.
#pragma once

#include "bot/senses.h"

Stance stance_foresee(Senses *senses);
Stance stance_after(Senses *senses, Stance stance, arpg_command press);
