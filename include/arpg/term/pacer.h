// Measures the connection, and says when it can take another frame. It does no I/O.
//
// Over SSH the pty drains into buffers that hide any lag. So a query follows the frames, and the
// terminal's reply says that they have arrived. One that never replies is never held back.
//
// SSH delivers a write whole or not at all, so no frame may be bigger than the connection is known
// to carry in a moment.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define STALL_SECONDS 3.0

enum { MAX_PROBES = 32 };

typedef enum ConnectionSpeed {
    CONNECTION_FAST,
    CONNECTION_MODEST, // scroll in jumps
    CONNECTION_SLOW,   // and look plainer
} ConnectionSpeed;

typedef struct Probe {
    double sent_at;
    int64_t bytes; // all that had been sent by then
} Probe;

// Starts as {0}. Times are seconds on any one clock.
typedef struct Pacer {
    bool remote; // so it starts with small frames, and only once the first reply has come
    int64_t sent, arrived;
    Probe probes[MAX_PROBES]; // unanswered, oldest first
    int probe_count;
    double last_probe_at;
    double last_reply_at;
    bool answers;
    double round_trip; // the least seen

    double sampled_bytes, sampled_seconds; // recent frames count for most
    double slow_bytes;                     // of the latest frames in a row that were too slow
    ConnectionSpeed speed;
    double slowed_at;
    int slowdowns;
} Pacer;

// Counts bytes sent. Returns whether a query should follow them, and takes it as sent.
bool pacer_sent(Pacer *pacer, int64_t bytes, double now);
// Takes note of a query that is being sent in any case.
void pacer_probed(Pacer *pacer, double now);
void pacer_replied(Pacer *pacer, double now);

bool pacer_has_room(const Pacer *pacer, double now);
// The bytes that the next frame should stay near; SIZE_MAX for any number.
size_t pacer_frame_budget(const Pacer *pacer);
// Whether bytes are on their way over a connection that is not known to be fast.
bool pacer_may_lag(const Pacer *pacer, double now);
// When the connection will count as stalled unless a reply comes; infinity if none is awaited.
double pacer_stall_time(const Pacer *pacer);
// 0 until it has been measured.
double pacer_bytes_per_second(const Pacer *pacer);
