// The pane's layers about bodies: colliders, inflated walls, boxes, contacts and the talk ray.
#include "view/pane/parts.h"

#include "arpg/game/actors/link.h"
#include "arpg/physics/contacts.h"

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
        {GROUP_CRATE, LOOK_CRATE, 'C'}, {GROUP_ROTOR, LOOK_BLADE, 0},
    };
    for (int i = 0; i < COUNT_OF(MARKERS); i++)
        if (entity_is_in(entity, MARKERS[i].group))
            return MARKERS[i];
    return (Marker){.color = LOOK_WALL};
}

static void outline(const Sheet *sheet, const Entity *entity) {
    const bool chosen_wall = entity->index == sheet->pane->body && !entity->actor;
    pen_box(sheet_pen(sheet, chosen_wall ? LOOK_ACCENT : marker_of(entity).color),
            &entity->body->box);
}

void draw_every_outline(const Sheet *sheet) {
    for (int actors = 0; actors <= 1; actors++)
        ARRAY_EACH (const int, index, &sheet->pane->bodies)
            if ((world_peek(sheet->world, *index)->actor || *index == sheet->pane->body) == actors)
                outline(sheet, world_peek(sheet->world, *index));
}

// Walls are filled in by cells.c, and from afar a walker is no bigger than its letter.
void draw_colliders(const Sheet *sheet) {
    if (walls_are_outlined(sheet->pane)) {
        draw_every_outline(sheet);
        return;
    }
    ARRAY_EACH (const int, index, &sheet->pane->bodies) {
        const Entity *entity = world_peek(sheet->world, *index);
        const bool is_letter = entity->body->type == BODY_DYNAMIC && sheet->pane->zoom <= 0;
        if (entity->actor ? !is_letter : *index == sheet->pane->body)
            outline(sheet, entity);
    }
}

// The Minkowski sum of the two boxes: each edge of the wall moves out by the corner of the collider
// that reaches furthest that way.
static void draw_inflated_wall(Pen pen, const Obb *wall, Vec half) {
    const Vec x = vec_scale(wall->axis, wall->half.x);
    const Vec y = vec_scale(vec_perp(wall->axis), wall->half.y);
    Vec normal = wall->axis;
    Vec starts[4];
    Vec ends[4];
    for (int edge = 0; edge < 4; edge++, normal = vec_perp(normal)) {
        const Vec out = vec_scale(edge % 2 ? y : x, edge < 2 ? 1 : -1);
        const Vec along = vec_scale(edge % 2 ? x : y, edge == 0 || edge == 3 ? 1 : -1);
        // A hair rotated, so that an edge along an axis picks one of its two corners.
        const Vec way = vec_add(normal, vec_scale(vec_perp(normal), 1e-9));
        const Vec middle = vec_add(vec_add(wall->center, out),
                                   (Vec){copysign(half.x, way.x), copysign(half.y, way.y)});
        starts[edge] = vec_sub(middle, along);
        ends[edge] = vec_add(middle, along);
    }
    for (int edge = 0; edge < 4; edge++) {
        pen_line(pen, starts[edge], ends[edge]);
        pen_line(pen, ends[edge], starts[(edge + 1) % 4]);
    }
}

void draw_inflated(const Sheet *sheet) {
    ARRAY_EACH (const int, index, &sheet->pane->bodies)
        if (entity_is_in(world_peek(sheet->world, *index), GROUP_WALL))
            draw_inflated_wall(sheet_pen(sheet, LOOK_SOLDIER),
                               &world_peek(sheet->world, *index)->body->box,
                               sheet->pane->path_debug.grid.agent_half);
}

Obb box_as_detected(const World *world, const Entity *entity) {
    Obb box = entity->body->box;
    if (entity->actor && !entity->actor->frozen)
        box.center =
            vec_sub(vec_scale(box.center, 2), response_position(&world->physics, entity->body));
    return box;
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

void draw_ray(const Sheet *sheet) {
    const Facing facing = sheet_player(sheet)->entity->actor->facing;
    const Entity *listener =
        link_listener(sheet->world, sheet_player(sheet), facing, &sheet->pane->scratch);
    const Vec from = player_position(sheet_player(sheet));
    const double reach = sheet->world->rules.talks_to_nearest ? TALK_NEAR_UNITS : TALK_RANGE_UNITS;
    const Vec to = listener && sheet->world->rules.talks_to_nearest
                       ? entity_position(listener)
                       : vec_add(from, vec_scale(facing_vector(facing), reach));
    const Pen pen = sheet_pen(sheet, listener ? LOOK_ACCENT : LOOK_INFO);
    pen_line(pen, from, to);
    pen_mark(pen, to, listener ? '!' : 'o');
}
