// Small things that stand on a tile or two, drawn as what they are and not as a texture.
#include "view/scene/parts.h"

#include "arpg/base/text.h"
#include "arpg/view/scene/scene.h"

enum { ZOOMS = 3 };

// One tile, row by row, at 2x1, 4x2 and 8x4 cells. A * is the look's own glyph.
static const char *const SPRITES[LOOK_COUNT][ZOOMS] = {
    [LOOK_POT] = {"()", " )( (__)", "  ____    )  (   (    )  \\____/ "},
    [LOOK_TORCH] = {"* ",
                    " () "
                    " || ",
                    "   ((   "
                    "  ( ))  "
                    "  \\__/  "
                    "   ||   "},
    [LOOK_DOOR] = {"[]",
                   "|~~|"
                   "| o|",
                   "/~~~~~~\\"
                   "| |  | |"
                   "| |  |o|"
                   "|_|__|_|"},
    [LOOK_SHRINE] = {"**",
                     "/~~\\"
                     "|**|",
                     "  /~~\\  "
                     " /____\\ "
                     " | ** | "
                     " |____| "},
    [LOOK_SWITCH] = {"**",
                     "    "
                     " ** ",
                     "        "
                     "  /~~\\  "
                     "  |**|  "
                     "  \\__/  "},
};

static uint32_t sprite_glyph(const char *sprite, const Ink *ink, int x, int y, int rows) {
    const char glyph = sprite[int_wrap(y, rows) * 2 * rows + int_wrap(x, 2 * rows)];
    return glyph == '*' ? ink->glyphs[0] : (uint32_t)glyph;
}

typedef struct Stamp {
    const Scene *scene;
    const Ink *ink;
    const char *sprite;
    Spot corner;
} Stamp;

static void plot_sprite(void *context, int x, int y, uint32_t slope) {
    const Stamp *stamp = context;
    (void)slope;
    const int rows = (int)stamp->scene->camera->rows_per_unit;
    canvas_put_bold(
        stamp->scene->canvas, x, y,
        sprite_glyph(stamp->sprite, stamp->ink, x - stamp->corner.x, y - stamp->corner.y, rows),
        stamp->ink->fg);
}

void scene_prop(const Scene *scene, const Entity *entity, const Ink *ink) {
    const Obb *box = &entity->body->box;
    const double rows = scene->camera->rows_per_unit;
    const char *sprite = SPRITES[entity_appearance(entity)->look][(rows > 1) + (rows > 2)];
    if (!sprite || ink->own_glyph || scene->canvas->theme->options.plain || rows < 1 ||
        fabs(box->axis.y) > 1e-9 || real_min(box->half.x, box->half.y) < 0.5)
        return;
    // The first cell whose middle is inside.
    const Vec corner = camera_project(scene->camera, obb_bounds(box).min);
    Stamp stamp = {
        scene, ink, sprite, {(int)ceil(corner.x - 0.5001), (int)ceil(corner.y - 0.5001)}};
    raster_fill(scene->camera, box, plot_sprite, &stamp);
}

void scene_add_sample(const Theme *theme, const Appearance *appearance, Buffer *text) {
    const Ink ink = theme_ink(theme, appearance);
    const char *sprite =
        ink.own_glyph || theme->options.plain ? NULL : SPRITES[appearance->look][0];
    if (appearance->look == LOOK_KEY && !ink.own_glyph)
        utf8_add(text, KEY_BOW_GLYPH);
    utf8_add(text, sprite ? sprite_glyph(sprite, &ink, 0, 0, 1) : ink.glyphs[0]);
    if (sprite)
        utf8_add(text, sprite_glyph(sprite, &ink, 1, 0, 1));
}
