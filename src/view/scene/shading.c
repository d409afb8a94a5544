// What sight and light do to the colours of the land.
#include "view/scene/parts.h"

static const Color MEMORY_TINT = 0x404870;
static const Color MEMORY_GREY = 0x585858; // where there are 16 colours
static const Color MEMORY_GROUND_256 = 0x121212, MEMORY_GRAIN_256 = 0x3a3a3a;
static const Color MEMORY_WALL_256 = 0x303030, MEMORY_GLYPH_256 = 0x5f5f87;
enum { DIM_PERCENT = 35 };
// How much of the lamp's colour is mixed in, by glow.
static const int GROUND_TINT_PERCENT[MAX_GLOW + 1] = {0, 8, 17, 28};
static const int WALL_TINT_PERCENT[MAX_GLOW + 1] = {0, 18, 34, 50};

static Color grey_of(Color color) {
    return (Color)((3 * color_red(color) + 6 * color_green(color) + color_blue(color)) / 10) *
           0x010101;
}

// Such a glyph is the edge of a slanted wall.
static bool is_block(uint32_t glyph) {
    return glyph >= U'▀' && glyph <= U'▟';
}

static Cell remembered_in_256(ThemeOptions options, Cell cell, int marks) {
    const bool is_whole = marks & MARK_OPAQUE && marks & MARK_SOLID && !(marks & MARK_THING);
    cell.glyph = is_whole && (cell.glyph == U'▀' || cell.glyph == ' ') ? '#' : cell.glyph;
    cell.bg = is_whole ? MEMORY_WALL_256 : options.lean ? 0x080808 : MEMORY_GROUND_256;
    if (is_block(cell.glyph))
        cell.fg = MEMORY_WALL_256;
    else if (!(marks & MARK_THING))
        cell.fg = marks & MARK_WALL ? MEMORY_GLYPH_256 : MEMORY_GRAIN_256;
    return cell;
}

// Memory is dim and blue. Things keep enough of their colour to be found again.
static Cell remembered(ThemeOptions options, Cell cell, int marks) {
    cell.style = STYLE_PLAIN;
    if (marks & MARK_GROUND && (options.lean || options.plain || options.colorless))
        cell.glyph = ' ';
    if (options.plain || options.colorless) {
        cell.fg = options.plain || marks & MARK_THING ? cell.fg : MEMORY_GREY;
        cell.bg = BLACK;
    } else if (options.palette == PALETTE_FULL) {
        cell.bg = color_mix(color_mix(cell.bg, BLACK, 62), MEMORY_TINT, 12);
        cell.fg = marks & MARK_THING ? color_mix(cell.fg, BLACK, 25)
                                     : color_mix(color_mix(cell.fg, BLACK, 55), MEMORY_TINT, 40);
    } else {
        cell = remembered_in_256(options, cell, marks);
    }
    return cell;
}

// A grey with a little colour in it comes out pink or olive from xterm's cube. So each kind of
// light has three steps of the cube, chosen by eye. NULL for a white one.
static const Color *ramp_in_256(Color tint) {
    static const Color WARM[] = {0x875f00, 0xaf875f, 0xd7af87};
    static const Color COOL[] = {0x005f87, 0x5f87af, 0x87afd7};
    static const Color VIOLET[] = {0x5f5f87, 0x8787af, 0xafafd7};
    const int red = color_red(tint);
    const int blue = color_blue(tint);
    if (abs(red - blue) > 0x30)
        return red > blue ? WARM : COOL;
    return blue > color_green(tint) + 0x18 ? VIOLET : NULL;
}

// A surface grows lighter, and a wall takes the lamp's colour where that is strong.
static Color surface_in_256(Color color, Shade shade, bool is_wall) {
    const Color *ramp = ramp_in_256(shade.tint);
    if (grey_of(color) != color)
        return color;
    if (ramp && is_wall && shade.glow >= MAX_GLOW - 1)
        return ramp[(color_red(color) > 0x50) + (color_red(color) > 0x80)];
    return color_mix(color, WHITE, (is_wall ? 9 : 4) * shade.glow);
}

static Cell lit_in_256(ThemeOptions options, Cell cell, Shade shade, int marks) {
    const bool is_wall = marks & MARK_OPAQUE;
    const Color *ramp = ramp_in_256(shade.tint);
    cell.bg = surface_in_256(cell.bg, shade, is_wall);
    if (is_wall)
        cell.fg = surface_in_256(cell.fg, shade, true);
    else if (ramp && shade.glow && !(marks & MARK_WALL))
        cell.fg = shade.glow > 1 ? shade.tint : ramp[1];
    // The cube has no dark orange, and a slab of a light one looks like a thing. So ground near
    // a lamp is dithered.
    if (ramp && shade.glow >= MAX_GLOW - 1 && !(marks & MARK_WALL) && options.blocks &&
        !options.lean)
        cell = (Cell){
            .glyph = U'░', .fg = shade.glow == MAX_GLOW ? shade.tint : ramp[0], .bg = cell.bg};
    return cell;
}

static Cell lit(ThemeOptions options, Cell cell, Shade shade, int marks) {
    const bool is_wall = marks & MARK_OPAQUE;
    const int percent = (is_wall ? WALL_TINT_PERCENT : GROUND_TINT_PERCENT)[shade.glow];
    if (options.plain || marks & MARK_THING)
        return cell;
    if (options.colorless) {
        cell.fg = shade.glow >= MAX_GLOW - 1 && !is_block(cell.glyph) ? shade.tint : cell.fg;
        return cell;
    }
    if (options.palette == PALETTE_FULL) {
        cell.bg = color_mix(cell.bg, shade.tint, percent);
        if (marks & MARK_WALL)
            cell.fg = color_mix(cell.fg, shade.tint, percent);
        else if (shade.glow > 1)
            cell.fg = shade.tint;
    } else {
        cell = lit_in_256(options, cell, shade, marks);
    }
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
