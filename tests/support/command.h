// Runs the built arpg without a terminal, as a script would.
#pragma once

// The strings last as long as the test.
typedef struct Finished {
    int status; // the exit status, or 128 plus the signal that ended it
    const char *output;
    const char *errors;
} Finished;

// Its working folder and its home are the test's scratch folder.
#define ARPG(...) COMMAND(ARPG_PATH, __VA_ARGS__)
// Likewise for any program.
#define COMMAND(...) command_run(__VA_ARGS__, NULL)
__attribute__((sentinel)) Finished command_run(const char *program, ...);
enum { COMMAND_CANNOT_RUN = 127 };

// What simulate printed before its state hash. That changes with the format of saves, and releases
// before 1.2 printed nothing after it.
const char *without_hash(const char *output);
