#include "grade/child.h"

#include "arpg/base/number.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ; // NOLINT(readability-redundant-declaration): not every unistd.h has it

static const double GRACE_SECONDS = 0.5;
enum { GRACE_POLL_MS = 2 };

static volatile sig_atomic_t running_group;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool open_pipe(int ends[2], int own_end) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[own_end], F_SETFL, O_NONBLOCK) == 0;
}

static int spawn(pid_t *pid, char *const *command, const int files[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigset_t none;
    sigset_t before;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawn_file_actions_init(&actions);
    for (int file = 0; file < 3; file++)
        posix_spawn_file_actions_adddup2(&actions, files[file], file);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &none);
    sigaddset(&none, SIGPIPE);
    sigaddset(&none, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &none);
    sigprocmask(SIG_BLOCK, &all, &before); // so that no signal comes before the group is noted
    const int error = posix_spawnp(pid, command[0], &actions, &attributes, command, environ);
    running_group = *pid = error ? 0 : *pid;
    sigprocmask(SIG_SETMASK, &before, NULL);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

int child_start(Child *child, char *const *command, int errors) {
    int down[2] = {-1, -1};
    int up[2] = {-1, -1};
    *child = (Child){0};
    signal(SIGPIPE, SIG_IGN);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); // so that what leaves the group still comes back here
#endif
    const int error = open_pipe(down, 1) && open_pipe(up, 0)
                          ? spawn(&child->pid, command, (int[]){down[0], up[1], errors})
                          : errno;
    close(down[0]);
    close(up[1]);
    child->input = down[1];
    child->output = up[0];
    return error;
}

// Returns false at the end of its output.
static bool listen_to(Child *child) {
    char bytes[MAX_ANSWER_BYTES + 1];
    const ssize_t size = read(child->output, bytes, sizeof bytes);
    if (size > 0)
        buffer_add(&child->heard, bytes, (size_t)size);
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

static const char *line_end(const Child *child) {
    return memchr(buffer_text(&child->heard), '\n', child->heard.size);
}

static Reply take(Child *child, Reply reply, Buffer *answer) {
    const char *end = line_end(child);
    const size_t size = end ? (size_t)(end - child->heard.data) : child->heard.size;
    buffer_truncate(answer, 0);
    buffer_add(answer, buffer_text(&child->heard),
               size - (size && child->heard.data[size - 1] == '\r'));
    if (child->heard.size)
        buffer_drop_front(&child->heard, size + (end != NULL));
    return size > MAX_ANSWER_BYTES ? REPLY_TOO_LONG : reply;
}

// A program that has ended may have left its output open in another.
static bool has_ended(const Child *child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

// Returns how much has been sent now. What a program can no longer read counts as sent.
static size_t send_more(const Child *child, const Buffer *question, size_t sent) {
    const ssize_t size = sent < question->size
                             ? write(child->input, question->data + sent, question->size - sent)
                             : 0;
    if (size >= 0)
        return sent + (size_t)size;
    return errno == EPIPE ? question->size : sent;
}

static Reply reply_at_deadline(const Child *child, bool is_sent) {
    if (has_ended(child))
        return REPLY_ENDED;
    return is_sent ? REPLY_LATE : REPLY_DEAF;
}

Reply child_ask(Child *child, const Buffer *question, double seconds, Buffer *answer) {
    const double deadline = now() + seconds;
    bool is_open = listen_to(child);
    if (child->heard.size)
        return take(child, REPLY_UNASKED, answer);
    for (size_t sent = 0;;) {
        sent = send_more(child, question, sent);
        const bool is_sent = sent == question->size;
        if (is_sent && line_end(child))
            return take(child, REPLY_LINE, answer);
        if (!is_open || child->heard.size > MAX_ANSWER_BYTES)
            return take(child, is_open ? REPLY_UNASKED : REPLY_ENDED, answer);
        if (now() >= deadline)
            return take(child, reply_at_deadline(child, is_sent), answer);
        struct pollfd files[] = {{child->output, POLLIN, 0}, {child->input, POLLOUT, 0}};
        poll(files, is_sent ? 1 : 2, (int)ceil(1000 * real_max(0, deadline - now())));
        is_open = listen_to(child);
    }
}

// Linux lists the orphans that have come to this process. Elsewhere there is no such file.
static bool kill_children(void) {
    char list[1024];
    const int file = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
    const ssize_t size = file < 0 ? 0 : read(file, list, sizeof list);
    pid_t pid = 0;
    if (file >= 0)
        close(file);
    for (ssize_t i = 0; i < size; i++) {
        if (list[i] != ' ') {
            pid = pid * 10 + list[i] - '0';
            continue;
        }
        kill(pid, SIGKILL);
        waitpid(pid, NULL, 0);
        pid = 0;
    }
    return size > 0;
}

void child_kill_all(void) {
    const pid_t group = (pid_t)running_group;
    if (!group)
        return;
    kill(-group, SIGKILL);
    kill(group, SIGKILL);
    while (kill_children())
        continue;
    waitpid(group, NULL, 0);
    running_group = 0;
}

int child_stop(Child *child) {
    siginfo_t info = {0};
    const double deadline = now() + GRACE_SECONDS;
    close(child->input);
    while (child->pid && !has_ended(child) && now() < deadline)
        poll(NULL, 0, GRACE_POLL_MS);
    if (child->pid)
        waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    child_kill_all();
    close(child->output);
    buffer_free(&child->heard);
    *child = (Child){.input = -1, .output = -1};
    return !info.si_pid                 ? CHILD_KILLED
           : info.si_code == CLD_EXITED ? info.si_status
                                        : -info.si_status;
}
