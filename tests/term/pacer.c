#include "arpg/term/pacer.h"

#include "arpg/base/array.h"
#include "arpg/base/number.h"
#include "support/suite.h"

#include <math.h>

SUITE(pacer);

enum { FRAMES_A_SECOND = 60, MAX_REPLIES = 20000 };

// A line that carries so many bytes a second, one after another, and a game that sends over it.
typedef struct Line {
    double rate, round_trip;
    Pacer pacer;
    double now, free_at;
    double replies[MAX_REPLIES];
    int asked, answered;
    bool in_parts; // a frame keeps to the budget
    int frames;
    double worst_lag;
} Line;

static Line line;

static void connect_at(double rate, double round_trip) {
    line.rate = rate;
    line.round_trip = line.replies[line.asked++] = round_trip;
    pacer_probed(&line.pacer, 0);
}

static void send_frame(int bytes) {
    line.free_at = real_max(line.free_at, line.now) + bytes / line.rate;
    line.worst_lag = real_max(line.worst_lag, line.free_at + line.round_trip / 2 - line.now);
    line.frames++;
    if (pacer_sent(&line.pacer, bytes, line.now))
        line.replies[line.asked++] = line.free_at + line.round_trip;
}

static void play(int seconds, int frame_bytes) {
    line.frames = 0;
    line.worst_lag = 0;
    for (int i = 0; i < seconds * FRAMES_A_SECOND; i++) {
        line.now += 1.0 / FRAMES_A_SECOND;
        while (line.answered < line.asked && line.replies[line.answered] <= line.now)
            pacer_replied(&line.pacer, line.replies[line.answered++]);
        if (pacer_has_room(&line.pacer, line.now))
            send_frame(line.in_parts
                           ? (int)real_min(frame_bytes, (double)pacer_frame_budget(&line.pacer))
                           : frame_bytes);
    }
}

Test(pacer, a_fast_connection_gets_every_frame_however_far_away) {
    connect_at(1e6, 0.3);
    play(2, 400);
    play(10, 400);
    cr_assert_eq(line.frames, 10 * FRAMES_A_SECOND);
    cr_assert_eq(line.pacer.speed, CONNECTION_FAST);
}

Test(pacer, a_modem_is_measured_and_gets_jumps) {
    connect_at(7000, 0.15);
    play(10, 400);
    cr_assert_float_eq(pacer_bytes_per_second(&line.pacer), 7000, 700);
    cr_assert_eq(line.pacer.speed, CONNECTION_MODEST);
}

Test(pacer, at_2000_bytes_a_second_frames_are_dropped_and_the_picture_keeps_up) {
    connect_at(2000, 0.2);
    play(5, 400);
    cr_assert_eq(line.pacer.speed, CONNECTION_SLOW);
    play(30, 400);
    cr_assert_lt(line.worst_lag, 1);
    cr_assert_gt(line.frames, 30 * 2000 / 400 / 2, "the line should be at least half used");
}

Test(pacer, a_connection_that_recovers_gets_its_look_back) {
    connect_at(2000, 0.05);
    play(5, 400);
    line.rate = 1e6;
    play(30, 400);
    cr_assert_eq(line.pacer.speed, CONNECTION_FAST);
}

Test(pacer, one_hiccup_does_not_make_a_fast_connection_slow) {
    connect_at(1e6, 0.03);
    play(3, 300);
    line.free_at = line.now + 0.8;
    play(2, 300);
    cr_assert_eq(line.pacer.slowdowns, 0);
}

Test(pacer, three_seconds_without_a_reply_are_a_stall) {
    connect_at(1e6, 0.02);
    play(1, 400);
    const double cut_at = line.now;
    line.round_trip = HUGE_VAL;
    play(2, 400);
    cr_assert_float_eq(pacer_stall_time(&line.pacer), cut_at + 3, 0.1);
    cr_assert_not(pacer_has_room(&line.pacer, line.now));
}

Test(pacer, a_terminal_that_never_replies_is_neither_held_back_nor_stalled) {
    connect_at(1e6, HUGE_VAL);
    play(3, 400);
    play(20, 400);
    cr_assert_eq(line.frames, 20 * FRAMES_A_SECOND);
    cr_assert(isinf(pacer_stall_time(&line.pacer)));
}

Test(pacer, over_ssh_big_frames_lag_under_a_second_from_the_very_first) {
    line.pacer.remote = line.in_parts = true;
    connect_at(1400, 0.2);
    cr_assert(!pacer_has_room(&line.pacer, 0.1) && pacer_may_lag(&line.pacer, 0.1));
    play(10, 6000);
    cr_assert_lt(line.worst_lag, 1);
    cr_assert_eq(line.pacer.speed, CONNECTION_SLOW);
}

Test(pacer, over_fast_ssh_frames_are_soon_whole) {
    line.pacer.remote = line.in_parts = true;
    connect_at(1e6, 0.05);
    play(1, 6000);
    cr_assert_geq(pacer_frame_budget(&line.pacer), 6000);
    cr_assert_eq(line.pacer.slowdowns, 0);
}

Test(pacer, a_big_frame_on_a_connection_that_has_just_become_slow_is_no_stall) {
    connect_at(1e6, 0.02);
    play(1, 400);
    line.rate = 2000;
    line.now += 1;
    while (line.answered < line.asked)
        pacer_replied(&line.pacer, line.replies[line.answered++]);
    send_frame(7000);
    cr_assert_gt(pacer_stall_time(&line.pacer), line.replies[line.answered]);
}
