// The readers of saves: of the whole file, and of the state alone, where every change tells.
#include "fuzz.h"

#include "arpg/game/state.h"
#include "arpg/io/save.h"

#include <inttypes.h>

enum { CHECKSUM_DIGITS = 16 };

// The input is a save but for its checksum, which no change at random would get right.
void fuzz_save(Buffer *input) {
    Problems problems = {0};
    buffer_format(input, "%016" PRIx64, hash_bytes(input->data, input->size));
    exercise_run(save_decode("fuzz.save", input, &problems));
    check_problems(&problems);
}

void seed_save(const Run *run, Buffer *seed) {
    save_encode(run, seed);
    buffer_truncate(seed, seed->size - CHECKSUM_DIGITS);
}

void fuzz_state(Buffer *input) {
    Run *run = open_sample_run();
    if (state_read(run->world, input))
        exercise_run(run);
    else
        run_free(run);
}

void seed_state(const Run *run, Buffer *seed) {
    state_write(run->world, seed);
}
