#include "bot/chart.h"

#include "arpg/base/random.h"
#include "arpg/geom/sat_fast.h"

static const double TOUCHING_UNITS = 1.2; // from the player's centre to a door that has spoken

static const double ROTOR_MARGIN_UNITS = 0.35;

static char tile_at(const Chart *chart, int x, int y) {
    x -= chart->x;
    y -= chart->y;
    if (x < 0 || y < 0 || x >= chart->width || y >= chart->height)
        return '#';
    return chart->tiles[(size_t)y * (size_t)chart->width + (size_t)x];
}

bool chart_is_unseen(const Chart *chart, Vec point) {
    return !tile_at(chart, real_floor(point.x), real_floor(point.y));
}

static bool is_wall(const Chart *chart, const Note *note, Walls walls) {
    const unsigned is = note->last.is;
    if (note->last.kind == ARPG_KIND_ROTOR)
        return false;
    if (walls == WALLS_HIGH)
        return !(is & (ARPG_IS_LOW | ARPG_IS_FIXED));
    return walls == WALLS_ALL ||
           !(is & ARPG_IS_CUTTABLE || (is & ARPG_IS_CRACKED && chart->has_bombs) ||
             (is & ARPG_IS_LOCKED && note->refused_at != chart->progress));
}

void chart_find_walls(Chart *chart, Aabb area, Walls walls, ObbArray *found) {
    const int right = real_floor(area.max.x);
    for (int y = real_floor(area.min.y); y <= real_floor(area.max.y); y++)
        for (int x = real_floor(area.min.x), run = 0; x <= right + 1; x++) {
            const char tile = tile_at(chart, x, y);
            if (x <= right &&
                (!tile || tile == '#' || ((tile == '~' || tile == '_') && walls != WALLS_HIGH))) {
                run++;
            } else if (run) {
                array_push(found, obb_from_aabb((Aabb){{x - run, y}, {x, y + 1}}));
                run = 0;
            }
        }
    quadtree_query(&chart->tree, area, &chart->near);
    ARRAY_EACH (const int, body, &chart->near)
        if (is_wall(chart, &chart->notes.items[*body], walls))
            array_push(found, box_of(&chart->notes.items[*body].last));
}

// Four boxes for each, which together are nearly a circle.
void chart_find_rotors(Chart *chart, Aabb area, ObbArray *found) {
    static const Vec SHARES[] = {{1, 0.3}, {0.86, 0.64}, {0.64, 0.86}, {0.3, 1}};
    quadtree_query(&chart->tree, area, &chart->near);
    ARRAY_EACH (const int, body, &chart->near) {
        const arpg_sighting *rotor = &chart->notes.items[*body].last;
        for (int i = 0; rotor->kind == ARPG_KIND_ROTOR && i < COUNT_OF(SHARES); i++)
            array_push(found,
                       obb_axis_aligned(vec_of(rotor->at), vec_scale(SHARES[i], rotor->half.x)));
    }
}

bool chart_is_clear(Chart *chart, const Obb *box, Walls walls) {
    chart->boxes.count = 0;
    chart_find_walls(chart, obb_bounds(box), walls, &chart->boxes);
    ARRAY_EACH (const Obb, wall, &chart->boxes)
        if (sat_fast_meets(box, wall))
            return false;
    return true;
}

bool chart_has_line(Chart *chart, Vec from, Vec to, Walls walls) {
    chart->boxes.count = 0;
    chart_find_walls(chart, aabb_union((Aabb){from, from}, (Aabb){to, to}), walls, &chart->boxes);
    // A line may start from the wall that is its subject.
    ARRAY_EACH (const Obb, wall, &chart->boxes)
        if (obb_raycast(wall, from, to, &(double){0}) && !obb_holds(wall, from))
            return false;
    return true;
}

bool chart_meets(Chart *chart, const Obb *box, unsigned qualities) {
    quadtree_query(&chart->tree, obb_bounds(box), &chart->near);
    ARRAY_EACH (const int, body, &chart->near) {
        const arpg_sighting *wall = &chart->notes.items[*body].last;
        const Obb own = box_of(wall);
        if (wall->is & qualities && sat_fast_meets(box, &own))
            return true;
    }
    return false;
}

static void note_change(Chart *chart, Aabb area) {
    chart->changed = chart->has_changed ? aabb_union(chart->changed, area) : area;
    chart->has_changed = true;
}

static void start(Chart *chart, const arpg_observation *seen) {
    chart->bounds = (Aabb){vec_of(seen->world_min), vec_of(seen->world_max)};
    chart->x = real_floor(chart->bounds.min.x);
    chart->y = real_floor(chart->bounds.min.y);
    chart->width = (int)ceil(chart->bounds.max.x) - chart->x;
    chart->height = (int)ceil(chart->bounds.max.y) - chart->y;
    chart->tiles = memory_new((size_t)chart->width, (size_t)chart->height);
    chart->tree.area = chart->bounds;
}

static void copy_ground(Chart *chart, const arpg_ground *ground) {
    const int left = int_max(ground->x, chart->x);
    const int count = int_min(ground->x + ground->width, chart->x + chart->width) - left;
    for (int y = int_max(ground->y, chart->y);
         y < int_min(ground->y + ground->height, chart->y + chart->height); y++) {
        const char *from =
            ground->tiles + (ptrdiff_t)(y - ground->y) * ground->width + left - ground->x;
        char *to = chart->tiles + (ptrdiff_t)(y - chart->y) * chart->width + left - chart->x;
        if (count <= 0 || memcmp(from, to, (size_t)count) == 0)
            continue;
        for (int i = 0; i < count; i++)
            if (from[i] != ' ' && from[i] != to[i]) {
                to[i] = from[i];
                note_change(chart, (Aabb){{left + i, y}, {left + i + 1, y + 1}});
            }
    }
}

static void set_blocking(Chart *chart, Note *note, bool blocks) {
    const Obb box = box_of(&note->last);
    const QuadItem item = {note->last.body, obb_bounds(&box)};
    if (blocks == note->blocks)
        return;
    note->blocks = blocks;
    (blocks ? quadtree_insert : quadtree_remove)(&chart->tree, item);
    note_change(chart, item.box);
}

// A rotor that stands alone is in the way wherever it can reach.
static arpg_sighting as_obstacle(const arpg_sighting *body) {
    arpg_sighting noted = *body;
    if (body->kind == ARPG_KIND_ROTOR && body->is & ARPG_IS_FIXED) {
        const double reach = vec_length(vec_of(body->half)) + ROTOR_MARGIN_UNITS;
        noted.half = (arpg_vec){reach, reach};
        noted.axis = (arpg_vec){1, 0};
    }
    return noted;
}

static void note_sighting(Chart *chart, const arpg_sighting *body, int64_t tick) {
    while (chart->notes.count <= body->body)
        array_push(&chart->notes, (Note){0});
    Note *note = &chart->notes.items[body->body];
    if (!note->is_known)
        array_push(&chart->known, body->body);
    chart->has_news |=
        !note->is_there && body->kind != ARPG_KIND_ENEMY && body->kind != ARPG_KIND_ROTOR;
    if (note->blocks && vec_distance(vec_of(note->last.at), vec_of(body->at)) > 0)
        set_blocking(chart, note, false);
    if (!note->blocks) // the tree must be given back the box that it was given
        note->last = as_obstacle(body);
    note->seen_at = tick;
    note->is_known = note->is_there = true;
    set_blocking(chart, note,
                 body->kind == ARPG_KIND_OBSTACLE || body->kind == ARPG_KIND_CRATE ||
                     body->is & ARPG_IS_FIXED);
}

// For a body that the observation lacks.
static bool would_be_seen(Chart *chart, const Note *note, const arpg_observation *seen) {
    const Vec here = vec_of(seen->self.at);
    const Vec at = vec_of(note->last.at);
    const bool moves =
        !note->blocks && (note->last.kind == ARPG_KIND_ENEMY || note->last.kind == ARPG_KIND_NPC);
    if (note->last.kind == ARPG_KIND_ROTOR)
        return false;
    return vec_distance(here, at) < ARPG_SIGHT_UNITS - 1 &&
           (!moves || chart_has_line(chart, here, at, WALLS_HIGH));
}

// Counts are left out, or a switch that counts its presses would be new for ever.
static uint64_t hash_progress(const arpg_observation *seen) {
    uint64_t hash = hash_bytes(seen->goal.text, strlen(seen->goal.text)) + is_weak(&seen->self);
    for (int i = 0; i < seen->item_count; i++)
        hash += hash_bytes(seen->items[i].id, strlen(seen->items[i].id));
    return hash;
}

// A door that does not open says so.
static void note_refusals(Chart *chart, const arpg_observation *seen) {
    bool has_message = false;
    for (int i = 0; i < seen->event_count; i++)
        has_message |= strcmp(seen->events[i].kind, "message") == 0;
    if (!has_message)
        return;
    quadtree_query(&chart->tree,
                   aabb_around(vec_of(seen->self.at), (Vec){TOUCHING_UNITS, TOUCHING_UNITS}),
                   &chart->near);
    ARRAY_EACH (const int, body, &chart->near)
        if (chart->notes.items[*body].last.is & ARPG_IS_LOCKED) {
            chart->notes.items[*body].refused_at = chart->progress;
            note_change(chart, chart->bounds);
        }
}

void chart_update(Chart *chart, const arpg_observation *seen, bool sees_all) {
    if (!chart->tiles)
        start(chart, seen);
    chart->has_changed = false;
    const bool has_progress = chart->progress != hash_progress(seen);
    if (has_progress || chart->has_bombs != (seen->self.bombs > 0))
        note_change(chart, chart->bounds);
    chart->progress = hash_progress(seen);
    chart->has_bombs = seen->self.bombs > 0;
    copy_ground(chart, &seen->ground);
    EACH_SIGHTING (body, seen)
        if (body->kind != ARPG_KIND_BOLT && body->kind != ARPG_KIND_BOMB)
            note_sighting(chart, body, seen->tick);
    ARRAY_EACH (const int, body, &chart->known) {
        Note *note = &chart->notes.items[*body];
        // A gate that is too far off to see may have opened.
        const bool is_doubtful = has_progress && note->last.is & ARPG_IS_SHUT;
        if (note->is_there && note->seen_at != seen->tick &&
            (sees_all || is_doubtful || would_be_seen(chart, note, seen))) {
            note->is_there = false;
            set_blocking(chart, note, false);
        }
    }
    note_refusals(chart, seen);
}

void chart_free(Chart *chart) {
    free(chart->tiles);
    array_free(&chart->notes);
    array_free(&chart->known);
    quadtree_free(&chart->tree);
    array_free(&chart->near);
    array_free(&chart->boxes);
}
