#include "arpg/view/ui/hud.h"

#include "arpg/base/number.h"

#include <string.h>

static Cell cell_of(char tile) {
    if (tile == ' ')
        return (Cell){.glyph = ' ', .fg = BLACK};
    if (strchr("#^T%+F", tile))
        return (Cell){.glyph = '#', .fg = 0x444444};
    if (tile == '~')
        return (Cell){.glyph = '~', .fg = 0x005fd7};
    if (strchr("|:x", tile))
        return (Cell){.glyph = ':', .fg = 0xd7af5f};
    if (strchr("!*", tile))
        return (Cell){.glyph = '*', .fg = 0xffff5f};
    return strchr(".,;_'=", tile) ? (Cell){.glyph = '.', .fg = 0x87875f}
                                  : (Cell){.glyph = 'o', .fg = 0x5faf5f};
}

static void draw_tiles(const Canvas *canvas, int x, int y, char top, char bottom) {
    const ThemeOptions options = canvas->theme->options;
    const Cell upper = cell_of(top);
    const Cell lower = cell_of(bottom);
    const Cell shown = strchr("# ", (int)upper.glyph) && lower.glyph != ' ' ? lower : upper;
    if (options.blocks && !options.colorless)
        canvas_paint(canvas, x, y, upper.fg == lower.fg ? ' ' : U'▀', upper.fg, lower.fg);
    else
        canvas_paint(canvas, x, y, shown.glyph, shown.glyph == '#' ? 0x9e9e9e : shown.fg, BLACK);
}

void floor_plan_draw(const Canvas *canvas, const char *tiles, const char *marks, int width,
                     int height) {
    const int columns = int_min(width, canvas->area.width);
    const int rows = int_min(height / 2, canvas->area.height);
    const Canvas plan =
        canvas_part(canvas, (Rect){(canvas->area.width - columns) / 2,
                                   (canvas->area.height - rows) / 2, columns, rows});
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) {
            const int top = y * height / rows * width + x * width / columns;
            draw_tiles(&plan, x, y, tiles[top], tiles[top + width]);
        }
    // Lines go first, since two tiles share a cell.
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < width * height; i++) {
            if (!marks[i] || pass != !strchr("-|/\\", marks[i]))
                continue;
            const Look look = !pass ? LOOK_TEXT : strchr("eE", marks[i]) ? LOOK_BAD : LOOK_ACCENT;
            canvas_paint(&plan, i % width * columns / width, i / width * rows / height,
                         (uint32_t)marks[i], theme_color(canvas->theme, look), BLACK);
        }
}
