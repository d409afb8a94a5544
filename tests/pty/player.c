#include "pty/player.h"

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

Player player;

static void set_environment(const Seat *seat) {
    static const char *const UNSET[] = {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "COLORTERM",
                                        "NO_COLOR",        "LC_ALL",         "LC_CTYPE",
                                        "LINES",           "COLUMNS",        "TMUX"};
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

static void become_game(char *const *arguments) {
    setpgid(0, 0);
    tcsetpgrp(player.slave, getpid());
    signal(SIGTTOU, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(player.slave, stream);
    if (chdir(scratch_folder()) == 0)
        execv(ARPG_PATH, arguments);
    _exit(CANNOT_RUN);
}

// Without a parent in its session the game could not be stopped. Reports its id, then each status.
static void become_shell(char *const *arguments, int reports) {
    close(player.master);
    setsid();
    ioctl(player.slave, TIOCSCTTY, 0);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    const pid_t game = fork();
    if (game == 0)
        become_game(arguments);
    int report = game;
    while (write(reports, &report, sizeof report) > 0 && waitpid(game, &report, WUNTRACED) == game)
        continue;
    _exit(0);
}

static void clear_seat(void) {
    if (!player.shell)
        return;
    if (player.status == STILL_RUNNING)
        kill(player.game, SIGKILL);
    waitpid(player.shell, NULL, 0);
    player_cut_line();
    close(player.slave);
    close(player.reports);
    emulator_free(&player.screen);
    buffer_free(&player.heard);
    player = (Player){0};
}

static void open_pty(const Seat *seat) {
    player.master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    cr_assert(player.master >= 0 && grantpt(player.master) == 0 && unlockpt(player.master) == 0);
    player.slave = open(ptsname(player.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    cr_assert(tcgetattr(player.slave, &player.first_modes) == 0);
    emulator_init(&player.screen, 80, 24, !seat->latin1);
    player.screen.has_kitty = seat->kitty;
    player_resize(seat->width ? seat->width : 80, seat->height ? seat->height : 24);
    emulator_feed(&player.screen, PROMPT "\r\n", strlen(PROMPT) + 2);
}

void player_start(Seat seat, ...) {
    static char name[] = "arpg";
    char *arguments[MAX_ARGUMENTS + 1] = {name};
    va_list list;
    va_start(list, seat);
    for (int i = 1; i < MAX_ARGUMENTS && arguments[i - 1]; i++)
        arguments[i] = va_arg(list, char *);
    va_end(list);
    if (!file_exists(scratch_path("arpg.ini")))
        scratch_write("arpg.ini", "[display]\nscroll = smooth\ndetail = rich\n");
    if (!player.shell)
        atexit(clear_seat);
    clear_seat();
    player = (Player){.mute = seat.mute, .status = STILL_RUNNING};
    open_pty(&seat);
    int reports[2];
    cr_assert(pipe(reports) == 0);
    const pid_t shell = fork();
    if (shell == 0) {
        set_environment(&seat);
        become_shell(arguments, reports[1]);
    }
    close(reports[1]);
    player.reports = reports[0];
    cr_assert(read(player.reports, &player.game, sizeof player.game) > 0 && player.game > 0);
    player.shell = shell;
}

static void take_output(void) {
    char bytes[4096];
    Buffer *replies = &player.screen.replies;
    for (ssize_t size; (size = read(player.master, bytes, sizeof bytes)) > 0;) {
        buffer_add(&player.heard, bytes, (size_t)size);
        emulator_feed(&player.screen, bytes, (size_t)size);
    }
    if (replies->size && !player.mute && write(player.master, replies->data, replies->size) > 0)
        buffer_truncate(replies, 0);
}

void player_listen(int milliseconds) {
    struct pollfd files[] = {{player.status == STILL_RUNNING ? player.reports : -1, POLLIN, 0},
                             {player.master, POLLIN, 0}};
    poll(files, COUNT_OF(files), milliseconds);
    int status = 0;
    if (files[0].revents && read(player.reports, &status, sizeof status) > 0) {
        if (WIFSTOPPED(status))
            player.stops++;
        else
            player.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
    }
    take_output();
}

void player_begin_waiting(void) {
    player.patience_ends_at = clock_now() + PATIENCE_SECONDS;
}

void player_keep_waiting(const char *what) {
    if (player.status != STILL_RUNNING || clock_now() > player.patience_ends_at)
        cr_assert_fail("waited in vain for %s, with status %d and this screen:\n%s", what,
                       player.status, emulator_text(&player.screen));
    player_listen(20);
}

bool player_sees(const char *text) {
    return strstr(emulator_text(&player.screen), text) != NULL;
}

void player_await(const char *text) {
    for (player_begin_waiting(); player.screen.in_frame || !player_sees(text);)
        player_keep_waiting(text);
}

void player_type(const char *keys) {
    cr_assert_eq(write(player.master, keys, strlen(keys)), (ssize_t)strlen(keys));
}

void player_ask(const char *keys, const char *text) {
    player_type(keys);
    player_await(text);
}

void player_resize(int width, int height) {
    emulator_resize(&player.screen, width, height);
    ioctl(player.master, TIOCSWINSZ,
          &(struct winsize){.ws_col = (unsigned short)width, .ws_row = (unsigned short)height});
}

void player_cut_line(void) {
    if (player.master >= 0)
        close(player.master);
    player.master = -1;
    player.screen.in_frame = false;
}

int player_finish(void) {
    AWAIT(player.status != STILL_RUNNING);
    return player.status;
}

void player_leave(void) {
    player_type("\003");
    cr_assert_eq(player_finish(), 0, "%s", emulator_text(&player.screen));
}

void player_assert_restored(void) {
    const Emulator *screen = &player.screen;
    cr_assert_not(screen->alternate_screen || screen->cursor_hidden || screen->in_frame);
    cr_assert_not(screen->focus_reports || screen->bracketed_paste || screen->mouse);
    cr_assert(!screen->kitty_depth[0] && !screen->kitty_depth[1], "the keyboard mode was left on");
    struct termios modes = {0};
    tcgetattr(player.slave, &modes);
    cr_assert(modes.c_iflag == player.first_modes.c_iflag &&
              modes.c_oflag == player.first_modes.c_oflag &&
              modes.c_lflag == player.first_modes.c_lflag);
    cr_assert_not(fcntl(player.slave, F_GETFL) & O_NONBLOCK);
    emulator_feed(&player.screen, "\033[Hx", 4);
    cr_assert(seen_equal(emulator_cell(screen, 0, 0),
                         (Seen){.glyph = 'x', .fg = SEEN_DEFAULT, .bg = SEEN_DEFAULT}));
}
