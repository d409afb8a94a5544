// The pane's layers about the broad phase: the quadtree, and the candidates that it offers.
#include "view/pane/parts.h"

#include "arpg/physics/contacts.h"

#include <stdio.h>
#include <string.h>

static void plot_node_edge(void *context, int x, int y, uint32_t slope) {
    const Pen *pen = context;
    const uint32_t there = canvas_at(pen->canvas, x, y)->glyph;
    const bool crosses = there != slope && (there == U'─' || there == U'│' || there == U'┼');
    canvas_put(pen->canvas, x, y, crosses ? U'┼' : slope, pen->color);
}

static void draw_node_edges(const FastQuadNode *node, void *context) {
    const Sheet *sheet = context;
    Pen pen = sheet_pen(sheet, LOOK_SLEEP);
    if (!node->split || aabb_size(node->area).y * sheet->camera->rows_per_unit < 2)
        return;
    raster_line(sheet->camera, (Vec){node->area.min.x, node->middle.y},
                (Vec){node->area.max.x, node->middle.y}, plot_node_edge, &pen);
    raster_line(sheet->camera, (Vec){node->middle.x, node->area.min.y},
                (Vec){node->middle.x, node->area.max.y}, plot_node_edge, &pen);
}

static bool is_lettering(const Cell *cell) {
    return cell->glyph == '[' || cell->glyph == ']' || (cell->glyph >= '0' && cell->glyph <= '9');
}

// Whole or not at all: within `room`, and clear of other labels and of the actors' letters.
static bool put_label(const Sheet *sheet, Rect room, Spot spot, const char *label, Look look) {
    const int width = (int)strlen(label);
    if (!rect_holds(room, spot.x, spot.y) || !rect_holds(room, spot.x + width - 1, spot.y))
        return false;
    for (int x = spot.x - 1; x <= spot.x + width; x++) {
        const Cell *cell = canvas_at(sheet->canvas, x, spot.y);
        const bool inside = x >= spot.x && x < spot.x + width;
        if (cell && (is_lettering(cell) || (inside && cell->style & STYLE_BOLD)))
            return false;
    }
    prose_line(sheet->canvas, spot.x, spot.y, look, label);
    return true;
}

static bool is_visited(const Sheet *sheet, const FastQuadNode *node) {
    return !node->parent ||
           aabb_meets(node->area,
                      obb_bounds(&world_peek(sheet->world, sheet->pane->body)->body->box));
}

// A leaf's count goes in its corner; that of a split node, its straddlers, on its cross.
static void label_node(const Sheet *sheet, const FastQuadNode *node) {
    const bool visited = is_visited(sheet, node);
    const Look look = visited ? LOOK_ACCENT : LOOK_SLEEP;
    const Rect cells = camera_cells(sheet->camera, node->area);
    const Rect room = {cells.x + 1, cells.y + 1, cells.width - 2, cells.height - 2};
    char label[16];
    snprintf(label, sizeof label, visited ? "[%d]" : "%d", node->count);
    const Spot cross = camera_spot(sheet->camera, node->middle);
    if (node->split)
        put_label(sheet, room, (Spot){cross.x - 1, cross.y}, label, look);
    for (int y = room.y; !node->split && y < room.y + room.height; y++)
        if (put_label(sheet, room, (Spot){room.x, y}, label, look))
            break;
}

static void label_other_node(const FastQuadNode *node, void *context) {
    if (!is_visited(context, node))
        label_node(context, node);
}

static void label_visited_node(const FastQuadNode *node, void *context) {
    const Sheet *sheet = context;
    const Rect cells = camera_cells(sheet->camera, node->area);
    for (int y = cells.y; y < cells.y + cells.height && !node->split; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            canvas_at(sheet->canvas, x, y)->bg =
                color_mix(BLACK, theme_color(sheet->canvas->theme, LOOK_ACCENT), 16);
    label_node(sheet, node);
}

void draw_quadtree(const Sheet *sheet) {
    Sheet copy = *sheet;
    const FastQuadtree *tree = &sheet->world->physics.tree;
    fast_quadtree_visit(tree, camera_view(sheet->camera), draw_node_edges, &copy);
}

void draw_quadtree_counts(const Sheet *sheet) {
    Sheet copy = *sheet;
    const FastQuadtree *tree = &sheet->world->physics.tree;
    fast_quadtree_visit(tree, obb_bounds(&world_peek(sheet->world, sheet->pane->body)->body->box),
                        label_visited_node, &copy);
    fast_quadtree_visit(tree, camera_view(sheet->camera), label_other_node, &copy);
}

typedef enum Verdict { VERDICT_FILTERED, VERDICT_APART, VERDICT_OVERLAPS, VERDICT_COUNT } Verdict;

static const Look VERDICT_LOOKS[VERDICT_COUNT] = {LOOK_FAINT, LOOK_INFO, LOOK_BAD};

// Into the pane's scratch list. Returns the box that they are for.
static Obb find_candidates(Pane *pane, const World *world) {
    const Obb box = box_as_detected(world, world_peek(world, pane->body));
    contacts_find_candidates(&world->physics, pane->body, &box, &pane->scratch);
    return box;
}

static Verdict verdict_on(const Pane *pane, const World *world, const Obb *box, int index) {
    const Body *other = physics_body(&world->physics, index);
    if (!filters_meet(physics_body(&world->physics, pane->body)->filter, other->filter))
        return VERDICT_FILTERED;
    return sat_overlap(box, &other->box, &(Overlap){0}) ? VERDICT_OVERLAPS : VERDICT_APART;
}

void draw_candidates(const Sheet *sheet) {
    const Obb box = find_candidates(sheet->pane, sheet->world);
    pen_rect(dotted(sheet_pen(sheet, LOOK_ACCENT)), obb_bounds(&box));
    ARRAY_EACH (const int, index, &sheet->pane->scratch) {
        const Obb *other = &physics_body(&sheet->world->physics, *index)->box;
        if (!aabb_meets(obb_bounds(other), camera_view(sheet->camera)))
            continue;
        const Verdict verdict = verdict_on(sheet->pane, sheet->world, &box, *index);
        const Pen pen = sheet_pen(sheet, VERDICT_LOOKS[verdict]);
        if (!sheet->world->physics.scans)
            pen_rect(dotted(pen), obb_bounds(other));
        pen_mark(pen, other->center, U"-?!"[verdict]);
    }
}

void explain_candidates(Canvas *rest, Pane *pane, const World *world) {
    static const char *const LABELS[VERDICT_COUNT] = {"- filter", "? apart", "! passed"};
    enum { MAX_NAMED = 4 };
    const Obb box = find_candidates(pane, world);
    char name[BODY_NAME_BYTES];
    text_wrap(rest, LOOK_ACCENT, "%s: %s offers %d of %d",
              name_body(world_peek(world, pane->body), name),
              engine_value_name(ENGINE_SCAN, world->physics.scans), pane->scratch.count,
              world->physics.enabled_count - 1);
    for (int verdict = VERDICT_COUNT - 1; verdict >= 0; verdict--) {
        Buffer names = {0};
        int count = 0;
        ARRAY_EACH (const int, index, &pane->scratch)
            if ((int)verdict_on(pane, world, &box, *index) == verdict && ++count <= MAX_NAMED)
                buffer_format(&names, "%s %s", count > 1 ? "," : ":",
                              name_body(world_peek(world, *index), name));
        text_row(rest, LABELS[verdict], "%d%s", count, buffer_text(&names));
        buffer_free(&names);
    }
}
