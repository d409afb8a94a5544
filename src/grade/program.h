#pragma once

#include "arpg/grade/game.h"

// Starts the command, with its standard error on that file. `timeout` is for each answer.
Pilot *pilot_of_program(char *const *command, double timeout, int errors);
