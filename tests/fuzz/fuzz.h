// The fuzz targets. Each takes any bytes, and aborts if a promise is broken.
#pragma once

#include "arpg/io/recording.h"

#include <assert.h>

void fuzz_level(Buffer *input);
void fuzz_ini(Buffer *input);
void fuzz_inputs(Buffer *input);
void fuzz_save(Buffer *input);
void fuzz_state(Buffer *input);
void fuzz_keys(Buffer *input);
void fuzz_map(Buffer *input);
void fuzz_parts(Buffer *input);
void fuzz_draft(Buffer *input);
void fuzz_progress(Buffer *input);
void fuzz_waiting(Buffer *input);
void fuzz_authorized(Buffer *input);
void fuzz_message(Buffer *input);

// Each makes a valid input from a run, for the fuzzer to start from.
void seed_inputs(const Run *run, Buffer *seed);
void seed_save(const Run *run, Buffer *seed);
void seed_state(const Run *run, Buffer *seed);
void seed_progress(const Run *run, Buffer *seed);
void seed_waiting(const Run *run, Buffer *seed);
void seed_authorized(const Run *run, Buffer *seed);
void seed_message(const Run *run, Buffer *seed);

// A new run of the level that has every kind of body.
Run *open_sample_run(void);
// Runs some ticks, draws, checks that the state saves and loads, and frees the run (or NULL).
void exercise_run(Run *run);
void assert_printable(const char *text);
// Checks that they can be printed safely, and frees them.
void check_problems(Problems *problems);
