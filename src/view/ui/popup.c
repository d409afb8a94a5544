#include "arpg/view/ui/popup.h"

#include "arpg/view/ui/prose.h"

#include <stdio.h>

enum { MAX_TEXT_COLUMNS = 66, COLUMN_GAP = 2, MARGIN = 2, NOTE_LINES = 4 };

void popup_reset(Popup *popup, const char *title, const char *footer) {
    buffer_truncate(&popup->text, 0);
    popup->rows.count = popup->avoided.count = 0;
    *popup = (Popup){.title = title,
                     .text = popup->text,
                     .rows = popup->rows,
                     .avoided = popup->avoided,
                     .footer = footer,
                     .selected = NO_ROW};
}

void popup_add(Popup *popup, Look look, const char *left, const char *right) {
    PopupRow row = {.look = look};
    snprintf(row.left, sizeof row.left, "%s", left);
    snprintf(row.right, sizeof row.right, "%s", right);
    array_push(&popup->rows, row);
}

typedef struct Layout {
    int indent;     // room for the pointer to the selected row
    int left_width; // of the rows' left parts
    int row_width;
    int columns;
    int rows_per_column;
    int width;
    int text_lines; // with the blank one after them
} Layout;

static int optional_width(const Canvas *canvas, const char *text) {
    return text ? prose_width(canvas, text) + 2 : 0;
}

// A canvas with no keys shows {attack} as it is written.
static Canvas for_right_part(Canvas canvas, const Popup *popup) {
    canvas.keys = popup->shows_values ? NULL : canvas.keys;
    return canvas;
}

static Layout lay_out(const Canvas *canvas, const Popup *popup) {
    const int room = canvas->area.width - 2 * MARGIN;
    Layout layout = {.indent = popup->selected == NO_ROW ? 0 : 2};
    const Canvas right = for_right_part(*canvas, popup);
    int right_width = 0;
    ARRAY_EACH (const PopupRow, row, &popup->rows) {
        layout.row_width = int_max(layout.row_width, prose_width(canvas, row->left));
        if (row->right[0])
            layout.left_width =
                int_max(layout.left_width, prose_width(canvas, row->left) + COLUMN_GAP);
        right_width = int_max(right_width, prose_width(&right, row->right));
    }
    layout.row_width = layout.indent + int_max(layout.row_width, layout.left_width + right_width);
    layout.columns = popup->two_columns && 2 * layout.row_width + COLUMN_GAP <= room ? 2 : 1;
    layout.rows_per_column = (popup->rows.count + layout.columns - 1) / layout.columns;

    const int text_width =
        popup->place >= POPUP_TOP
            ? MAX_TEXT_COLUMNS
            : int_min(MAX_TEXT_COLUMNS, prose_width(canvas, buffer_text(&popup->text)));
    layout.width =
        int_max(layout.columns * (layout.row_width + COLUMN_GAP) - COLUMN_GAP, text_width);
    layout.width = int_max(layout.width, int_max(optional_width(canvas, popup->title),
                                                 optional_width(canvas, popup->footer)));
    layout.width = int_min(popup->note ? MAX_TEXT_COLUMNS : layout.width, room);
    if (popup->text.size)
        layout.text_lines =
            prose_height(canvas, layout.width, popup->text.data) + (popup->rows.count > 0);
    return layout;
}

static Rect place_of_row(const Canvas *canvas, const Popup *popup, const Layout *layout, int row) {
    if (!popup->wraps_rows)
        return (Rect){row / layout->rows_per_column * (layout->row_width + COLUMN_GAP),
                      layout->text_lines + row % layout->rows_per_column, layout->row_width, 1};
    Rect place = {0, layout->text_lines, layout->width, 0};
    for (int i = 0; i <= row; i++) {
        place.y += place.height;
        place.height =
            prose_height(canvas, layout->width - layout->indent, popup->rows.items[i].left);
    }
    return place;
}

Rect popup_row_place(const Canvas *canvas, const Popup *popup, int row) {
    const Layout layout = lay_out(canvas, popup);
    return place_of_row(canvas, popup, &layout, row);
}

static int top_of(const Canvas *canvas, const Popup *popup, int height) {
    const int spare = canvas->area.height - height;
    switch (popup->place) {
    case POPUP_TOP: return int_min(1, spare);
    case POPUP_BOTTOM: return int_max(0, spare - 1);
    case POPUP_LOW: return int_min(canvas->area.height / 2, spare);
    default: return spare / 2;
    }
}

static int cost_of_covering(const Popup *popup, Rect box) {
    int cost = 0;
    for (int i = 0; i < popup->avoided.count; i++) {
        const Rect part = popup->avoided.items[i];
        if (part.x < box.x + box.width && box.x < part.x + part.width &&
            part.y < box.y + box.height && box.y < part.y + part.height)
            cost += i ? 1 : popup->avoided.count;
    }
    return cost;
}

// Its own place, or else the side or corner where it covers least.
static Rect clearest_place(const Canvas *canvas, const Popup *popup, Rect box) {
    const int spare = canvas->area.height - box.height;
    const int lefts[] = {0, canvas->area.width - box.width, box.x};
    const int tops[] = {box.y, int_min(1, spare), int_max(0, spare - 1)};
    Rect best = box;
    for (int i = 0; i < COUNT_OF(lefts) * COUNT_OF(tops); i++) {
        const Rect other = {lefts[i % COUNT_OF(lefts)], tops[i / COUNT_OF(lefts)], box.width,
                            box.height};
        best = cost_of_covering(popup, other) < cost_of_covering(popup, best) ? other : best;
    }
    return best;
}

static PopupShape shape_of(const Canvas *canvas, const Popup *popup, const Layout *layout) {
    const Rect last = popup->rows.count
                          ? place_of_row(canvas, popup, layout, layout->rows_per_column - 1)
                          : (Rect){.y = layout->text_lines};
    const int lines = last.y + last.height;
    const int frame = 2 + (popup->note ? NOTE_LINES : 0);
    const int shown = int_max(0, int_min(lines, canvas->area.height - frame));
    const int width = layout->width + 2 * MARGIN;
    const Rect box = {(canvas->area.width - width) / 2, top_of(canvas, popup, shown + frame), width,
                      shown + frame};
    return (PopupShape){clearest_place(canvas, popup, box), shown, lines - shown};
}

PopupShape popup_shape(const Canvas *canvas, const Popup *popup) {
    const Layout layout = lay_out(canvas, popup);
    return shape_of(canvas, popup, &layout);
}

int popup_row_at(const Canvas *canvas, const Popup *popup, int x, int y) {
    const Layout layout = lay_out(canvas, popup);
    const PopupShape shape = shape_of(canvas, popup, &layout);
    const int line = y - shape.box.y - 1;
    for (int row = 0;
         row < popup->rows.count && line >= 0 && line < shape.shown && rect_holds(shape.box, x, y);
         row++) {
        const Rect place = place_of_row(canvas, popup, &layout, row);
        if (rect_holds((Rect){x, place.y, 1, place.height}, x,
                       line + int_clamp(popup->scroll, 0, shape.max_scroll)))
            return row;
    }
    return NO_ROW;
}

static void draw_row(const Canvas *inside, const Popup *popup, const Layout *layout, int index,
                     Rect place) {
    const PopupRow *row = &popup->rows.items[index];
    const bool selected = index == popup->selected;
    const Look look = selected && !row->is_refused ? LOOK_ACCENT : row->look;
    const Canvas column =
        canvas_part(inside, (Rect){place.x + layout->indent, 0, place.width - layout->indent,
                                   inside->area.height});
    if (selected)
        canvas_put_bold(inside, place.x, place.y, U'▸', theme_color(inside->theme, LOOK_ACCENT));
    if (popup->wraps_rows) {
        prose_wrap(&column, place.y, look, row->left);
    } else {
        prose_line(&column, 0, place.y, look, row->left);
        const Canvas right = for_right_part(column, popup);
        prose_line(&right, layout->left_width, place.y, LOOK_TEXT, row->right);
    }
    if (selected)
        canvas_reverse(&column, (Rect){0, place.y, prose_width(inside, row->left), place.height});
}

static void draw_note(const Canvas *box, const char *note, int top) {
    for (int x = 1; x < box->area.width - 1; x++)
        canvas_put(box, x, top, U'─', theme_color(box->theme, LOOK_FAINT));
    const Canvas lines =
        canvas_part(box, (Rect){MARGIN, top + 1, box->area.width - 2 * MARGIN, NOTE_LINES - 1});
    prose_wrap(&lines, 0, LOOK_INFO, note);
}

void popup_draw(const Canvas *canvas, const Popup *popup) {
    const Layout layout = lay_out(canvas, popup);
    const PopupShape shape = shape_of(canvas, popup, &layout);
    const int width = shape.box.width;
    const Canvas box = canvas_part(canvas, shape.box);
    // A slow connection gets the rows round this first.
    canvas->frame->focus_row =
        box.area.y + 1 +
        (layout.text_lines ? int_min(layout.text_lines, shape.shown / 2) : shape.shown / 2);
    canvas_panel(&box);
    canvas_border(&box, theme_color(canvas->theme, LOOK_FAINT));
    const Canvas edges = canvas_part(&box, (Rect){1, 0, width - 2, shape.box.height});
    if (popup->title)
        prose_format(&edges, 0, 0, LOOK_ACCENT, " %s ", popup->title);
    if (popup->footer)
        prose_format(&edges, int_max(0, width - 2 - optional_width(canvas, popup->footer)),
                     shape.box.height - 1, LOOK_FAINT, " %s ", popup->footer);

    if (popup->note)
        draw_note(&box, popup->note, shape.shown + 1);
    const int first = int_clamp(popup->scroll, 0, shape.max_scroll);
    const Canvas inside = canvas_part(&box, (Rect){MARGIN, 1, layout.width, shape.shown});
    if (popup->text.size)
        prose_wrap(&inside, -first, LOOK_TEXT, popup->text.data);
    for (int i = 0; i < popup->rows.count; i++) {
        Rect place = place_of_row(canvas, popup, &layout, i);
        place.y -= first;
        draw_row(&inside, popup, &layout, i, place);
    }
    if (first > 0)
        canvas_put_bold(&box, width - 1, 1, U'▴', theme_color(canvas->theme, LOOK_ACCENT));
    if (first < shape.max_scroll)
        canvas_put_bold(&box, width - 1, shape.shown, U'▾',
                        theme_color(canvas->theme, LOOK_ACCENT));
}

void popup_free(Popup *popup) {
    buffer_free(&popup->text);
    array_free(&popup->rows);
    array_free(&popup->avoided);
}
