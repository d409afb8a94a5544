// The program's commands, each in a file of its own.
#pragma once

#include "app/clock.h"
#include "app/options.h"
#include "arpg/match/match.h"

ExitStatus command_play(const Options *options, Clock clock); // and replay, watch and join
ExitStatus command_scores(const Options *options);
ExitStatus command_operate(const Options *options);
// Shows a game as the supply plays it, and takes over the run. With neither, it is command_play.
ExitStatus command_show(const Options *options, Clock clock, Run *run, Supply *supply);
ExitStatus command_grade(const Options *options, Clock clock);
ExitStatus command_simulate(const Options *options);
ExitStatus command_render(const Options *options);
ExitStatus command_check(const Options *options);
ExitStatus command_generate(const Options *options);
ExitStatus command_path(const Options *options);
ExitStatus command_config(const Options *options);
ExitStatus command_keys(const Options *options, Clock clock);
ExitStatus command_edit(const Options *options, Clock clock);
ExitStatus command_import(const Options *options);
ExitStatus command_schema(const Options *options);

// program.c: the whole program, from its arguments to its exit status.
int program_run(int argc, char **argv, Clock clock);
