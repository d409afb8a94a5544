// Walls: their tops, their edges and their faces, and the clue to one that is cracked.
#include "view/blocks.h"
#include "view/scene/parts.h"

enum { FACE_DARKER_PERCENT = 42, INSIDE_DARKER_PERCENT = 38, CRACK_DARKER_PERCENT = 65 };

typedef struct Brush {
    const Scene *scene;
    Ink ink;
    int marks;
    bool smooth; // too thin for its texture to read
} Brush;

static void add_marks(const Scene *scene, int x, int y, int marks) {
    uint8_t *mark = scene_mark(scene, x, y);
    *mark = (uint8_t)((*mark & ~(MARK_GROUND | MARK_FACED)) | marks);
}

static void plot_wall(void *context, int x, int y, uint32_t slope) {
    const Brush *brush = context;
    add_marks(brush->scene, x, y, brush->marks | (slope ? MARK_EDGE : MARK_SOLID));
    if (slope)
        canvas_paint(brush->scene->canvas, x, y, slope, brush->ink.fg, brush->ink.bg);
    else
        scene_paint(brush->scene, &brush->ink, x, y);
}

static void plot_quarter(void *context, int x, int y, uint32_t slope) {
    (void)slope;
    const Brush *brush = context;
    const Scene *scene = brush->scene;
    const bool solid = scene->canvas->theme->options.colorless || brush->ink.bg == SEE_THROUGH;
    if (scene_marked(scene, x / 2, y / 2, MARK_SOLID))
        return;
    const int quarters = blocks_plot(scene->canvas, x, y, solid ? brush->ink.fg : brush->ink.bg);
    add_marks(scene, x / 2, y / 2, quarters & (quarters - 1) ? brush->marks : 0); // two or more
    if (quarters == ALL_QUARTERS && !solid) {
        scene_paint(scene, &brush->ink, x / 2, y / 2);
        if (brush->smooth)
            canvas_put(scene->canvas, x / 2, y / 2, ' ', brush->ink.fg);
        add_marks(scene, x / 2, y / 2, MARK_SOLID);
    }
}

static void plot_line_quarter(void *context, int x, int y, uint32_t slope) {
    const Brush *brush = context;
    (void)slope;
    blocks_plot(brush->scene->canvas, x, y, brush->ink.fg);
    add_marks(brush->scene, x / 2, y / 2, brush->marks | MARK_EDGE);
}

static void draw_slope(Brush *brush, const Obb *box) {
    const Camera fine = blocks_camera(brush->scene->camera);
    const double quarters_thick = 2 * real_min(box->half.x, box->half.y) * fine.rows_per_unit;
    brush->smooth = quarters_thick < 4 && !brush->ink.own_glyph;
    if (quarters_thick >= 1.2) {
        raster_fill(&fine, box, plot_quarter, brush);
        return;
    }
    const bool along_x = box->half.x >= box->half.y;
    const Vec reach =
        vec_scale(along_x ? box->axis : vec_perp(box->axis), along_x ? box->half.x : box->half.y);
    raster_line(&fine, vec_sub(box->center, reach), vec_add(box->center, reach), plot_line_quarter,
                brush);
}

static bool has_face(Look look) {
    return look == LOOK_WALL || look == LOOK_ROCK || look == LOOK_RUIN || look == LOOK_CLIFF;
}

// Unless the level has given it a glyph or a colour of its own.
static bool is_secret(const Scene *scene, const Entity *wall) {
    const Appearance *appearance = entity_appearance(wall);
    return entity_is_in(wall, GROUP_WALL) && appearance->look == LOOK_CRACKED &&
           !scene->shows_all && !appearance->glyph && !appearance->colored;
}

// That of the wall which it is a part of.
static const Appearance *disguise_of(Scene *scene, const Entity *wall) {
    static const Appearance PLAIN = {.look = LOOK_WALL};
    query_area(&scene->world->physics, aabb_grow(obb_bounds(&wall->body->box), (Vec){1.5, 1.5}),
               GROUP_OPAQUE, &scene->scratch);
    ARRAY_EACH (const int, index, &scene->scratch) {
        const Appearance *other = entity_appearance(world_peek(scene->world, *index));
        if ((has_face(other->look) || other->look == LOOK_TREE) && !other->glyph)
            return other;
    }
    return &PLAIN;
}

void scene_wall(Scene *scene, const Entity *wall) {
    const Theme *theme = scene->canvas->theme;
    const Appearance *appearance =
        is_secret(scene, wall) ? disguise_of(scene, wall) : entity_appearance(wall);
    const Obb *box = &wall->body->box;
    const bool is_slanted = fabs(box->axis.x * box->axis.y) > 1e-9;
    Brush brush = {.scene = scene, .ink = theme_ink(theme, appearance), .marks = MARK_WALL};
    if (appearance->look == LOOK_HIDDEN)
        return;
    if (entity_is_in(wall, GROUP_OPAQUE))
        brush.marks |= MARK_OPAQUE;
    if (brush.ink.title || lamp_radius(appearance) > 0)
        brush.marks |= is_secret(scene, wall) ? 0 : MARK_THING;
    else if (has_face(appearance->look) && !is_slanted && !brush.ink.own_glyph)
        brush.marks |= MARK_FACED;
    // A door keeps its glyphs, which tell it from the wall round it.
    if (theme->options.blocks && is_slanted && !theme->inks[appearance->look].title)
        draw_slope(&brush, box);
    else
        raster_box(scene->camera, box, plot_wall, &brush);
    scene_prop(scene, wall, &brush.ink);
}

// Whether there is a cell within so many columns and rows that is in view, and has none of the
// marks.
static bool is_near_other(const Scene *scene, Spot spot, Spot reach, int marks) {
    for (int y = spot.y - reach.y; y <= spot.y + reach.y; y++)
        for (int x = spot.x - reach.x; x <= spot.x + reach.x; x += reach.x)
            if (scene_mark(scene, x, y) && !scene_marked(scene, x, y, marks))
                return true;
    return false;
}

// The picture is seen a little from the south, so a wall shows its face where there is ground
// below.
static void shape_cell(const Scene *scene, int x, int y) {
    const ThemeOptions options = scene->canvas->theme->options;
    const int rows = (int)scene->camera->rows_per_unit;
    const int below = y + int_max(1, rows / 2);
    Cell *cell = canvas_at(scene->canvas, x, y);
    if (scene_mark(scene, x, below) && !scene_marked(scene, x, below, MARK_OPAQUE)) {
        const Color top = cell->bg;
        cell->bg = color_mix(top, BLACK, FACE_DARKER_PERCENT);
        cell->fg = top;
        const bool is_joint = int_wrap(scene->camera->x + x + 2 * (scene->camera->y + y), 4) == 0;
        cell->glyph = rows == 1 && options.blocks ? U'▀' : is_joint ? '|' : '_';
    } else if (!options.lean &&
               !is_near_other(scene, (Spot){x, y}, (Spot){2 * rows, rows}, MARK_OPAQUE)) {
        cell->fg = color_mix(cell->fg, BLACK, INSIDE_DARKER_PERCENT);
        cell->bg = color_mix(cell->bg, BLACK, INSIDE_DARKER_PERCENT);
    }
}

static void draw_crack(const Theme *theme, Cell *cell, uint32_t slope) {
    const Ink *cracked = &theme->inks[LOOK_CRACKED];
    const bool is_bare = theme->options.colorless || theme->options.plain;
    cell->bg = cell->glyph == U'▀' && !is_bare ? cell->fg : cell->bg;
    cell->fg = is_bare ? cell->fg : color_mix(cell->bg, BLACK, CRACK_DARKER_PERCENT);
    cell->glyph = cracked->own_glyph ? cracked->glyphs[0] : slope;
}

// A hairline in the wall's own colours, and a few stones that have fallen from it.
static void draw_clue(const Scene *scene, const Entity *wall) {
    const Theme *theme = scene->canvas->theme;
    const Aabb bounds = obb_bounds(&wall->body->box);
    const Rect cells = camera_cells(scene->camera, aabb_grow(bounds, (Vec){0.9, 0.9}));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            Cell *cell = canvas_at(scene->canvas, x, y);
            const int turn = int_wrap(scene->camera->x + x + scene->camera->y + y, 4);
            if (turn % 2)
                continue;
            if (obb_holds(&wall->body->box, camera_unproject(scene->camera, x, y))) {
                draw_crack(theme, cell, turn ? '/' : '\\');
            } else if (turn && scene_marked(scene, x, y, MARK_GROUND)) {
                canvas_put(scene->canvas, x, y, ':', theme_color(theme, LOOK_FAINT));
            }
        }
}

void scene_finish_walls(const Scene *scene) {
    const ThemeOptions options = scene->canvas->theme->options;
    const bool has_shapes = !options.colorless && scene->camera->rows_per_unit >= 1;
    for (int y = 0; y < scene->camera->height; y++)
        for (int x = 0; x < scene->camera->width; x++) {
            const int marks = *scene_mark(scene, x, y);
            if (!(marks & MARK_WALL) || marks & MARK_EDGE)
                continue;
            // On a slow connection a wall is only its outline, and what is inside costs nothing.
            if (options.plain && !is_near_other(scene, (Spot){x, y}, (Spot){1, 1}, MARK_WALL))
                canvas_put(scene->canvas, x, y, ' ', WHITE);
            else if (!options.plain && has_shapes && marks & MARK_FACED)
                shape_cell(scene, x, y);
        }
    ARRAY_EACH (const int, index, &scene->bodies)
        if (is_secret(scene, world_peek(scene->world, *index)))
            draw_clue(scene, world_peek(scene->world, *index));
}
