// Frames for a terminal, in true colour: printed, or as an asciicast.
#include "arpg/view/export.h"

#include <string.h>

static void add_cells(const Cell *cells, int count, bool color, Buffer *out) {
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        if (color && (cell == cells || cell->fg != cell[-1].fg || cell->bg != cell[-1].bg ||
                      cell->style != cell[-1].style))
            buffer_format(out, "\033[0;%s%s%s38;2;%d;%d;%d;48;2;%d;%d;%dm",
                          cell->style & STYLE_BOLD ? "1;" : "",
                          cell->style & STYLE_UNDERLINE ? "4;" : "",
                          cell->style & STYLE_REVERSE ? "7;" : "", color_red(cell->fg),
                          color_green(cell->fg), color_blue(cell->fg), color_red(cell->bg),
                          color_green(cell->bg), color_blue(cell->bg));
        cell_add_text(cell, out);
    }
}

void export_text(const Frame *frame, bool color, Buffer *out) {
    for (int y = 0; y < frame->height; y++) {
        add_cells(frame_at(frame, 0, y), frame->width, color, out);
        buffer_add_text(out, color ? "\033[0m\n" : "\n");
    }
}

void export_cast_header(const Frame *frame, Buffer *out) {
    buffer_format(out, "{\"version\": 2, \"width\": %d, \"height\": %d}\n", frame->width,
                  frame->height);
}

// Cells hold no control characters, so these three are all that JSON needs escaped.
static void add_event(double seconds, const char *bytes, Buffer *out) {
    buffer_format(out, "[%.3f, \"o\", \"", seconds);
    for (; *bytes; bytes++)
        if (*bytes == '\033')
            buffer_add_text(out, "\\u001b");
        else if (*bytes == '"' || *bytes == '\\')
            buffer_format(out, "\\%c", *bytes);
        else
            buffer_add_byte(out, *bytes);
    buffer_add_text(out, "\"]\n");
}

// From its first changed cell to its last, with no wide character cut in two.
static void add_changes_of_row(const Cell *row, const Cell *old, int width, int y, Buffer *out) {
    int first = 0;
    int end = width;
    while (old && first < width && memcmp(&row[first], &old[first], sizeof *row) == 0)
        first++;
    while (old && end > first && memcmp(&row[end - 1], &old[end - 1], sizeof *row) == 0)
        end--;
    if (first == end)
        return;
    first -= first && row[first].glyph == GLYPH_CONTINUED;
    buffer_format(out, "\033[%d;%dH", y + 1, first + 1);
    add_cells(row + first, end - first, true, out);
}

void export_cast_frame(const Frame *frame, Frame *last, double seconds, Buffer *out) {
    Buffer bytes = {0};
    const bool is_first = !last->cells;
    buffer_add_text(&bytes, is_first ? "\033[?25l\033[2J" : "");
    for (int y = 0; y < frame->height; y++)
        add_changes_of_row(frame_at(frame, 0, y), is_first ? NULL : frame_at(last, 0, y),
                           frame->width, y, &bytes);
    if (bytes.size)
        add_event(seconds, bytes.data, out);
    buffer_free(&bytes);
    frame_resize(last, frame->width, frame->height);
    memcpy(last->cells, frame->cells, (size_t)frame->width * (size_t)frame->height * sizeof(Cell));
}

void export_cast_end(double seconds, Buffer *out) {
    add_event(seconds, "\033[0m\033[999;1H\033[?25h", out);
}
