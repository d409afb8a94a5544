// A program at the other end of two pipes. There is one at a time in a process.
#pragma once

#include "arpg/base/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

enum { MAX_ANSWER_BYTES = 4096, CHILD_KILLED = 256 };

typedef struct Child {
    pid_t pid; // which is also its process group; 0 if it did not start
    int input, output;
    Buffer heard; // and not yet taken as an answer
} Child;

typedef enum Reply {
    REPLY_LINE,
    REPLY_LATE,
    REPLY_DEAF,
    REPLY_ENDED,
    REPLY_TOO_LONG,
    REPLY_UNASKED
} Reply;

// Its standard error goes to that file. Gives 0 or an errno.
int child_start(Child *child, char *const *command, int errors);
// Sends the question, and waits that long for a line. Whatever the reply, `answer` gets the text
// that it is about, without a line end.
Reply child_ask(Child *child, const Buffer *question, double seconds, Buffer *answer);
// Gives it a moment to end by itself, and then kills it and all that it started. Returns its exit
// status, or minus the signal that ended it, or CHILD_KILLED.
int child_stop(Child *child);
// For a signal handler.
void child_kill_all(void);
