// The terminal as a device: raw mode, signals, and the promise to put it back as it was.
// There is one, since signal handlers have to find it.
#pragma once

#include "arpg/base/buffer.h"

#include <poll.h>
#include <stdbool.h>

// What signals have asked for.
typedef enum TtyNews {
    TTY_RESIZED = 1,
    TTY_HUNG_UP = 2,
    TTY_TERMINATED = 4,
    TTY_INTERRUPTED = 8,
    TTY_STOP_ASKED = 16,
    TTY_CONTINUED = 32,
} TtyNews;

// Seconds on a clock that never goes back.
double clock_now(void);

// Whether both standard input and output are a terminal.
bool tty_is_present(void);
// False unless they are.
bool tty_open(void);
void tty_close(void);

void tty_make_raw(void);
// These bytes undo all that has been sent. They go out on tty_restore, and on a crash.
void tty_set_farewell(const Buffer *bytes);
// Says farewell, swallows up to `replies_due` late replies, and puts the modes back.
void tty_restore(int replies_due);
// Stops the job as Ctrl+Z would, until it is continued.
void tty_stop_job(void);

void tty_size(int *width, int *height);
// Until there is input or news, or room if `for_room`, or the clock reaches `deadline`, or one of
// the other files is ready. Returns whether one is.
bool tty_wait(double deadline, bool for_room, const struct pollfd *others, int other_count);
// Neither blocks. A dead line becomes TTY_HUNG_UP.
size_t tty_read(char *bytes, size_t capacity);
size_t tty_write(const char *bytes, size_t size);
// TtyNews bits since the last call.
int tty_take_news(void);
