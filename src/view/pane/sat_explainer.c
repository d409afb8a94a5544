// Explains one pair of bodies: their projections on each of the four axes, and what follows.
#include "view/pane/parts.h"

#include "arpg/physics/contacts.h"

static const Vec NEIGHBOURHOOD_UNITS = {6, 6};
enum { LABEL_COLUMNS = 4, DEPTH_COLUMNS = 7, MAX_NEIGHBOURS = 8 };

typedef struct Pair {
    const Entity *mover;
    const Entity *other;    // NULL if nothing is near
    const Contact *contact; // the mover's with the other, or NULL
    Obb box;                // the mover's, where detection saw it: before the response moved it
    int least;              // the axis of least depth
} Pair;

static double least_depth(const Obb *mover, const Obb *other, int *index) {
    *index = 0;
    for (int i = 1; i < SAT_AXES; i++)
        if (sat_axis(mover, other, i).depth < sat_axis(mover, other, *index).depth)
            *index = i;
    return sat_axis(mover, other, *index).depth;
}

static void set_depth(Pair *pair, int index, double depth) {
    const SatAxis axis = sat_axis(&pair->box, &pair->other->body->box, index);
    const double closer = (depth - axis.depth) * (axis.offset < 0 ? -1 : 1);
    pair->box.center = vec_add(pair->box.center, vec_scale(axis.direction, closer));
}

// Since detection, the other body may have had its turn, or the mover slid round a corner. The
// contact is what the response used, so the mover's box is put where it gives that contact.
static void agree_with_contact(Pair *pair) {
    const Overlap overlap = pair->contact->overlap;
    double best = 0;
    for (int i = 0; i < SAT_AXES; i++) {
        const SatAxis axis = sat_axis(&pair->box, &pair->other->body->box, i);
        const double alignment = fabs(vec_dot(axis.direction, overlap.axis));
        if (alignment > best) {
            best = alignment;
            pair->least = i;
        }
        if (axis.depth < overlap.depth)
            set_depth(pair, i, overlap.depth);
    }
    set_depth(pair, pair->least, overlap.depth);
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
    if (!pair.other)
        return pair;
    least_depth(&pair.box, &pair.other->body->box, &pair.least);
    ARRAY_EACH (const Contact, contact, &pair.mover->body->contacts)
        if (contact->other == pair.other->index)
            pair.contact = contact;
    if (pair.contact)
        agree_with_contact(&pair);
    return pair;
}

void draw_sat(const Sheet *sheet) {
    const Pair pair = find_pair(sheet->pane, sheet->world);
    if (!pair.other)
        return;
    const SatAxis axis = sat_axis(&pair.box, &pair.other->body->box, pair.least);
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

static double span_start(SatAxis axis) {
    return real_min(-axis.mover_radius, axis.offset - axis.other_radius);
}

static double longest_span(const Pair *pair) {
    double longest = 0;
    for (int i = 0; i < SAT_AXES; i++) {
        const SatAxis axis = sat_axis(&pair->box, &pair->other->body->box, i);
        const double end = real_max(axis.mover_radius, axis.offset + axis.other_radius);
        longest = real_max(longest, end - span_start(axis));
    }
    return longest;
}

// The depth runs from A's leading end back to the end of B that A must clear. That is more than
// their overlap where one projection lies within the other.
static void draw_projections(const Canvas *bar, SatAxis axis, double span) {
    const double step = span / int_max(1, bar->area.width);
    const double depth_middle = (axis.mover_radius - axis.depth / 2) * (axis.offset < 0 ? -1 : 1);
    for (int x = 0; x < bar->area.width; x++) {
        const double at = span_start(axis) + (x + 0.5) * step;
        const bool a = fabs(at) <= axis.mover_radius + step / 2;
        const bool b = fabs(at - axis.offset) <= axis.other_radius + step / 2;
        // A depth or a gap that is too fine for one cell still gets one.
        const bool is_between = fabs(at - depth_middle) <= real_max(fabs(axis.depth), step) / 2;
        if (is_between && axis.depth > 0)
            canvas_put(bar, x, 0, a && b ? U'█' : '=', theme_color(bar->theme, LOOK_BAD));
        else if (is_between)
            canvas_put(bar, x, 0, U'·', theme_color(bar->theme, LOOK_FAINT));
        else if (a && (!b || (at - depth_middle) * axis.offset < 0))
            canvas_put(bar, x, 0, 'a', theme_color(bar->theme, LOOK_GOOD));
        else if (b)
            canvas_put(bar, x, 0, 'b', theme_color(bar->theme, LOOK_INFO));
    }
}

static void draw_verdict(const Canvas *canvas, int y, const World *world, const Pair *pair,
                         const char *axis_name) {
    const double depth = sat_axis(&pair->box, &pair->other->body->box, pair->least).depth;
    if (!pair->contact && depth <= 0) {
        prose_format(canvas, 0, y, LOOK_ACCENT, "Apart: %s is a separating axis.", axis_name);
        return;
    }
    prose_format(canvas, 0, y, LOOK_BAD, "No gap. Depth %.3f, least on %s.", depth, axis_name);
    if (!pair->contact) {
        prose_line(canvas, 0, y + 1, LOOK_TEXT, "A has no contact with B, so no push.");
        return;
    }
    const Vec push = response_push(&world->physics, pair->mover->body, pair->contact);
    const int x = prose_format(canvas, 0, y + 1, LOOK_TEXT, "Push on A: %.3f, %.3f", push.x + 0.0,
                               push.y + 0.0);
    const int percent = (int)lround(100 * vec_length(push) / pair->contact->overlap.depth);
    if (percent != 100)
        prose_format(canvas, x, y + 1, LOOK_TEXT, ", %d%% of it", percent);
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

    const int least = pair.least;
    const double span = longest_span(&pair); // one scale, so that the rows can be compared
    const int rows_each = canvas->area.height >= 2 * SAT_AXES + 3 ? 2 : 1;
    for (int i = 0; i < SAT_AXES; i++) {
        const SatAxis axis = sat_axis(&pair.box, &pair.other->body->box, i);
        Canvas bar = canvas_part(canvas, (Rect){0, 1 + i * rows_each, canvas->area.width, 1});
        const Canvas label = canvas_take_left(&bar, LABEL_COLUMNS);
        const Canvas depth = canvas_take_right(&bar, DEPTH_COLUMNS);
        prose_line(&label, 0, 0, i == least ? LOOK_ACCENT : LOOK_TEXT, AXES[i]);
        draw_projections(&bar, axis, span);
        prose_format(&depth, 0, 0, i == least ? LOOK_ACCENT : LOOK_TEXT, "%7.2f", axis.depth);
        if (rows_each == 2)
            prose_format(canvas, LABEL_COLUMNS, 2 + 2 * i, LOOK_FAINT,
                         "(%.2f, %.2f): %.2f + %.2f - %.2f", axis.direction.x + 0.0,
                         axis.direction.y + 0.0, axis.mover_radius, axis.other_radius,
                         fabs(axis.offset));
    }
    draw_verdict(canvas, 1 + SAT_AXES * rows_each, world, &pair, AXES[least]);
}
