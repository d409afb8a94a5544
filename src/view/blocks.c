#include "view/blocks.h"

static const uint32_t GLYPHS[ALL_QUARTERS + 1] = {U' ', U'▘', U'▝', U'▀', U'▖', U'▌', U'▞', U'▛',
                                                  U'▗', U'▚', U'▐', U'▜', U'▄', U'▙', U'▟', U'█'};

int blocks_plot(const Canvas *canvas, int x, int y, Color color) {
    const Cell *cell = canvas_at(canvas, x / 2, y / 2);
    if (!cell)
        return 0;
    int quarters = ALL_QUARTERS;
    while (quarters && (cell->glyph != GLYPHS[quarters] || cell->fg != color))
        quarters--;
    const int row = y % 2 ? QUARTERS_BOTTOM : QUARTERS_TOP;
    const int column = x % 2 ? 10 : 5;
    quarters |= canvas->theme->options.colorless ? row : row & column;
    canvas_put(canvas, x / 2, y / 2, GLYPHS[quarters], color);
    return quarters;
}
