// Frames in, bytes out, by way of ncurses.
//
// ncurses writes into a file in memory rather than to the terminal. Its refresh would block while
// the line is full; this way the caller sends the bytes when it can, and knows how many there are.
#pragma once

#include "arpg/base/buffer.h"
#include "arpg/term/palette.h"

typedef struct Display Display;

// NULL if terminfo does not know the name, or says that such a terminal cannot move its cursor.
// There can be one screen at a time.
Display *display_open(const char *term_name);
void display_close(Display *display);

// How many colours terminfo gives it.
int display_color_count(const Display *display);
// Add what takes the screen over, and what gives it back.
void display_add_entry(const Display *display, Buffer *output);
void display_add_exit(const Display *display, Buffer *output);

void display_set_colors(Display *display, ColorDepth depth, bool plain);
// The next frame is drawn in full, though without clearing.
void display_forget(Display *display);
// Adds the bytes that turn the last frame into this one: none, if they look the same. Once they
// pass `budget`, it leaves the other rows for the next call, and returns false.
bool display_draw(Display *display, const Frame *frame, Scroll scroll, size_t budget,
                  Buffer *output);

#define SCROLL_ALL_ROWS "\033[r"
// Whether frames cover only the top-left of the window. It counts from the next that is sent whole.
void display_set_cropped(Display *display, bool is_cropped);
