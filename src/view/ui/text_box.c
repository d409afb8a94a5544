#include "arpg/view/ui/text_box.h"

#include "arpg/base/number.h"
#include "arpg/base/text.h"
#include "arpg/view/ui/prose.h"

enum { MAX_COLUMNS = 70, MARGIN = 2, MAX_TEXT_ROWS = 6 };
static const char BUTTONS[] = " Enter accept  Esc cancel ";

// It breaks anywhere, so that the caret has one plain place. Returns the caret's row.
static int draw_text(const Canvas *field, const TextBox *box, int first_row, int *rows) {
    int x = 0;
    int y = 0;
    int caret_row = 0;
    for (const char *at = box->text;;) {
        const bool has_caret = (size_t)(at - box->text) == box->caret;
        const uint32_t code = *at ? utf8_next(&at) : 0;
        Buffer letter = {0};
        utf8_add(&letter, code ? code : ' ');
        const int width = prose_width(field, letter.data);
        y += x + width > field->area.width;
        x = x + width > field->area.width ? 0 : x;
        prose_line(field, x, y - first_row, LOOK_TEXT, letter.data);
        buffer_free(&letter);
        if (has_caret || box->is_selected)
            canvas_reverse(field, (Rect){x, y - first_row, width, 1});
        caret_row = has_caret ? y : caret_row;
        x += width;
        if (!code)
            break;
    }
    *rows = y + 1;
    return caret_row;
}

Rect text_box_draw(const Canvas *canvas, const TextBox *box) {
    Canvas plain = *canvas;
    plain.keys = NULL; // braces are shown as they are typed
    const int width = int_min(MAX_COLUMNS, canvas->area.width);
    const Canvas nowhere = canvas_part(&plain, (Rect){0, 0, width - 2 * MARGIN, 0});
    int rows = 0;
    const int caret_row = draw_text(&nowhere, box, 0, &rows);
    const int complaint_rows =
        *box->complaint ? prose_height(&plain, nowhere.area.width, box->complaint) : 0;
    const int wanted = prose_height(&plain, nowhere.area.width, box->about) + 1 +
                       int_min(rows, MAX_TEXT_ROWS) + complaint_rows + 2;
    const int height = int_min(wanted, canvas->area.height);
    const Canvas frame =
        canvas_part(&plain, (Rect){(canvas->area.width - width) / 2,
                                   (canvas->area.height - height) / 2, width, height});
    canvas_panel(&frame);
    canvas_border(&frame, theme_color(canvas->theme, LOOK_FAINT));
    prose_format(&frame, 1, 0, LOOK_ACCENT, " %s ", box->title);
    const Rect buttons = {width - (int)sizeof BUTTONS, height - 1, (int)sizeof BUTTONS - 1, 1};
    prose_line(&frame, buttons.x, buttons.y, LOOK_FAINT, BUTTONS);

    Canvas inside = canvas_part(&frame, (Rect){MARGIN, 1, width - 2 * MARGIN, height - 2});
    const Canvas complaint =
        canvas_take_bottom(&inside, int_min(complaint_rows, inside.area.height / 2));
    const Canvas field = canvas_take_bottom(&inside, int_min(rows, MAX_TEXT_ROWS));
    prose_wrap(&inside, 0, LOOK_INFO, box->about);
    prose_wrap(&complaint, 0, LOOK_BAD, box->complaint);
    draw_text(&field, box, int_max(0, caret_row + 1 - field.area.height), &rows);
    canvas->frame->focus_row = field.area.y;
    return (Rect){frame.area.x + buttons.x, frame.area.y + buttons.y, buttons.width, 1};
}
