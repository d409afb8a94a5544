// Shortens what ncurses writes, on its way to the terminal.
//
// For each change of colour ncurses sends both colours again, often after a reset: over half of a
// frame's bytes. This follows those changes, and sends only the difference, only when it will show.
#pragma once

#include "arpg/base/buffer.h"
#include "arpg/term/palette.h"

typedef struct Rendition {
    int fg, bg;
    bool bold, reverse, underline;
} Rendition;

typedef struct Wire {
    Rendition wanted; // what ncurses believes
    Rendition sent;   // what the terminal has
    bool known;       // whether `sent` can be trusted
    bool erases;      // whether a long run of blanks may be erased rather than written
} Wire;

void wire_init(Wire *wire, bool erases);
// `text` must hold only whole escape sequences.
void wire_relay(Wire *wire, const Palette *palette, const Buffer *text, Buffer *output);
// Follows text that is not going to be sent.
void wire_skip(Wire *wire, const Palette *palette, const Buffer *text);
