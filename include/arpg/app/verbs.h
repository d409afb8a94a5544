// The program's commands, each in a file of its own.
#pragma once

#include "arpg/app/options.h"

ExitStatus verb_play(const Options *options); // and replay
ExitStatus verb_simulate(const Options *options);
ExitStatus verb_render(const Options *options);
ExitStatus verb_check(const Options *options);
ExitStatus verb_config(const Options *options);
ExitStatus verb_keys(const Options *options);
