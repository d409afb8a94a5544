#include "arpg/term/tty.h"

#include "arpg/base/memory.h"
#include "arpg/base/number.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { FAREWELL_BYTES = 512, FAREWELL_WAIT_MS = 150, HANDLER_STACK_BYTES = 65536, MAX_SIDE = 1000 };
static const double LATE_REPLY_SECONDS = 0.6;
static const double MAX_WAIT_SECONDS = 86400;

static const struct {
    int signal;
    TtyNews news;
} NEWS[] = {{SIGWINCH, TTY_RESIZED},   {SIGHUP, TTY_HUNG_UP},     {SIGTERM, TTY_TERMINATED},
            {SIGINT, TTY_INTERRUPTED}, {SIGTSTP, TTY_STOP_ASKED}, {SIGCONT, TTY_CONTINUED}};

static const int FATAL[] = {SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGABRT, SIGQUIT,
                            SIGTRAP, SIGSYS, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};

// The program's only mutable global.
static struct {
    int file;
    int old_flags;
    int wake[2]; // a handler writes here, so that a signal just before a wait still ends it
    struct termios modes;
    atomic_int news;
    atomic_bool raw;
    char farewell[FAREWELL_BYTES];
    atomic_size_t farewell_size;
    struct sigaction old_fatal[COUNT_OF(FATAL)];
    char handler_stack[HANDLER_STACK_BYTES];
} tty;

double clock_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void on_news(int signal) {
    const int saved = errno;
    for (int i = 0; i < COUNT_OF(NEWS); i++)
        if (NEWS[i].signal == signal)
            tty.news |= (int)NEWS[i].news;
    const ssize_t woken = write(tty.wake[1], "", 1);
    (void)woken; // a full pipe wakes it just as well
    errno = saved;
}

// Safe in a signal handler.
static void say_farewell(void) {
    struct pollfd room = {.fd = tty.file, .events = POLLOUT};
    if (poll(&room, 1, FAREWELL_WAIT_MS) <= 0)
        tcflush(tty.file, TCOFLUSH); // the line is stalled: old frames make way
    for (size_t done = 0; done < tty.farewell_size && poll(&room, 1, FAREWELL_WAIT_MS) > 0;) {
        const ssize_t wrote = write(tty.file, tty.farewell + done, tty.farewell_size - done);
        if (wrote <= 0)
            break;
        done += (size_t)wrote;
    }
}

// Safe in a signal handler.
static void restore_modes(void) {
    tcflush(tty.file, TCIFLUSH);
    tcsetattr(tty.file, TCSANOW, &tty.modes);
    fcntl(tty.file, F_SETFL, tty.old_flags);
    tty.raw = false;
}

static void on_fatal(int signal) {
    if (tty.raw) {
        say_farewell();
        restore_modes();
    }
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        sigaction(FATAL[i], &tty.old_fatal[i], NULL);
    raise(signal);
}

static void handle(int signal, void (*handler)(int), struct sigaction *old) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(signal, &action, old);
}

bool tty_is_present(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool tty_open(void) {
    if (!tty_is_present() || tcgetattr(STDIN_FILENO, &tty.modes) != 0 || pipe(tty.wake) != 0)
        return false;
    // Opened afresh, so that O_NONBLOCK is not shared with the shell even if this process is
    // killed.
    const char *name = ttyname(STDIN_FILENO);
    tty.file = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    tty.file = tty.file >= 0 ? tty.file : dup(STDIN_FILENO);
    tty.old_flags = fcntl(tty.file, F_GETFL);
    fcntl(tty.wake[0], F_SETFL, O_NONBLOCK);
    fcntl(tty.wake[1], F_SETFL, O_NONBLOCK);

    // A stack of their own lets the handlers run after the usual one has overflowed.
    stack_t stack = {0};
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = tty.handler_stack, .ss_size = sizeof tty.handler_stack},
                    NULL);
    for (int i = 0; i < COUNT_OF(NEWS); i++)
        handle(NEWS[i].signal, on_news, NULL);
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        handle(FATAL[i], on_fatal, &tty.old_fatal[i]);
    handle(SIGPIPE, SIG_IGN, NULL);
    return true;
}

// The handlers stay, so that a late SIGHUP cannot cut the last save short.
void tty_close(void) {
    close(tty.file);
}

void tty_make_raw(void) {
    struct termios raw = tty.modes;
    cfmakeraw(&raw); // Ctrl+S, Ctrl+Z and Ctrl+C now come as keys
    tty.raw = true;
    tcsetattr(tty.file, TCSANOW, &raw);
    fcntl(tty.file, F_SETFL, tty.old_flags | O_NONBLOCK);
}

void tty_set_farewell(const Buffer *bytes) {
    const size_t size = bytes->size < FAREWELL_BYTES ? bytes->size : FAREWELL_BYTES;
    tty.farewell_size = 0;
    memcpy(tty.farewell, buffer_text(bytes), size);
    tty.farewell_size = size;
}

void tty_restore(int replies_due) {
    if (!tty.raw)
        return;
    say_farewell();
    // Otherwise they would be typed at the shell's prompt. Each ends in a c.
    const double deadline = clock_now() + LATE_REPLY_SECONDS;
    while (replies_due > 0 && clock_now() < deadline && !(tty.news & TTY_HUNG_UP)) {
        char bytes[256];
        tty_wait(deadline, false, NULL, 0);
        for (size_t size = tty_read(bytes, sizeof bytes); size > 0; size--)
            replies_due -= bytes[size - 1] == 'c';
    }
    restore_modes();
}

void tty_stop_job(void) {
    handle(SIGTSTP, SIG_DFL, NULL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_news, NULL);
    tty.news &= ~TTY_CONTINUED;
}

void tty_size(int *width, int *height) {
    struct winsize size = {0};
    ioctl(tty.file, TIOCGWINSZ, &size);
    *width = size.ws_col ? int_min(size.ws_col, MAX_SIDE) : 80;
    *height = size.ws_row ? int_min(size.ws_row, MAX_SIDE) : 24;
}

bool tty_wait(double deadline, bool for_room, const struct pollfd *others, int other_count) {
    enum { OWN_FILES = 2, MOST_OTHERS = 512 };
    struct pollfd files[OWN_FILES + MOST_OTHERS]; // a crash's handler comes here, so no malloc
    other_count = int_min(other_count, MOST_OTHERS);
    files[0] =
        (struct pollfd){.fd = tty.file, .events = (short)(POLLIN | (for_room ? POLLOUT : 0))};
    files[1] = (struct pollfd){.fd = tty.wake[0], .events = POLLIN};
    for (int i = 0; i < other_count; i++)
        files[OWN_FILES + i] = others[i];
    const double seconds = real_clamp(deadline - clock_now(), 0, MAX_WAIT_SECONDS);
    const int ready = poll(files, (nfds_t)other_count + OWN_FILES, (int)ceil(seconds * 1000));
    if (files[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        tty.news |= TTY_HUNG_UP;
    char drained[64];
    while (files[1].revents && read(tty.wake[0], drained, sizeof drained) > 0)
        continue;
    return ready > (files[0].revents != 0) + (files[1].revents != 0);
}

static size_t settle(ssize_t result) {
    if (result == 0 || (result < 0 && errno != EAGAIN && errno != EINTR))
        tty.news |= TTY_HUNG_UP;
    return result > 0 ? (size_t)result : 0;
}

size_t tty_read(char *bytes, size_t capacity) {
    return settle(read(tty.file, bytes, capacity));
}

size_t tty_write(const char *bytes, size_t size) {
    return size ? settle(write(tty.file, bytes, size)) : 0;
}

int tty_take_news(void) {
    return atomic_exchange(&tty.news, 0);
}
