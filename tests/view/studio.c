#include "studio.h"

#include "arpg/base/text.h"
#include "support/suite.h"

#include <locale.h>

Studio *studio_new(int width, int height, ThemeOptions options) {
    static const KeyLabel KEYS[] = {{"attack", "Space"}, {0}};
    cr_assert(setlocale(LC_CTYPE, "C.UTF-8"));
    Studio *studio = memory_new(1, sizeof *studio);
    theme_init(&studio->theme, options);
    frame_resize(&studio->frame, width, height);
    studio->canvas = (Canvas){&studio->frame, {0, 0, width, height}, &studio->theme, KEYS};
    canvas_clear(&studio->canvas, BLACK);
    view_init(&studio->view);
    return studio;
}

void studio_free(Studio *studio) {
    view_free(&studio->view);
    frame_free(&studio->frame);
    buffer_free(&studio->text);
    free(studio);
}

const char *studio_text(Studio *studio) {
    canvas_finish(&studio->canvas);
    buffer_truncate(&studio->text, 0);
    for (int y = 0; y < studio->frame.height; y++) {
        for (int x = 0; x < studio->frame.width; x++)
            cell_add_text(frame_at(&studio->frame, x, y), &studio->text);
        buffer_add_byte(&studio->text, '\n');
    }
    return studio->text.data;
}

const char *studio_draw(Studio *studio, const World *world) {
    view_draw(&studio->view, &studio->canvas, world);
    return studio_text(studio);
}

uint32_t studio_glyph(const Studio *studio, Spot spot) {
    const Rect area = studio->view.picture;
    return rect_holds(area, area.x + spot.x, area.y + spot.y)
               ? frame_at(&studio->frame, area.x + spot.x, area.y + spot.y)->glyph
               : 0;
}

int studio_count(const Studio *studio, Rect area, uint32_t glyph) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += frame_at(&studio->frame, x, y)->glyph == glyph;
    return count;
}

Spot studio_find(const Studio *studio, uint32_t glyph) {
    const Rect area = studio->view.picture;
    cr_assert_eq(studio_count(studio, area, glyph), 1, "U+%04X is not there once:\n%s", glyph,
                 studio->text.data);
    int index = 0;
    while (studio_glyph(studio, (Spot){index % area.width, index / area.width}) != glyph)
        index++;
    return (Spot){index % area.width, index / area.width};
}

const Cell *studio_pane_cell(const Studio *studio, Vec point) {
    const Rect area = studio->view.pane.map_area;
    const Spot spot = camera_spot(&studio->view.pane.camera, point);
    return rect_holds(area, area.x + spot.x, area.y + spot.y)
               ? frame_at(&studio->frame, area.x + spot.x, area.y + spot.y)
               : NULL;
}
