// The pane's layers about bodies: colliders, boxes, contacts, the quadtree and the talk ray.
#include "parts.h"

#include "arpg/game/actors/link.h"

typedef struct Marker {
    Groups group;
    Look color;
    uint32_t letter;
} Marker;

static Marker marker_of(const Entity *entity) {
    static const Marker MARKERS[] = {
        {GROUP_PLAYER, LOOK_GOOD, '@'}, {GROUP_ENEMY, LOOK_SOLDIER, 'S'},
        {GROUP_NPC, LOOK_NPC, 'N'},     {GROUP_TRIGGER, LOOK_BOSS, 'T'},
        {GROUP_BLADE, LOOK_ACCENT, 0},  {GROUP_PROJECTILE, LOOK_BOLT, 0},
    };
    for (int i = 0; i < COUNT_OF(MARKERS); i++)
        if (entity_is_in(entity, MARKERS[i].group))
            return MARKERS[i];
    return (Marker){.color = LOOK_WALL};
}

void draw_colliders(const Sheet *sheet) {
    for (int actors = 0; actors <= 1; actors++)
        ARRAY_EACH (const int, index, &sheet->pane->bodies) {
            const Entity *entity = world_peek(sheet->world, *index);
            const bool chosen_wall = *index == sheet->pane->body && !entity->actor;
            if ((entity->actor || chosen_wall) == actors)
                pen_box(sheet_pen(sheet, chosen_wall ? LOOK_ACCENT : marker_of(entity).color),
                        &entity->body->box);
        }
}

static bool must_stay(const Cell *cell) {
    return cell && (cell->glyph == '@' || cell->glyph == 'W' || cell->style & STYLE_REVERSE);
}

Spot put_letter_aside(const Sheet *sheet, Vec point, Vec way, uint32_t letter, Look look) {
    const Spot step =
        fabs(way.x) >= fabs(way.y) ? (Spot){way.x < 0 ? -1 : 1, 0} : (Spot){0, real_sign(way.y)};
    Spot spot = camera_spot(sheet->camera, point);
    while (must_stay(canvas_at(sheet->canvas, spot.x, spot.y)))
        spot = (Spot){spot.x + step.x, spot.y + step.y};
    canvas_put_bold(sheet->canvas, spot.x, spot.y, letter, theme_color(sheet->canvas->theme, look));
    return spot;
}

static void draw_letter(const Sheet *sheet, const Entity *entity) {
    if (!marker_of(entity).letter)
        return;
    const Vec from_player = vec_sub(entity_position(entity), player_position(sheet_player(sheet)));
    const Spot spot = put_letter_aside(sheet, entity_position(entity), from_player,
                                       marker_of(entity).letter, marker_of(entity).color);
    if (entity->index == sheet->pane->body)
        canvas_reverse(sheet->canvas, (Rect){spot.x, spot.y, 1, 1});
}

void draw_letters(const Sheet *sheet) {
    const int link = sheet_player(sheet)->entity->index;
    const int chosen = sheet->pane->body;
    draw_letter(sheet, world_peek(sheet->world, link));
    if (chosen != link)
        draw_letter(sheet, world_peek(sheet->world, chosen));
    ARRAY_EACH (const int, index, &sheet->pane->bodies)
        if (*index != link && *index != chosen)
            draw_letter(sheet, world_peek(sheet->world, *index));
}

void draw_boxes(const Sheet *sheet) {
    ARRAY_EACH (const int, index, &sheet->pane->bodies) {
        const Entity *entity = world_peek(sheet->world, *index);
        pen_rect(dotted(sheet_pen(sheet, LOOK_INFO)), obb_bounds(&entity->body->box));
        if (entity->kind->sprite.x <= 0)
            continue;
        const Obb sprite = obb_from_aabb(entity_sprite_box(entity));
        Vec corners[4];
        obb_corners(&sprite, corners);
        for (int i = 0; i < 4; i++)
            pen_mark(sheet_pen(sheet, LOOK_SLEEP), corners[i], U"┌┐┘└"[i]);
    }
}

static uint32_t arrow_for(Vec direction) {
    if (fabs(direction.x) >= fabs(direction.y))
        return direction.x < 0 ? U'←' : U'→';
    return direction.y < 0 ? U'↑' : U'↓';
}

void draw_contacts(const Sheet *sheet) {
    const double cell = 1 / sheet->camera->rows_per_unit;
    ARRAY_EACH (const int, index, &sheet->pane->bodies) {
        const Entity *entity = world_peek(sheet->world, *index);
        for (int i = 0; i < entity->body->contacts.count; i++) {
            const Overlap overlap = entity->body->contacts.items[i].overlap;
            const Vec edge = vec_add(
                entity_position(entity),
                vec_scale(overlap.axis, obb_projected_radius(&entity->body->box, overlap.axis)));
            const Vec tip = vec_add(edge, vec_scale(overlap.axis, cell));
            pen_line(sheet_pen(sheet, LOOK_BAD), edge, tip);
            pen_mark(sheet_pen(sheet, LOOK_BAD), tip, arrow_for(overlap.axis));
            const Spot spot = camera_spot(sheet->camera, tip);
            if (*index == sheet->pane->body || entity == sheet_player(sheet)->entity)
                prose_format(sheet->canvas, spot.x + (overlap.axis.x < 0 ? -4 : 1), spot.y,
                             LOOK_BAD, "%.2f", overlap.depth);
        }
    }
}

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

// A leaf's count goes in its corner; that of a split node, its straddlers, on its cross.
static void label_node(const Sheet *sheet, const FastQuadNode *node, bool visited) {
    const Rect cells = camera_cells(sheet->camera, node->area);
    if (cells.width < 4 || cells.height < 2)
        return;
    const Spot cross = camera_spot(sheet->camera, node->middle);
    const Spot spot = node->split ? (Spot){cross.x - 1, cross.y} : (Spot){cells.x + 1, cells.y + 1};
    if (spot.x >= 0 && spot.x < sheet->camera->width - 3)
        prose_format(sheet->canvas, spot.x, spot.y, visited ? LOOK_ACCENT : LOOK_SLEEP,
                     visited ? "[%d]" : "%d", node->count);
}

static void label_any_node(const FastQuadNode *node, void *context) {
    label_node(context, node, false);
}

static void label_visited_node(const FastQuadNode *node, void *context) {
    const Sheet *sheet = context;
    const Rect cells = camera_cells(sheet->camera, node->area);
    for (int y = cells.y; y < cells.y + cells.height && !node->split; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            canvas_at(sheet->canvas, x, y)->bg =
                color_mix(BLACK, theme_color(sheet->canvas->theme, LOOK_ACCENT), 16);
    label_node(sheet, node, true);
}

void draw_quadtree(const Sheet *sheet) {
    Sheet copy = *sheet;
    const FastQuadtree *tree = &sheet->world->physics.tree;
    fast_quadtree_visit(tree, camera_view(sheet->camera), draw_node_edges, &copy);
}

void draw_quadtree_counts(const Sheet *sheet) {
    Sheet copy = *sheet;
    const FastQuadtree *tree = &sheet->world->physics.tree;
    fast_quadtree_visit(tree, camera_view(sheet->camera), label_any_node, &copy);
    fast_quadtree_visit(tree, obb_bounds(&world_peek(sheet->world, sheet->pane->body)->body->box),
                        label_visited_node, &copy);
}

void draw_ray(const Sheet *sheet) {
    const Facing facing = sheet_player(sheet)->entity->actor->facing;
    const bool hits =
        link_listener(sheet->world, sheet_player(sheet), facing, &sheet->pane->scratch);
    const Vec from = player_position(sheet_player(sheet));
    const Vec to = vec_add(from, vec_scale(facing_vector(facing), TALK_RANGE_UNITS));
    const Pen pen = sheet_pen(sheet, hits ? LOOK_ACCENT : LOOK_INFO);
    pen_line(pen, from, to);
    pen_mark(pen, to, hits ? '!' : 'o');
}
