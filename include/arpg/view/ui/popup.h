// A box over the picture, with text and rows to choose from: every menu, dialog and list is one.
#pragma once

#include "arpg/view/canvas.h"

enum { NO_ROW = -1 };

typedef struct PopupRow {
    char left[320];
    char right[320];
    Look look; // of the left part
} PopupRow;

typedef enum PopupPlace { POPUP_MIDDLE, POPUP_LOW, POPUP_TOP, POPUP_BOTTOM } PopupPlace;

// Starts as {0}. The title and the footer are borrowed, and may be NULL.
typedef struct Popup {
    const char *title;
    Buffer text;
    ARRAY(PopupRow) rows;
    const char *footer;
    int selected;     // a row, or NO_ROW
    int scroll;       // with no row selected, the first line shown
    bool two_columns; // if there is room
    PopupPlace place;
} Popup;

// Empties it for another use.
void popup_reset(Popup *popup, const char *title, const char *footer);
void popup_add(Popup *popup, Look look, const char *left, const char *right);
// Returns how many lines did not fit, which is how far it can scroll.
int popup_draw(const Canvas *canvas, const Popup *popup);
void popup_free(Popup *popup);
