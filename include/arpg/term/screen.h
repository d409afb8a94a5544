// Frames in, bytes out, by way of ncurses.
//
// ncurses writes into a file in memory rather than to the terminal. Its refresh would block while
// the line is full; this way the caller sends the bytes when it can, and knows how many there are.
#pragma once

#include "arpg/base/buffer.h"
#include "arpg/term/palette.h"

typedef struct Screen Screen;

// NULL if terminfo does not know the name, or says that such a terminal cannot move its cursor.
// There can be one screen at a time.
Screen *screen_open(const char *term_name);
void screen_close(Screen *screen);

// How many colours terminfo gives it.
int screen_color_count(const Screen *screen);
// Add what takes the screen over, and what gives it back.
void screen_add_entry(const Screen *screen, Buffer *output);
void screen_add_exit(const Screen *screen, Buffer *output);

void screen_set_colors(Screen *screen, ColorDepth depth, bool plain);
// The next frame is drawn in full, though without clearing.
void screen_forget(Screen *screen);
// Adds the bytes that turn the last frame into this one: none, if they look the same.
void screen_draw(Screen *screen, const Frame *frame, Scroll scroll, Buffer *output);
