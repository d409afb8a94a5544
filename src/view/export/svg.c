// A frame as an SVG picture. Its text stays text, so it can be searched and copied.
#include "arpg/view/export.h"

// Monospaced fonts are three fifths as wide as their size.
enum { CELL_WIDTH = 9, CELL_HEIGHT = 18, FONT_SIZE = 15, BASELINE = 14 };

static Color foreground(const Cell *cell) {
    return cell->style & STYLE_REVERSE ? cell->bg : cell->fg;
}

static Color background(const Cell *cell) {
    return cell->style & STYLE_REVERSE ? cell->fg : cell->bg;
}

static void add_rect(Rect rect, Color color, Buffer *out) {
    buffer_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>",
                  rect.x, rect.y, rect.width, rect.height, (unsigned)color);
}

// Fonts leave seams between these, so they are drawn as rectangles too.
static bool is_block(uint32_t glyph) {
    return glyph == U'█' || glyph == U'▀' || glyph == U'▄';
}

static void add_backgrounds(const Cell *row, int width, int y, Buffer *out) {
    for (int x = 0, end = 0; x < width; x = end) {
        while (end < width && background(&row[end]) == background(&row[x]))
            end++;
        add_rect((Rect){x * CELL_WIDTH, y * CELL_HEIGHT, (end - x) * CELL_WIDTH, CELL_HEIGHT},
                 background(&row[x]), out);
    }
    for (int x = 0; x < width; x++)
        if (is_block(row[x].glyph))
            add_rect((Rect){x * CELL_WIDTH,
                            y * CELL_HEIGHT + (row[x].glyph == U'▄' ? CELL_HEIGHT / 2 : 0),
                            CELL_WIDTH, row[x].glyph == U'█' ? CELL_HEIGHT : CELL_HEIGHT / 2},
                     foreground(&row[x]), out);
    buffer_add_byte(out, '\n');
}

static void add_glyph(const Cell *cell, Buffer *out) {
    switch (cell->glyph) {
    case '<': buffer_add_text(out, "&lt;"); break;
    case '>': buffer_add_text(out, "&gt;"); break;
    case '&': buffer_add_text(out, "&amp;"); break;
    case 0xfffe: // XML forbids these two
    case 0xffff: buffer_add_byte(out, '?'); break;
    default: cell_add_text(cell, out); break;
    }
}

// Other characters may come from a font of another width, so each is placed by itself.
static bool is_in_every_font(const Cell *cell) {
    return cell->glyph >= ' ' && cell->glyph < 0x100 && !cell->accent;
}

static bool continues(const Cell *first, const Cell *cell) {
    if (cell == first || cell->glyph == GLYPH_CONTINUED)
        return true;
    return is_in_every_font(first) && is_in_every_font(cell) &&
           ((cell->glyph == ' ' && !(first->style & STYLE_UNDERLINE)) ||
            (foreground(cell) == foreground(first) && cell->style == first->style));
}

static void add_text(const Cell *row, int width, int y, Buffer *out) {
    buffer_format(out, "<text y=\"%d\" xml:space=\"preserve\">", y * CELL_HEIGHT + BASELINE);
    for (int x = 0, end = 0; x < width; x = end) {
        buffer_format(out, "<tspan x=\"%d\" fill=\"#%06x\"%s%s>", x * CELL_WIDTH,
                      (unsigned)foreground(&row[x]),
                      row[x].style & STYLE_BOLD ? " font-weight=\"bold\"" : "",
                      row[x].style & STYLE_UNDERLINE ? " text-decoration=\"underline\"" : "");
        for (; end < width && continues(&row[x], &row[end]); end++)
            add_glyph(&row[end], out);
        buffer_add_text(out, "</tspan>");
    }
    buffer_add_text(out, "</text>\n");
}

void export_svg(const Frame *frame, Buffer *out) {
    const int width = frame->width * CELL_WIDTH;
    const int height = frame->height * CELL_HEIGHT;
    buffer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" "
                  "font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"%d\" "
                  "shape-rendering=\"crispEdges\" style=\"white-space: pre\">\n",
                  width, height, width, height, FONT_SIZE);
    for (int y = 0; y < frame->height; y++)
        add_backgrounds(frame_at(frame, 0, y), frame->width, y, out);
    for (int y = 0; y < frame->height; y++)
        add_text(frame_at(frame, 0, y), frame->width, y, out);
    buffer_add_text(out, "</svg>\n");
}
