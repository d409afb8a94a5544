// Surfaces, crates and rotors: what a room has to fight with.
#include "view/scene/parts.h"

#include "arpg/game/actors/crate.h"
#include "arpg/game/combat/rotor.h"
#include "arpg/game/ground/ground.h"

static const double THIN_UNITS = 0.25; // half the width of a rotor that is drawn as a line

enum { LEAN_ANGLES = 8 };

void scene_surfaces(const Scene *scene) {
    const Camera *camera = scene->camera;
    for (int y = 0; scene->world->level->surfaces.count && y < camera->height; y++)
        for (int x = 0; x < camera->width; x++) {
            const Surface *surface = ground_at(scene->world, camera_unproject(camera, x, y));
            if (!surface)
                continue;
            Ink ink = theme_ink(scene->canvas->theme, &surface->appearance);
            // A recoloured fire must not pass for one that hurts.
            if (surface->appearance.colored && !surface->hurts)
                ink.bg = scene->canvas->theme->inks[LOOK_ASH].bg;
            if (scene->crowd_beat && surface->appearance.look == LOOK_ASH)
                ink.density = 0;
            scene_paint(scene, &ink, x, y);
            *scene_mark(scene, x, y) =
                surface->appearance.look == LOOK_ASH ? MARK_GROUND : MARK_THING;
        }
}

void scene_add_patches(const Scene *scene, Buffer *key) {
    const Aabb view = aabb_grow(camera_view(scene->camera), (Vec){1, 1});
    ARRAY_EACH (const Patch, patch, &scene->world->ground.patches)
        if (aabb_holds(view, (Aabb){tile_center(patch->tile), tile_center(patch->tile)}))
            buffer_add(key, (const int[]){patch->tile.x, patch->tile.y, patch->surface},
                       3 * sizeof(int));
}

typedef struct Brush {
    const Scene *scene;
    Color color;
    uint32_t glyph; // inside a box
    bool is_hidden_by_fog;
} Brush;

static void plot(void *context, int x, int y, uint32_t slope) {
    const Brush *brush = context;
    const Scene *scene = brush->scene;
    if (scene_mark(scene, x, y) && !scene_marked(scene, x, y, MARK_OPAQUE | MARK_ACTOR) &&
        scene_shade(scene, x, y).visibility > (brush->is_hidden_by_fog ? REMEMBERED : UNSEEN))
        scene_put_letter(scene, (Spot){x, y}, slope ? slope : brush->glyph, brush->color);
}

static void draw_crate(const Scene *scene, const Entity *crate) {
    const Ink ink = theme_ink(scene->canvas->theme, entity_appearance(crate));
    const bool is_plain = entity_appearance(crate)->look == LOOK_CRATE && !ink.own_glyph;
    const int rows = int_max(1, (int)scene->camera->rows_per_unit);
    const Vec middle = camera_project(scene->camera, entity_position(crate));
    const Spot corner = {(int)round(middle.x - rows), (int)round(middle.y - rows / 2.0)};
    Brush brush = {.scene = scene, .color = crate_is_lit(crate) ? WHITE : ink.fg};
    for (int i = 0; i < 2 * rows * rows; i++) {
        const int column = i % (2 * rows);
        const bool is_rim = column == 2 * rows - 1 || (!column && rows > 1);
        brush.glyph = is_plain || !is_rim ? ink.glyphs[0] : (uint32_t) "()"[column > 0];
        plot(&brush, corner.x + column, corner.y + i / (2 * rows), 0);
    }
}

void scene_crates(const Scene *scene) {
    ARRAY_EACH (const int, index, &scene->bodies)
        if (entity_is_in(world_peek(scene->world, *index), GROUP_CRATE))
            draw_crate(scene, world_peek(scene->world, *index));
}

// Where bytes count, one that stands alone is drawn at the nearest of a few angles.
static Obb shown_box(const Scene *scene, const Entity *rotor) {
    const ThemeOptions options = scene->canvas->theme->options;
    const int angles = scene->crowd_beat ? LEAN_ANGLES / 2 : LEAN_ANGLES;
    Obb box = rotor->body->box;
    double best = -1;
    for (int i = 0; (options.lean || options.plain) && rotor->spec->owner == NO_BODY && i < angles;
         i++) {
        const Vec axis = vec_from_degrees(180.0 * i / angles);
        if (fabs(vec_dot(axis, rotor->body->box.axis)) > best) {
            best = fabs(vec_dot(axis, rotor->body->box.axis));
            box.axis = axis;
        }
    }
    return box;
}

// A blade that is at rest is faint.
static void draw_rotor(const Scene *scene, const Entity *rotor) {
    const Theme *theme = scene->canvas->theme;
    const Ink ink = theme_ink(theme, entity_appearance(rotor));
    const bool rests =
        entity_traits(rotor)->damage && rotor_seconds_at_rest(scene->world, rotor) > 0;
    const Obb shown = shown_box(scene, rotor);
    const Obb *box = &shown;
    Brush brush = {scene, rests ? theme_color(theme, LOOK_FAINT) : ink.fg, ink.glyphs[0], true};
    const Vec spine = box->half.x > box->half.y ? vec_scale(box->axis, box->half.x)
                                                : vec_scale(vec_perp(box->axis), box->half.y);
    if (real_min(box->half.x, box->half.y) > THIN_UNITS)
        raster_fill(scene->camera, box, plot, &brush);
    raster_line(scene->camera, vec_sub(box->center, spine), vec_add(box->center, spine), plot,
                &brush);
    if (rotor->spec->owner == NO_BODY) {
        const Spot pivot = camera_spot(scene->camera, box->center);
        plot(&brush, pivot.x, pivot.y, 0);
    }
}

void scene_rotors(Scene *scene) {
    scene_find_nearby(scene, PHASE_WEAPONS, GROUP_ROTOR, MAX_PART_UNITS);
    ARRAY_EACH (const int, index, &scene->nearby)
        draw_rotor(scene, world_peek(scene->world, *index));
}
