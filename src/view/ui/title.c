// The title screen.
#include "arpg/base/random.h"
#include "arpg/view/ui/hud.h"
#include "arpg/view/ui/prose.h"

static const char *const NAME[] = {
    " ####   # ###   #####    #####", "#    #  ##      #    #  #    #",
    "#    #  #       #    #  #    #", " #### # #       #####    #####",
    "                #            #", "                #        #### ",
};
enum { NAME_COLUMNS = 30, STAR_RARITY = 70 };

static void draw_night(const Canvas *canvas) {
    const Theme *theme = canvas->theme;
    for (int x = 0; x < canvas->area.width; x++) {
        const int trees =
            theme->options.plain
                ? 0
                : 2 + (int)(1.3 * vec_from_degrees(x * 7.0).y + vec_from_degrees(x * 19.0).x + 0.8);
        for (int y = 0; y < canvas->area.height; y++) {
            const Ink *tree = &theme->inks[LOOK_TREE];
            if (y >= canvas->area.height - trees)
                canvas_paint(canvas, x, y, ink_glyph_at(tree, x, y), tree->fg, tree->bg);
            else if (hash_point(x, y) % STAR_RARITY == 0)
                canvas_put(canvas, x, y, '.', theme_color(theme, LOOK_FAINT));
        }
    }
}

void hud_title(const Canvas *canvas, int free_rows, const char *subtitle) {
    canvas_clear(canvas, BLACK);
    draw_night(canvas);
    const int top = int_min(canvas->area.height / 2 - 1, free_rows) - COUNT_OF(NAME) - 3;
    if (top < 0) {
        prose_centered(canvas, 0, LOOK_ACCENT, "arpg");
        return;
    }
    const int left = (canvas->area.width - NAME_COLUMNS) / 2;
    for (int row = 0; row < COUNT_OF(NAME); row++) {
        const Color color = color_mix(theme_color(canvas->theme, LOOK_ACCENT),
                                      theme_color(canvas->theme, LOOK_ROOF), row * 20);
        for (int column = 0; column < NAME_COLUMNS; column++)
            canvas_put(canvas, left + column, top + row + 1, NAME[row][column] == '#' ? U'█' : ' ',
                       color);
    }
    prose_centered(canvas, top + COUNT_OF(NAME) + 2, LOOK_TEXT, subtitle);
}
