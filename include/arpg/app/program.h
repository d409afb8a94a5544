// The whole program, from its arguments to its exit status.
#pragma once

#include "arpg/app/clock.h"

int program_run(int argc, char **argv, Clock clock);
