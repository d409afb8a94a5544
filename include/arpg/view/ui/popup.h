// A box over the picture, with text and rows to choose from: every menu, dialog and list is one.
#pragma once

#include "arpg/view/canvas.h"

enum { NO_ROW = -1 };

typedef struct PopupRow {
    char left[320];
    char right[320];
    Look look;       // of the left part
    bool is_refused; // so it keeps that look when it is selected
} PopupRow;

typedef enum PopupPlace { POPUP_MIDDLE, POPUP_LOW, POPUP_TOP, POPUP_BOTTOM } PopupPlace;

// Starts as {0}. The title and the footer are borrowed, and may be NULL.
typedef struct Popup {
    const char *title;
    Buffer text;
    ARRAY(PopupRow) rows;
    const char *footer;
    const char *note;  // a few lines under the rows, which stay in sight; or NULL
    int selected;      // a row, or NO_ROW
    int scroll;        // the first line shown
    bool wraps_rows;   // rather than cutting them; for rows with no right part
    bool shows_values; // the right parts are data, in which no {action} becomes a key
    bool two_columns;  // if there is room
    PopupPlace place;
    ARRAY(Rect) avoided; // parts of the frame, most important first, that it moves off if it can
} Popup;

// Empties it for another use.
void popup_reset(Popup *popup, const char *title, const char *footer);
void popup_add(Popup *popup, Look look, const char *left, const char *right);

// Where it would be on a canvas. Lines count from the first of its text.
typedef struct PopupShape {
    Rect box;       // with its border
    int shown;      // lines
    int max_scroll; // how many do not fit
} PopupShape;
PopupShape popup_shape(const Canvas *canvas, const Popup *popup);
// The columns and the lines of a row.
Rect popup_row_place(const Canvas *canvas, const Popup *popup, int row);
// The row that is drawn at that cell of the canvas, or NO_ROW.
int popup_row_at(const Canvas *canvas, const Popup *popup, int x, int y);
void popup_draw(const Canvas *canvas, const Popup *popup);
void popup_free(Popup *popup);
