#include "arpg/view/ui/popup.h"

#include "arpg/view/ui/prose.h"

#include <stdio.h>

enum { MAX_TEXT_COLUMNS = 66, COLUMN_GAP = 2, MARGIN = 2 };

void popup_reset(Popup *popup, const char *title, const char *footer) {
    buffer_truncate(&popup->text, 0);
    popup->rows.count = 0;
    *popup = (Popup){.title = title,
                     .text = popup->text,
                     .rows = popup->rows,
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

static Layout lay_out(const Canvas *canvas, const Popup *popup) {
    const int room = canvas->area.width - 2 * MARGIN;
    Layout layout = {.indent = popup->selected == NO_ROW ? 0 : 2};
    int right_width = 0;
    ARRAY_EACH (const PopupRow, row, &popup->rows) {
        layout.row_width = int_max(layout.row_width, prose_width(canvas, row->left));
        if (row->right[0])
            layout.left_width =
                int_max(layout.left_width, prose_width(canvas, row->left) + COLUMN_GAP);
        right_width = int_max(right_width, prose_width(canvas, row->right));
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
    layout.width = int_min(layout.width, room);
    if (popup->text.size)
        layout.text_lines =
            prose_height(canvas, layout.width, popup->text.data) + (popup->rows.count > 0);
    return layout;
}

static void draw_row(const Canvas *line, const Layout *layout, const PopupRow *row, bool selected) {
    if (selected)
        canvas_put_bold(line, 0, 0, U'▸', theme_color(line->theme, LOOK_ACCENT));
    const int end =
        prose_line(line, layout->indent, 0, selected ? LOOK_ACCENT : row->look, row->left);
    prose_line(line, layout->indent + layout->left_width, 0, LOOK_TEXT, row->right);
    if (selected)
        canvas_reverse(line, (Rect){layout->indent, 0, end - layout->indent, 1});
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

int popup_draw(const Canvas *canvas, const Popup *popup) {
    const Layout layout = lay_out(canvas, popup);
    const int lines = layout.text_lines + layout.rows_per_column;
    const int shown = int_max(0, int_min(lines, canvas->area.height - 2));
    const int width = layout.width + 2 * MARGIN;
    const Canvas box =
        canvas_part(canvas, (Rect){(canvas->area.width - width) / 2,
                                   top_of(canvas, popup, shown + 2), width, shown + 2});
    canvas->frame->focus_row = box.area.y + 1 + int_min(layout.text_lines, shown / 2);
    canvas_panel(&box);
    canvas_border(&box, theme_color(canvas->theme, LOOK_FAINT));
    const Canvas edges = canvas_part(&box, (Rect){1, 0, width - 2, shown + 2});
    if (popup->title)
        prose_format(&edges, 0, 0, LOOK_ACCENT, " %s ", popup->title);
    if (popup->footer)
        prose_format(&edges, int_max(0, width - 2 - optional_width(canvas, popup->footer)),
                     shown + 1, LOOK_FAINT, " %s ", popup->footer);

    const int wanted =
        popup->selected == NO_ROW ? popup->scroll : layout.text_lines + popup->selected - shown / 2;
    const int first = int_clamp(wanted, 0, lines - shown);
    const Canvas inside = canvas_part(&box, (Rect){MARGIN, 1, layout.width, shown});
    if (popup->text.size)
        prose_wrap(&inside, -first, LOOK_TEXT, popup->text.data);
    for (int i = 0; i < popup->rows.count; i++) {
        const Rect place = {i / layout.rows_per_column * (layout.row_width + COLUMN_GAP),
                            layout.text_lines + i % layout.rows_per_column - first,
                            layout.row_width, 1};
        const Canvas line = canvas_part(&inside, place);
        draw_row(&line, &layout, &popup->rows.items[i], i == popup->selected);
    }
    if (first > 0)
        canvas_put_bold(&box, width - 1, 1, U'▴', theme_color(canvas->theme, LOOK_ACCENT));
    if (first < lines - shown)
        canvas_put_bold(&box, width - 1, shown, U'▾', theme_color(canvas->theme, LOOK_ACCENT));
    return lines - shown;
}

void popup_free(Popup *popup) {
    buffer_free(&popup->text);
    array_free(&popup->rows);
}
