#include "pty/user.h"

#include "arpg/base/memory.h"
#include "arpg/io/file.h"
#include "arpg/term/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 16, PATIENCE_SECONDS = 90, CANNOT_RUN = 127 };

User user;
static User other;

static void set_environment(const Seat *seat) {
    static const char *const UNSET[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "COLORTERM",      "NO_COLOR", "LC_ALL",
        "LC_CTYPE",        "LINES",          "COLUMNS",        "TMUX",     "STY",
        "SSH_CONNECTION",  "SSH_TTY",        "XDG_CONFIG_DIRS"};
    for (int i = 0; i < COUNT_OF(UNSET); i++)
        unsetenv(UNSET[i]);
    setenv("HOME", scratch_folder(), 1);
    setenv("TERM", seat->term ? seat->term : "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    for (int i = 0; i < COUNT_OF(seat->environment) && seat->environment[i]; i++) {
        const char *entry = seat->environment[i];
        const char *equals = strchr(entry, '=');
        if (equals)
            setenv(scratch_format("%.*s", (int)(equals - entry), entry), equals + 1, 1);
        else
            unsetenv(entry);
    }
}

static void become_game(const char *program, char *const *arguments) {
    setpgid(0, 0);
    tcsetpgrp(user.slave, getpid());
    signal(SIGTTOU, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(user.slave, stream);
    if (chdir(scratch_folder()) == 0)
        execv(program, arguments);
    _exit(CANNOT_RUN);
}

// Without a parent in its session the game could not be stopped. Reports its id, then each status.
static void become_shell(const char *program, char *const *arguments, int reports) {
    close(user.master);
    if (other.shell)
        close(other.master);
    setsid();
    ioctl(user.slave, TIOCSCTTY, 0);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    const pid_t game = fork();
    if (game == 0)
        become_game(program, arguments);
    int report = game;
    while (write(reports, &report, sizeof report) > 0 && waitpid(game, &report, WUNTRACED) == game)
        continue;
    _exit(0);
}

static void clear_seat(void) {
    if (!user.shell)
        return;
    if (user.status == STILL_RUNNING)
        kill(user.game, SIGKILL);
    waitpid(user.shell, NULL, 0);
    user_cut_line();
    close(user.slave);
    close(user.reports);
    emulator_free(&user.screen);
    buffer_free(&user.heard);
    user = (User){0};
}

void user_switch(void) {
    const User front = user;
    user = other;
    other = front;
}

static void clear_seats(void) {
    clear_seat();
    user_switch();
    clear_seat();
}

static void open_pty(const Seat *seat) {
    user.master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    cr_assert(user.master >= 0 && grantpt(user.master) == 0 && unlockpt(user.master) == 0);
    user.slave = open(ptsname(user.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    cr_assert(tcgetattr(user.slave, &user.first_modes) == 0);
    emulator_init(&user.screen, 80, 24, !seat->latin1);
    user.screen.kitty_flags = seat->kitty ? ALL_KITTY_FLAGS : seat->kitty_flags;
    user.screen.has_win32_input = seat->win32_input;
    user.screen.wide_ambiguous = seat->wide_ambiguous;
    user_resize(seat->width ? seat->width : 80, seat->height ? seat->height : 24);
    emulator_feed(&user.screen, PROMPT "\r\n", strlen(PROMPT) + 2);
}

void user_start(Seat seat, ...) {
    static char name[] = "arpg";
    char *arguments[MAX_ARGUMENTS + 1] = {name};
    va_list list;
    va_start(list, seat);
    for (int i = 1; i < MAX_ARGUMENTS && arguments[i - 1]; i++)
        arguments[i] = va_arg(list, char *);
    va_end(list);
    if (!file_exists(scratch_path("arpg.ini")))
        scratch_write("arpg.ini", "[display]\nscroll = smooth\ndetail = rich\n");
    if (!user.shell)
        atexit(clear_seats);
    clear_seat();
    user = (User){.mute = seat.mute, .status = STILL_RUNNING};
    open_pty(&seat);
    int reports[2];
    cr_assert(pipe(reports) == 0);
    const pid_t shell = fork();
    if (shell == 0) {
        set_environment(&seat);
        become_shell(seat.fast ? FAST_ARPG_PATH : ARPG_PATH, arguments, reports[1]);
    }
    close(reports[1]);
    user.reports = reports[0];
    cr_assert(read(user.reports, &user.game, sizeof user.game) > 0 && user.game > 0);
    user.shell = shell;
}

static void take_output(void) {
    char bytes[4096];
    Buffer *replies = &user.screen.replies;
    for (ssize_t size; (size = read(user.master, bytes, sizeof bytes)) > 0;) {
        buffer_add(&user.heard, bytes, (size_t)size);
        emulator_feed(&user.screen, bytes, (size_t)size);
    }
    if (replies->size && !user.mute && write(user.master, replies->data, replies->size) > 0)
        buffer_truncate(replies, 0);
}

void user_listen(int milliseconds) {
    struct pollfd files[] = {{user.status == STILL_RUNNING ? user.reports : -1, POLLIN, 0},
                             {user.master, POLLIN, 0}};
    poll(files, COUNT_OF(files), milliseconds);
    int status = 0;
    if (files[0].revents && read(user.reports, &status, sizeof status) > 0) {
        if (WIFSTOPPED(status))
            user.stops++;
        else
            user.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    }
    take_output();
}

void user_begin_waiting(void) {
    user.patience_ends_at = clock_now() + PATIENCE_SECONDS;
}

void user_keep_waiting(const char *what) {
    if (user.status != STILL_RUNNING || clock_now() > user.patience_ends_at)
        cr_assert_fail("waited in vain for %s, with status %d and this screen:\n%s", what,
                       user.status, emulator_text(&user.screen));
    user_listen(20);
}

bool user_sees(const char *text) {
    return strstr(emulator_text(&user.screen), text) != NULL;
}

void user_await(const char *text) {
    for (user_begin_waiting(); user.screen.in_frame || !user_sees(text);)
        user_keep_waiting(text);
}

void user_type(const char *keys) {
    cr_assert_eq(write(user.master, keys, strlen(keys)), (ssize_t)strlen(keys));
}

void user_ask(const char *keys, const char *text) {
    user_type(keys);
    user_await(text);
}

void user_resize(int width, int height) {
    emulator_resize(&user.screen, width, height);
    ioctl(user.master, TIOCSWINSZ,
          &(struct winsize){.ws_col = (unsigned short)width, .ws_row = (unsigned short)height});
}

void user_cut_line(void) {
    if (user.master >= 0)
        close(user.master);
    user.master = -1;
    user.screen.in_frame = false;
}

int user_finish(void) {
    AWAIT(user.status != STILL_RUNNING);
    return user.status;
}

void user_leave(void) {
    user_type("\003");
    cr_assert_eq(user_finish(), 0, "%s", emulator_text(&user.screen));
}

void user_assert_restored(void) {
    const Emulator *screen = &user.screen;
    cr_assert_not(screen->alternate_screen || screen->cursor_hidden || screen->in_frame);
    cr_assert_not(screen->focus_reports || screen->bracketed_paste || screen->mouse ||
                  screen->win32_input);
    cr_assert(!screen->kitty_depth[0] && !screen->kitty_depth[1], "the keyboard mode was left on");
    struct termios modes = {0};
    tcgetattr(user.slave, &modes);
    cr_assert(modes.c_iflag == user.first_modes.c_iflag &&
              modes.c_oflag == user.first_modes.c_oflag &&
              modes.c_lflag == user.first_modes.c_lflag);
    cr_assert_not(fcntl(user.slave, F_GETFL) & O_NONBLOCK);
    emulator_feed(&user.screen, "\033[Hx", 4);
    cr_assert(seen_equal(emulator_cell(screen, 0, 0),
                         (Seen){.glyph = 'x', .fg = SEEN_DEFAULT, .bg = SEEN_DEFAULT}));
}
