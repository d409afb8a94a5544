// A box in which a line of text is typed.
#pragma once

#include "arpg/view/canvas.h"

typedef struct TextBox {
    const char *title;
    const char *about;
    const char *complaint; // about the last try; may be ""
    const char *text;
    size_t caret;     // a byte of the text
    bool is_selected; // all of it, so that typing replaces it
} TextBox;

// Returns where its two buttons are: the left half accepts, and the right cancels.
Rect text_box_draw(const Canvas *canvas, const TextBox *box);
