// Someone at a terminal: the real arpg on a pty, under a shell with job control.
// One at a time is in front, as `user`. Its working folder and its home are the test's scratch
// folder.
#pragma once

#include "support/scratch.h"
#include "support/suite.h"
#include "term/emulator.h"

#include <sys/types.h>
#include <termios.h>

// {0} is an 80x24 xterm-256color in a UTF-8 locale, which has no key releases.
typedef struct Seat {
    const char *term;
    const char *environment[3]; // NAME=VALUE, or NAME to unset it
    int width, height;
    bool kitty;
    int kitty_flags; // if it supports only some
    bool win32_input;
    bool wide_ambiguous;
    bool latin1;
    bool mute; // it holds its replies back
    bool fast; // the game's clock runs twenty times too fast
} Seat;

#define PROMPT "$ arpg"

enum { STILL_RUNNING = -1, SIGNALLED = 128 };

typedef struct User {
    Emulator screen;
    Buffer heard; // every byte
    bool mute;
    pid_t game, shell;
    int master, slave, reports;
    struct termios first_modes;
    int status; // STILL_RUNNING, the exit status, or SIGNALLED plus the signal
    int stops;
    double patience_ends_at;
} User;

extern User user;

// Unless there is an arpg.ini, this writes one that keeps a busy machine from changing the look.
#define PLAY(...) user_start((Seat){0}, __VA_ARGS__, NULL)
#define PLAY_AT(seat, ...) user_start(seat, __VA_ARGS__, NULL)
__attribute__((sentinel)) void user_start(Seat seat, ...);

// Reads the game's output until the condition holds between two frames, or fails the test.
#define AWAIT(condition)                                                                           \
    for (user_begin_waiting(); user.screen.in_frame || !(condition);)                              \
    user_keep_waiting(#condition)
void user_begin_waiting(void);
void user_keep_waiting(const char *what);
// Takes what has come, waiting at most so long for it.
void user_listen(int milliseconds);

bool user_sees(const char *text);
void user_await(const char *text);
void user_type(const char *keys);
// Types, and waits for the text.
void user_ask(const char *keys, const char *text);
void user_resize(int width, int height);
// Closes the terminal's end of the pty. No signal comes of it.
void user_cut_line(void);
// Waits for the game to end, and returns its status.
int user_finish(void);
// Ctrl+C, which must end it well.
void user_leave(void);
// Swaps `user` with another, who is not listened to meanwhile, as if on a dead connection.
void user_switch(void);
void user_assert_restored(void);
