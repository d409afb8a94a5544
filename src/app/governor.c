#include "app/loop.h"

#include "arpg/base/number.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <time.h>

static const double SHARE_OF_A_CORE = 0.07;
static const double BURST_SECONDS = 0.13; // enough to open a game, or to join one
enum { LOOK_MICROSECONDS = 5000 };

double governor_delay(Governor *governor, double used, double now) {
    governor->level = real_max(0, governor->level + used - governor->used -
                                      SHARE_OF_A_CORE * (now - governor->at));
    governor->used = used;
    governor->at = now;
    return real_max(0, (governor->level - BURST_SECONDS) / SHARE_OF_A_CORE);
}

static double seconds_on(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

// All that it calls is safe in a signal handler.
static void look(int signal) {
    static Governor governor;
    const int saved = errno;
    (void)signal;
    poll(NULL, 0,
         (int)(1000 * governor_delay(&governor, seconds_on(CLOCK_PROCESS_CPUTIME_ID),
                                     seconds_on(CLOCK_MONOTONIC))));
    errno = saved;
}

// The timer counts only processor time, so it never wakes an idle game.
void governor_start(void) {
    const struct timeval period = {.tv_usec = LOOK_MICROSECONDS};
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = look, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
}
