#include "pty/yard.h"

#include "support/command.h"

void yard_enter(Seat seat) {
    PLAY_AT(seat, YARD, "--record", RECORDING);
    user_await("quit");
}

void yard_linger(void) {
    for (int still = 0; still < 3;) {
        const int queries = user.screen.queries;
        const int frames = user.screen.frames;
        AWAIT(user.screen.queries > queries);
        still = user.screen.frames == frames ? still + 1 : 0;
    }
}

const char *yard_recording(void) {
    return scratch_read(scratch_path(RECORDING))->data;
}

void assert_recording_is_true(const char *level) {
    const char *last = "";
    for (const char *at = yard_recording(); (at = strstr(at, "# hash: ")); at++)
        last = at + strlen("# hash: ");
    char *hash = NULL;
    const long tick = strtol(last, &hash, 10);
    cr_assert_gt(tick, 0);
    const Finished run = ARPG("simulate", level, "--inputs", RECORDING, "--every", "1e9", "--ticks",
                              scratch_format("%ld", tick));
    assert_contains(run.output, scratch_format("\"hash\":\"%.16s\"", hash + 1));
}
