#include "arpg/view/canvas.h"

#include "arpg/base/text.h"
#include <string.h>

Canvas canvas_part(const Canvas *canvas, Rect rect) {
    const int left = int_clamp(rect.x, 0, canvas->area.width);
    const int top = int_clamp(rect.y, 0, canvas->area.height);
    Canvas part = *canvas;
    part.area = (Rect){canvas->area.x + left, canvas->area.y + top,
                       int_clamp(rect.x + rect.width, left, canvas->area.width) - left,
                       int_clamp(rect.y + rect.height, top, canvas->area.height) - top};
    return part;
}

Canvas canvas_take_top(Canvas *canvas, int rows) {
    const Canvas strip = canvas_part(canvas, (Rect){0, 0, canvas->area.width, rows});
    canvas->area.y += strip.area.height;
    canvas->area.height -= strip.area.height;
    return strip;
}

Canvas canvas_take_bottom(Canvas *canvas, int rows) {
    const Canvas strip =
        canvas_part(canvas, (Rect){0, canvas->area.height - rows, canvas->area.width, rows});
    canvas->area.height -= strip.area.height;
    return strip;
}

Canvas canvas_take_left(Canvas *canvas, int columns) {
    const Canvas strip = canvas_part(canvas, (Rect){0, 0, columns, canvas->area.height});
    canvas->area.x += strip.area.width;
    canvas->area.width -= strip.area.width;
    return strip;
}

Canvas canvas_take_right(Canvas *canvas, int columns) {
    const Canvas strip =
        canvas_part(canvas, (Rect){canvas->area.width - columns, 0, columns, canvas->area.height});
    canvas->area.width -= strip.area.width;
    return strip;
}

void canvas_clear(const Canvas *canvas, Color bg) {
    const Cell blank = {.glyph = ' ', .fg = WHITE, .bg = bg};
    // What is blank already does not count as drawn on.
    for (int y = 0; y < canvas->area.height; y++)
        for (int x = 0; x < canvas->area.width; x++)
            if (memcmp(frame_at(canvas->frame, canvas->area.x + x, canvas->area.y + y), &blank,
                       sizeof blank) != 0)
                *canvas_at(canvas, x, y) = blank;
}

void canvas_panel(const Canvas *canvas) {
    canvas_clear(canvas, canvas->theme->inks[LOOK_TEXT].bg);
}

void canvas_paint(const Canvas *canvas, int x, int y, uint32_t glyph, Color fg, Color bg) {
    Cell *cell = canvas_at(canvas, x, y);
    if (cell)
        *cell = (Cell){.glyph = glyph, .fg = fg, .bg = bg == SEE_THROUGH ? cell->bg : bg};
}

void canvas_put(const Canvas *canvas, int x, int y, uint32_t glyph, Color fg) {
    canvas_paint(canvas, x, y, glyph, fg, SEE_THROUGH);
}

void canvas_put_bold(const Canvas *canvas, int x, int y, uint32_t glyph, Color fg) {
    Cell *cell = canvas_at(canvas, x, y);
    if (cell)
        *cell = (Cell){.glyph = glyph, .fg = fg, .bg = cell->bg, .style = STYLE_BOLD};
}

void canvas_reverse(const Canvas *canvas, Rect rect) {
    const Canvas part = canvas_part(canvas, rect);
    for (int y = 0; y < part.area.height; y++)
        for (int x = 0; x < part.area.width; x++)
            canvas_at(&part, x, y)->style |= STYLE_REVERSE;
}

void canvas_border(const Canvas *canvas, Color fg) {
    const int right = canvas->area.width - 1;
    const int bottom = canvas->area.height - 1;
    for (int x = 1; x < right; x++) {
        canvas_put(canvas, x, 0, U'─', fg);
        canvas_put(canvas, x, bottom, U'─', fg);
    }
    for (int y = 1; y < bottom; y++) {
        canvas_put(canvas, 0, y, U'│', fg);
        canvas_put(canvas, right, y, U'│', fg);
    }
    canvas_put(canvas, 0, 0, U'┌', fg);
    canvas_put(canvas, right, 0, U'┐', fg);
    canvas_put(canvas, 0, bottom, U'└', fg);
    canvas_put(canvas, right, bottom, U'┘', fg);
}

static uint32_t to_ascii(uint32_t glyph) {
    static const struct {
        char ascii;
        const char *glyphs;
    } FOLDS[] = {
        {'-', "─–—♡"},   {'|', "│"},     {'/', "╱◥◣↗↙"},  {'\\', "╲◤◢↖↘"}, {'+', "┌┐└┘┼"},
        {'.', "·…"},     {':', "░"},     {'#', "█▒"},     {'*', "•♥"},     {'<', "◂←"},
        {'>', "▸→»"},    {'^', "▴↑"},    {'v', "▾↓"},     {'x', "×"},      {'\'', "‘’"},
        {'"', "“”"},     {'u', "µùúûü"}, {'a', "àáâãäå"}, {'e', "èéêë"},   {'i', "ìíîï"},
        {'o', "òóôõöø"}, {'n', "ñ"},     {'c', "ç"},
    };
    for (int i = 0; i < COUNT_OF(FOLDS); i++)
        for (const char *glyphs = FOLDS[i].glyphs; *glyphs;)
            if (utf8_next(&glyphs) == glyph)
                return (uint32_t)FOLDS[i].ascii;
    return '?';
}

static bool is_wide(uint32_t glyph) {
    return glyph >= 0x1100 && text_code_width(glyph) == 2;
}

static void finish_cell(const Frame *frame, ThemeOptions options, int x, int y) {
    Cell *cell = frame_at(frame, x, y);
    if (cell->glyph - 1 < 0x7f && !cell->accent)
        return; // most are ASCII already
    if (options.ascii &&
        !(options.keeps_wide_text && (is_wide(cell->glyph) || cell->glyph == GLYPH_CONTINUED))) {
        cell->glyph = cell->glyph < 0x80 ? cell->glyph : to_ascii(cell->glyph);
        cell->accent = 0;
    } else if (options.plain && cell->glyph >= U'─' && cell->glyph <= U'╲') {
        cell->glyph = to_ascii(cell->glyph); // one byte for three
    }
    if (cell->glyph == GLYPH_CONTINUED
            ? !x || !is_wide(cell[-1].glyph)
            : is_wide(cell->glyph) && (x + 1 == frame->width || cell[1].glyph != GLYPH_CONTINUED))
        cell->glyph = ' ';
}

void canvas_finish(const Canvas *canvas) {
    Frame *frame = canvas->frame;
    for (int y = 0; y < frame->height; y++)
        for (int left = 0; left < frame->width; left += STRIP_COLUMNS)
            if (*frame_drawn_at(frame, left, y) >= frame->finished_at)
                for (int x = left; x < frame_strip_end(frame, left); x++)
                    finish_cell(frame, canvas->theme->options, x, y);
    frame->finished_at = ++frame->clock;
}
