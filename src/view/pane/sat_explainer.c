// Explains one pair of bodies: their projections on each of the four axes, and what follows.
#include "view/pane/parts.h"

#include "arpg/physics/contacts.h"

static const Vec NEIGHBOURHOOD_UNITS = {6, 6};
enum { LABEL_COLUMNS = 4, DEPTH_COLUMNS = 7, MAX_NEIGHBOURS = 8 };

typedef struct Pair {
    const Entity *mover;
    const Entity *other; // NULL if nothing is near
    Obb box;             // the mover's, where detection saw it: before the response moved it
} Pair;

static double least_depth(const Obb *mover, const Obb *other, int *index) {
    *index = 0;
    for (int i = 1; i < SAT_AXES; i++)
        if (sat_axis(mover, other, i).depth < sat_axis(mover, other, *index).depth)
            *index = i;
    return sat_axis(mover, other, *index).depth;
}

static Pair find_pair(Pane *pane, const World *world) {
    Pair pair = {.mover = world_peek(world, pane->body)};
    pair.box = box_as_detected(world, pair.mover);

    // The neighbours in order of depth, which for boxes that are apart is minus the gap.
    IntArray *near = &pane->scratch;
    query_area(&world->physics, aabb_grow(obb_bounds(&pair.box), NEIGHBOURHOOD_UNITS), ALL_GROUPS,
               near);
    const int wanted = near->count > 1 ? pane->pair % int_min(near->count - 1, MAX_NEIGHBOURS) : -1;
    for (int rank = 0; rank <= wanted; rank++) {
        int *best = NULL;
        double deepest = -HUGE_VAL;
        ARRAY_EACH (int, index, near) {
            int axis = 0;
            const double depth =
                *index == pane->body
                    ? -HUGE_VAL
                    : least_depth(&pair.box, &world_peek(world, *index)->body->box, &axis);
            if (depth > deepest) {
                deepest = depth;
                best = index;
            }
        }
        if (best) {
            pair.other = world_peek(world, *best);
            *best = pane->body;
        }
    }
    return pair;
}

void draw_sat(const Sheet *sheet) {
    const Pair pair = find_pair(sheet->pane, sheet->world);
    if (!pair.other)
        return;
    int least = 0;
    least_depth(&pair.box, &pair.other->body->box, &least);
    const SatAxis axis = sat_axis(&pair.box, &pair.other->body->box, least);
    const Vec toward = vec_scale(axis.direction, axis.offset < 0 ? -1 : 1);
    // Across the deciding axis, halfway through the gap or the overlap.
    const Vec middle =
        vec_add(pair.box.center, vec_scale(toward, axis.mover_radius - axis.depth / 2));
    const Vec along = vec_scale(vec_perp(toward), 2 * NEIGHBOURHOOD_UNITS.x);
    pen_line(dotted(sheet_pen(sheet, axis.depth > 0 ? LOOK_BAD : LOOK_ACCENT)),
             vec_sub(middle, along), vec_add(middle, along));
    pen_box(sheet_pen(sheet, LOOK_INFO), &pair.other->body->box);
    pen_box(sheet_pen(sheet, LOOK_GOOD), &pair.box);
    pen_mark(sheet_pen(sheet, LOOK_INFO), entity_position(pair.other), 'B');
}

static void draw_projections(const Canvas *bar, SatAxis axis) {
    const double low = real_min(-axis.mover_radius, axis.offset - axis.other_radius);
    const double high = real_max(axis.mover_radius, axis.offset + axis.other_radius);
    const double step = (high - low) / int_max(1, bar->area.width);
    for (int x = 0; x < bar->area.width; x++) {
        const double at = low + (x + 0.5) * step;
        bool a = fabs(at) <= axis.mover_radius + step / 2;
        bool b = fabs(at - axis.offset) <= axis.other_radius + step / 2;
        if (a && b && axis.depth <= 0)
            a = b = false; // a gap too fine for one cell still shows as a gap
        const uint32_t glyphs[] = {U'·', 'a', 'b', U'█'};
        const Look looks[] = {LOOK_FAINT, LOOK_GOOD, LOOK_INFO, LOOK_BAD};
        canvas_put(bar, x, 0, glyphs[a + 2 * b], theme_color(bar->theme, looks[a + 2 * b]));
    }
}

static void draw_verdict(const Canvas *canvas, int y, const World *world, const Pair *pair,
                         const char *axis_name) {
    Contact contact = {.other = pair->other->index};
    if (!sat_overlap(&pair->box, &pair->other->body->box, &contact.overlap)) {
        prose_format(canvas, 0, y, LOOK_ACCENT, "Apart: %s is a separating axis.", axis_name);
        return;
    }
    prose_format(canvas, 0, y, LOOK_BAD, "Overlap on all four; least on %s.", axis_name);
    Vec push = {0, 0};
    for (int i = 0; i < pair->mover->body->contacts.count; i++)
        if (pair->mover->body->contacts.items[i].other == contact.other)
            push = response_push(&world->physics, pair->mover->body,
                                 &pair->mover->body->contacts.items[i]);
    prose_format(canvas, 0, y + 1, LOOK_TEXT, "Push on A: %.3f, %.3f", push.x + 0.0, push.y + 0.0);
}

void explain_sat(Canvas *rest, Pane *pane, const World *world) {
    const Canvas all = canvas_take_top(rest, rest->area.height);
    const Canvas *canvas = &all;
    static const char *const AXES[SAT_AXES] = {"A.x", "A.y", "B.x", "B.y"};
    const Pair pair = find_pair(pane, world);
    char name[BODY_NAME_BYTES];
    const int x = prose_format(canvas, 0, 0, LOOK_GOOD, "A %s", name_body(pair.mover, name));
    if (!pair.other) {
        prose_line(canvas, 0, 1, LOOK_TEXT, "No other body is near it.");
        return;
    }
    prose_line(canvas,
               prose_format(canvas, x + 2, 0, LOOK_INFO, "B %s", name_body(pair.other, name)) + 2,
               0, LOOK_FAINT, "{next_pair} next");

    int least = 0;
    least_depth(&pair.box, &pair.other->body->box, &least);
    const int rows_each = canvas->area.height >= 2 * SAT_AXES + 3 ? 2 : 1;
    for (int i = 0; i < SAT_AXES; i++) {
        const SatAxis axis = sat_axis(&pair.box, &pair.other->body->box, i);
        Canvas bar = canvas_part(canvas, (Rect){0, 1 + i * rows_each, canvas->area.width, 1});
        const Canvas label = canvas_take_left(&bar, LABEL_COLUMNS);
        const Canvas depth = canvas_take_right(&bar, DEPTH_COLUMNS);
        prose_line(&label, 0, 0, i == least ? LOOK_ACCENT : LOOK_TEXT, AXES[i]);
        draw_projections(&bar, axis);
        prose_format(&depth, 0, 0, i == least ? LOOK_ACCENT : LOOK_TEXT, "%7.2f", axis.depth);
        if (rows_each == 2)
            prose_format(canvas, LABEL_COLUMNS, 2 + 2 * i, LOOK_FAINT,
                         "(%.2f, %.2f): %.2f + %.2f - %.2f", axis.direction.x + 0.0,
                         axis.direction.y + 0.0, axis.mover_radius, axis.other_radius,
                         fabs(axis.offset));
    }
    draw_verdict(canvas, 1 + SAT_AXES * rows_each, world, &pair, AXES[least]);
}
