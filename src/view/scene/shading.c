// What sight and light do to the colours of the land.
#include "view/scene/parts.h"

static const Color MEMORY_TINT = 0x404870;
static const Color MEMORY_GREY = 0x585858; // where there are 16 colours
enum { DIM_PERCENT = 35 };
// How much of the lamp's colour is mixed in, by glow.
static const int GLYPH_TINT_PERCENT[MAX_GLOW + 1] = {0, 35, 60, 80};
static const int GROUND_TINT_PERCENT[MAX_GLOW + 1] = {0, 8, 17, 28};
static const int WALL_TINT_PERCENT[MAX_GLOW + 1] = {0, 18, 34, 50};

static Color grey_of(Color color) {
    return (Color)((3 * color_red(color) + 6 * color_green(color) + color_blue(color)) / 10) *
           0x010101;
}

static Cell remembered(ThemeOptions options, Cell cell, int marks) {
    cell.style = STYLE_PLAIN;
    if (options.plain || options.colorless) {
        cell.glyph = marks & MARK_GROUND ? ' ' : cell.glyph;
        cell.fg = options.plain || marks & MARK_THING ? cell.fg : MEMORY_GREY;
        cell.bg = BLACK;
        return cell;
    }
    cell.fg = color_mix(cell.fg, BLACK, marks & MARK_THING ? 25 : 55);
    cell.bg = color_mix(cell.bg, BLACK, 62);
    if (options.palette == PALETTE_256)
        cell.bg = grey_of(cell.bg); // the cube has no dark colours
    else
        cell.bg = color_mix(cell.bg, MEMORY_TINT, 12);
    cell.fg = marks & MARK_THING ? cell.fg : color_mix(cell.fg, MEMORY_TINT, 40);
    return cell;
}

// A dark ground with a little colour comes out pink or olive from xterm's cube. So it only grows
// lighter, and the colour shows in its grain, until it is bright enough to take the lamp's own.
static Color ground_in_256(Color ground, Shade shade) {
    if (shade.glow == MAX_GLOW)
        return (color_mix(shade.tint, BLACK, 45) & 0xffff00) |
               (color_blue(shade.tint) > 0xa0 ? 0x87 : 0);
    return grey_of(ground) == ground ? color_mix(ground, WHITE, 5 * shade.glow) : ground;
}

static Cell lit(ThemeOptions options, Cell cell, Shade shade, int marks) {
    if (options.plain || marks & MARK_THING)
        return cell;
    if (options.colorless) {
        cell.fg = shade.glow >= MAX_GLOW - 1 ? shade.tint : cell.fg;
        return cell;
    }
    const bool is_high = marks & MARK_OPAQUE;
    if (is_high || options.palette == PALETTE_FULL)
        cell.bg = color_mix(cell.bg, shade.tint,
                            (is_high ? WALL_TINT_PERCENT : GROUND_TINT_PERCENT)[shade.glow]);
    else
        cell.bg = ground_in_256(cell.bg, shade);
    cell.fg = color_mix(cell.fg, shade.tint,
                        (marks & MARK_WALL ? WALL_TINT_PERCENT : GLYPH_TINT_PERCENT)[shade.glow]);
    if (shade.is_dim) {
        cell.fg = color_mix(cell.fg, BLACK, DIM_PERCENT);
        cell.bg = color_mix(cell.bg, BLACK, DIM_PERCENT);
    }
    return cell;
}

// One cell in each square unit.
static bool is_on_lattice(const Camera *camera, int x, int y) {
    const int rows = (int)camera->rows_per_unit;
    return !int_wrap(camera->x + x, 2 * rows) && !int_wrap(camera->y + y, rows);
}

Cell scene_shaded(const Scene *scene, Cell cell, int x, int y) {
    const ThemeOptions options = scene->canvas->theme->options;
    const Shade shade = scene_shade(scene, x, y);
    const int marks = *scene_mark(scene, x, y);
    if (shade.visibility == UNSEEN)
        return (Cell){.glyph = ' ', .fg = WHITE, .bg = BLACK};
    if (shade.visibility == REMEMBERED)
        return remembered(options, cell, marks);
    // Dots carry the light's colour, and show what is in sight where there is no colour at all.
    const bool is_dotted =
        scene_has_fog(scene) ? !options.lean || options.colorless || options.plain : shade.glow > 1;
    if (is_dotted && marks & MARK_GROUND && cell.glyph == ' ' && is_on_lattice(scene->camera, x, y))
        cell.glyph = options.plain || options.colorless ? '.' : U'·';
    return shade.glow || shade.is_dim ? lit(options, cell, shade, marks) : cell;
}
