// The app with its screens, but with no terminal, and with a clock that moves only when it is told.
// There is one at a time.
#pragma once

#include "app/loop.h"
#include "app/screens.h"
#include "arpg/match/ranking.h"
#include "arpg/match/saving.h"
#include "arpg/match/ticking.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

typedef struct Desk {
    Options options;
    App app;
    Loop loop;
    Problems problems;
} Desk;

extern Desk desk;

// A suite's init and fini. It opens at the title.
void desk_open(void);
void desk_open_with(Options options);
void desk_close(void);

// Writes the level to level.json, starts it, and returns its path.
const char *desk_play(const char *json);
void desk_continue(const char *path);
World *desk_world(void);

// Each character is a key; a tab, a return and an escape are those keys.
void desk_type(const char *keys);
void desk_press(KeyEvent event);
// Presses a button of the mouse on that place in the world, and lets it go.
void desk_click(Key button, Vec place);
// Puts that arpg.ini in force, and returns its problems.
const char *desk_configure(const char *ini);
// Lets the time of that many ticks of 10 ms pass.
void desk_wait_ticks(int ticks);
// The frame as it would be drawn now, and whether the text is in it.
const char *desk_screen(void);
bool desk_shows(const char *text);
