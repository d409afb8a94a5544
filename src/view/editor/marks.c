#include "view/editor/parts.h"

#include "arpg/view/raster.h"

enum { MAX_OUTLINES = 300 }; // a greater selection is drawn by its bounding boxes
static const Color SELECTED = 0x005fd7;
static const Color PENDING = 0xaf8700;
static const Color CURSOR = 0xffffff;
static const Vec HAIR = {1e-4, 1e-4};

typedef struct Highlight {
    const Scene *scene;
    Color color;
} Highlight;

// Only the background changes, so that what is marked can still be read.
static void plot_tint(void *context, int x, int y, uint32_t slope) {
    const Highlight *tint = context;
    const ThemeOptions *options = &tint->scene->canvas->theme->options;
    Cell *cell = canvas_at(tint->scene->canvas, x, y);
    (void)slope;
    if (!cell)
        return;
    const bool is_cursor = tint->color == CURSOR;
    if (cell->glyph >= U'▀' && cell->glyph <= U'▟') // a block would hide the tint
        cell->glyph = ' ';
    if (options->colorless || options->plain)
        *cell = (Cell){is_cursor && cell->style & STYLE_REVERSE && cell->glyph != '@' ? '+'
                                                                                      : cell->glyph,
                       0, is_cursor ? WHITE : theme_color(tint->scene->canvas->theme, LOOK_INFO),
                       BLACK, STYLE_REVERSE};
    else
        *cell = (Cell){cell->glyph, 0, is_cursor ? BLACK : WHITE, tint->color, STYLE_BOLD};
}

static void tint_area(const Scene *scene, Aabb area, Color color) {
    const Rect cells = camera_cells(scene->camera, aabb_grow(area, vec_scale(HAIR, -1)));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            plot_tint(&(Highlight){scene, color}, x, y, 0);
}

static void tint_outline(const Scene *scene, Obb box, Color color) {
    Vec corners[4];
    box.half = (Vec){real_max(0, box.half.x - HAIR.x), real_max(0, box.half.y - HAIR.y)};
    obb_corners(&box, corners);
    for (int i = 0; i < COUNT_OF(corners); i++)
        raster_line(scene->camera, corners[i], corners[(i + 1) % 4], plot_tint,
                    &(Highlight){scene, color});
}

static void tint_shape(const Scene *scene, const Shape *shape, Color color) {
    const Obb box = shape_box(shape);
    for (int i = 0; i < shape->points.count; i++)
        raster_line(scene->camera, shape->points.items[int_max(i - 1, 0)], shape->points.items[i],
                    plot_tint, &(Highlight){scene, color});
    if (shape->kind == SHAPE_POLYLINE)
        return;
    if (real_min(shape->size.x, shape->size.y) > 2)
        tint_outline(scene, box, color);
    else
        raster_box(scene->camera, &box, plot_tint, &(Highlight){scene, color});
}

static void tint_object(const Scene *scene, const Object *object, Color color) {
    Shape outline = object_outline(object);
    tint_shape(scene, &outline, color);
    shape_free(&outline);
    if (object->has_patrol && color == PENDING)
        tint_outline(scene, obb_from_aabb(object->patrol), color);
}

static void draw_selection(const Scene *scene, const Editor *editor, bool pending) {
    const Selection *selection = &editor->selection;
    const Color color = pending ? PENDING : SELECTED;
    if (selection_count(selection) > MAX_OUTLINES) {
        const Vec by = pending ? gesture_offset(editor) : (Vec){0, 0};
        ARRAY_EACH (const int, index, &selection->objects) {
            const Aabb bounds = draft_snippet(&editor->draft, *index)->bounds;
            tint_area(scene, (Aabb){vec_add(bounds.min, by), vec_add(bounds.max, by)}, color);
        }
        ARRAY_EACH (const Vec, tile, &selection->tiles)
            tint_area(scene, aabb_around(vec_add(*tile, by), (Vec){0.5, 0.5}), color);
        return;
    }
    for (int which = 0; which < selection_count(selection); which++) {
        Object object = selection_open(editor, selection, which);
        if (pending)
            gesture_apply(editor, &object);
        tint_object(scene, &object, color);
        object_close(&object);
    }
}

static void draw_gesture(const Scene *scene, const Editor *editor) {
    if (editor->gesture == GESTURE_MOVE || editor->gesture == GESTURE_RESHAPE) {
        draw_selection(scene, editor, true);
    } else if (editor->gesture == GESTURE_DRAW &&
               (editor->tool == TOOL_LINE || editor->tool == TOOL_HOLLOW_BOX)) {
        VecArray tiles = {0};
        gesture_tiles(editor, &tiles);
        ARRAY_EACH (const Vec, tile, &tiles)
            tint_area(scene, aabb_around(*tile, (Vec){0.5, 0.5}), PENDING);
        array_free(&tiles);
    } else if (editor->gesture != GESTURE_NONE && editor->gesture < GESTURE_AWAIT_PATROL) {
        Shape shape = gesture_shape(editor);
        if (editor->gesture == GESTURE_DRAW && editor->tool == TOOL_BOX)
            tint_area(scene, shape_bounds(&shape), PENDING);
        else
            tint_shape(scene, &shape, PENDING);
        shape_free(&shape);
    }
}

// A box's are just outside its corners, so that the smallest can still be dragged by its middle.
void list_handle_spots(const Camera *camera, const Editor *editor, VecArray *spots) {
    if (selection_count(&editor->selection) != 1 || editor->tool != TOOL_SELECT ||
        editor->gesture != GESTURE_NONE)
        return;
    Object object = selection_open(editor, &editor->selection, 0);
    const Vec middle = object_has_size(&object) ? object.shape.center : aabb_center(object.patrol);
    const double outward = object.shape.kind == SHAPE_POLYLINE ? 0 : 0.5 / camera->rows_per_unit;
    object_list_handles(&object, spots);
    ARRAY_EACH (Vec, handle, spots) {
        const Vec way = {real_sign(handle->x - middle.x) * outward / 2,
                         real_sign(handle->y - middle.y) * outward};
        const Spot spot = camera_spot(camera, vec_add(*handle, way));
        *handle = (Vec){spot.x, spot.y};
    }
    object_close(&object);
}

static void put_badge(const Scene *scene, Spot spot, uint32_t glyph, Look look) {
    Cell *cell = canvas_at(scene->canvas, spot.x, spot.y);
    if (cell)
        *cell = (Cell){glyph, 0, theme_color(scene->canvas->theme, look), BLACK,
                       STYLE_BOLD | STYLE_REVERSE};
}

void draw_trail(const Scene *scene, const BotTrail *trail, Vec origin) {
    ARRAY_EACH (const Vec, point, &trail->route) {
        const Spot spot = camera_spot(scene->camera, vec_sub(*point, origin));
        if (!scene_marked(scene, spot.x, spot.y, MARK_ACTOR | MARK_THING))
            canvas_put_bold(scene->canvas, spot.x, spot.y, '+', WHITE);
    }
    ARRAY_EACH (const Vec, point, &trail->hurts)
        put_badge(scene, camera_spot(scene->camera, vec_sub(*point, origin)), '*', LOOK_BAD);
    if (trail->ends_badly)
        put_badge(scene, camera_spot(scene->camera, vec_sub(*array_last(&trail->route), origin)),
                  'X', LOOK_ACCENT);
}

void draw_marks(const Scene *scene, const Editor *editor) {
    draw_selection(scene, editor, false);
    draw_gesture(scene, editor);
    VecArray spots = {0};
    list_handle_spots(scene->camera, editor, &spots);
    ARRAY_EACH (const Vec, spot, &spots)
        canvas_put_bold(scene->canvas, (int)spot->x, (int)spot->y, 'o', WHITE);
    array_free(&spots);
    ARRAY_EACH (const Finding, finding, &editor->findings) {
        const Spot spot = camera_spot(scene->camera, finding->at);
        if (finding->is_placed)
            put_badge(scene, (Spot){spot.x, spot.y - 1}, '!', LOOK_BAD);
    }
    tint_area(scene, editor_square_at(editor, editor->cursor), CURSOR);
}
