#include "arpg/term/pacer.h"

#include "arpg/base/number.h"

#include <math.h>
#include <string.h>

enum {
    MIN_SAMPLE = 200,
    SAMPLE_MEMORY_BYTES = 4000,
    SLOW_EVIDENCE_BYTES = 1500,
    FIRST_WINDOW_BYTES = 1500,
    MIN_WINDOW_BYTES = 150,
    MIN_FRAME_BUDGET = 250,
    FIRST_FRAME_BUDGET = 600,
    SLOWEST_RATE = 1500 // that a late reply is excused for
};
static const double PROBE_GAP_SECONDS = 0.1;
static const double QUEUE_SECONDS = 0.08; // how long a frame may wait behind others
static const double FRAME_SECONDS = 0.2;  // how long one may take on a slow connection
static const double FIRST_REPLY_SECONDS = 2;
static const double LOST_REPLY_SECONDS = 10;
static const double FINEST_SECONDS = 0.001;
static const double RECOVERY_SECONDS = 4;
static const double RECOVERY_MARGIN = 2;

// Below these rates, in bytes a second, the connection is no longer of that speed.
static const double MIN_RATE[] = {
    [CONNECTION_FAST] = 16000, [CONNECTION_MODEST] = 5000, [CONNECTION_SLOW] = 0};

double pacer_bytes_per_second(const Pacer *pacer) {
    return pacer->sampled_seconds > 0 ? pacer->sampled_bytes / pacer->sampled_seconds : 0;
}

void pacer_probed(Pacer *pacer, double now) {
    // After so long the replies are not late but lost, and waiting for them would freeze the
    // picture.
    if (now >= pacer_stall_time(pacer) - STALL_SECONDS + LOST_REPLY_SECONDS) {
        pacer->probe_count = 0;
        pacer->arrived = pacer->sent;
    }
    if (pacer->probe_count < MAX_PROBES)
        pacer->probes[pacer->probe_count++] = (Probe){now, pacer->sent};
    pacer->last_probe_at = now;
}

bool pacer_sent(Pacer *pacer, int64_t bytes, double now) {
    pacer->sent += bytes;
    const bool due = bytes >= MIN_SAMPLE || now - pacer->last_probe_at >= PROBE_GAP_SECONDS;
    if (!due || pacer->probe_count == MAX_PROBES)
        return false;
    pacer_probed(pacer, now);
    return true;
}

// It slows at once, and recovers only well above the mark and more warily each time, so that the
// picture does not flap between its two looks.
static void judge_speed(Pacer *pacer, double now) {
    const double rate = pacer_bytes_per_second(pacer);
    ConnectionSpeed speed = CONNECTION_FAST;
    while (speed < CONNECTION_SLOW &&
           rate < MIN_RATE[speed] * (speed < pacer->speed ? RECOVERY_MARGIN : 1))
        speed++;
    const bool is_first_frame = pacer->remote && pacer->arrived < FIRST_FRAME_BUDGET;
    if (speed > pacer->speed && pacer->slow_bytes < SLOW_EVIDENCE_BYTES && !is_first_frame)
        return; // one late packet is not a slow connection
    if (speed > pacer->speed) {
        pacer->slowed_at = now;
        pacer->slowdowns++;
    }
    if (speed > pacer->speed ||
        now - pacer->slowed_at >= ldexp(RECOVERY_SECONDS, int_min(pacer->slowdowns, 6) - 1))
        pacer->speed = speed;
}

void pacer_replied(Pacer *pacer, double now) {
    if (!pacer->probe_count)
        return;
    const Probe probe = pacer->probes[0];
    memmove(pacer->probes, pacer->probes + 1, (size_t)--pacer->probe_count * sizeof probe);
    pacer->round_trip =
        pacer->answers ? real_min(pacer->round_trip, now - probe.sent_at) : now - probe.sent_at;

    // These bytes had the line from when they could first have arrived, or from when those before
    // them did.
    const double bytes = (double)(probe.bytes - pacer->arrived);
    const double seconds = now - real_max(probe.sent_at + pacer->round_trip, pacer->last_reply_at);
    const bool was_a_stall = seconds >= STALL_SECONDS && bytes < MIN_RATE[CONNECTION_MODEST] / 2;
    if (pacer->answers && bytes >= MIN_SAMPLE && !was_a_stall) {
        const double kept = SAMPLE_MEMORY_BYTES / (SAMPLE_MEMORY_BYTES + bytes);
        pacer->sampled_bytes = pacer->sampled_bytes * kept + bytes;
        pacer->sampled_seconds = pacer->sampled_seconds * kept + real_max(seconds, FINEST_SECONDS);
        pacer->slow_bytes =
            bytes < MIN_RATE[pacer->speed] * seconds ? pacer->slow_bytes + bytes : 0;
        judge_speed(pacer, now);
    }
    pacer->answers = true;
    pacer->arrived = probe.bytes;
    pacer->last_reply_at = now;
}

double pacer_stall_time(const Pacer *pacer) {
    if (!pacer->answers || !pacer->probe_count)
        return HUGE_VAL;
    // A big frame on a connection that has just become slow is no stall.
    const double bytes = (double)(pacer->probes[0].bytes - pacer->arrived);
    const double excused = real_clamp(bytes / SLOWEST_RATE - 1, 0, STALL_SECONDS);
    return real_max(pacer->probes[0].sent_at, pacer->last_reply_at) + STALL_SECONDS + excused;
}

static bool awaits_first_reply(const Pacer *pacer, double now) {
    return !pacer->answers && pacer->probe_count &&
           now - pacer->probes[0].sent_at < FIRST_REPLY_SECONDS;
}

// Like TCP's slow start: a connection may let a first burst through faster than it can go on.
static double proven_bytes(const Pacer *pacer) {
    return pacer->remote ? real_max((double)pacer->arrived, FIRST_FRAME_BUDGET) : HUGE_VAL;
}

size_t pacer_frame_budget(const Pacer *pacer) {
    const bool fast = pacer->speed == CONNECTION_FAST;
    const double rate = pacer_bytes_per_second(pacer);
    if (!pacer->answers || (fast && !pacer->remote))
        return SIZE_MAX;
    const double bytes = rate > 0 ? rate * (fast ? 4 : 1) * FRAME_SECONDS : FIRST_FRAME_BUDGET;
    return (size_t)real_clamp(bytes, MIN_FRAME_BUDGET, real_min(proven_bytes(pacer), INT32_MAX));
}

bool pacer_may_lag(const Pacer *pacer, double now) {
    if (!pacer->answers)
        return pacer->remote && awaits_first_reply(pacer, now);
    return pacer->arrived < pacer->sent &&
           (pacer->speed != CONNECTION_FAST || !(pacer_bytes_per_second(pacer) > 0));
}

bool pacer_has_room(const Pacer *pacer, double now) {
    if (!pacer->probe_count)
        return true;
    const double unconfirmed = (double)(pacer->sent - pacer->arrived);
    // Until the first reply nothing is known, so only so much is risked, and only for so long.
    if (!pacer->answers)
        return !awaits_first_reply(pacer, now) ||
               (!pacer->remote && unconfirmed < 16 * FIRST_WINDOW_BYTES);
    if (now >= pacer_stall_time(pacer) - STALL_SECONDS + LOST_REPLY_SECONDS)
        return true;
    const double rate = pacer_bytes_per_second(pacer);
    const double window =
        rate > 0 ? real_max(rate * (pacer->round_trip + QUEUE_SECONDS), MIN_WINDOW_BYTES)
                 : FIRST_WINDOW_BYTES;
    return unconfirmed < real_min(window, proven_bytes(pacer)) && pacer->probe_count < MAX_PROBES;
}
