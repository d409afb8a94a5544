#include "view/editor/parts.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/view/raster.h"
#include "arpg/view/ui/prose.h"

static const Vec HAIR = {1e-4, 1e-4};

typedef struct Dots {
    const Scene *scene;
    Look look;
} Dots;

static void plot_dot(void *context, int x, int y, uint32_t slope) {
    const Dots *dots = context;
    (void)slope;
    if (!scene_marked(dots->scene, x, y, MARK_ACTOR))
        canvas_put_bold(dots->scene->canvas, x, y, ':',
                        theme_color(dots->scene->canvas->theme, dots->look));
}

static void dot_outline(const Scene *scene, Obb box, Look look) {
    Vec corners[4];
    box.half = vec_sub(box.half, HAIR);
    obb_corners(&box, corners);
    for (int i = 0; i < COUNT_OF(corners); i++)
        raster_line(scene->camera, corners[i], corners[(i + 1) % 4], plot_dot,
                    &(Dots){scene, look});
}

// Its name goes in its corner, or its first letter if that is all there is room for.
static void draw_labelled(const Scene *scene, Obb box, const char *name, Look look) {
    const Rect cells =
        camera_cells(scene->camera, aabb_grow(obb_bounds(&box), vec_scale(HAIR, -1)));
    if (cells.width <= 0 || cells.height <= 0)
        return;
    dot_outline(scene, box, look);
    if (cells.width >= prose_width(scene->canvas, name))
        prose_line(scene->canvas, cells.x, cells.y, look, name);
    else if (!scene_marked(scene, cells.x, cells.y, MARK_ACTOR))
        canvas_put_bold(scene->canvas, cells.x, cells.y, (uint32_t)name[0],
                        theme_color(scene->canvas->theme, look));
}

// It stops short of the portals, so that they show.
static void dot_between(const Scene *scene, Vec from, Vec to) {
    const double length = vec_distance(from, to);
    if (length < 2)
        return;
    const Vec unit = vec_scale(vec_sub(to, from), 1 / length);
    raster_line(scene->camera, vec_add(from, unit), vec_sub(to, unit), plot_dot,
                &(Dots){scene, LOOK_PORTAL});
}

static void draw_entity(const Scene *scene, const Entity *entity, Aabb selected) {
    const EntitySpec *spec = entity->spec;
    const Vec at = spec->box.center;
    if (entity_appearance(entity)->look == LOOK_HIDDEN && !player_of(entity))
        draw_labelled(scene, spec->box,
                      portal_is_landing(spec)               ? "Arrival"
                      : entity_is_in(entity, GROUP_TRIGGER) ? "Zone"
                                                            : "hidden",
                      LOOK_INFO);
    if (spec->patrol && soldier_of(entity))
        dot_outline(scene, obb_from_aabb(*spec->patrol), LOOK_PATROL);
    if (spec->exit != NO_BODY && aabb_holds(selected, (Aabb){at, at}))
        dot_between(scene, at, entity_position(world_peek(scene->world, spec->exit)));
}

static void draw_omitted(const Scene *scene, const Snippet *snippet) {
    const Ink *ink = &scene->canvas->theme->inks[snippet->category->look];
    const Rect cells = camera_cells(scene->camera, aabb_grow(snippet->bounds, vec_scale(HAIR, -1)));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (!scene_marked(scene, x, y, MARK_ACTOR))
                canvas_paint(scene->canvas, x, y, ink->glyphs[0], ink->fg, ink->bg);
}

void draw_unseen(const Scene *scene, const Editor *editor) {
    const Aabb view = camera_view(scene->camera);
    ARRAY_EACH (const Slot, slot, &editor->draft.slots) {
        const Snippet *snippet = &slot->snippet;
        if (!snippet->text.size || !aabb_meets(snippet->bounds, view))
            continue;
        if (!snippet->category)
            draw_labelled(scene, obb_from_aabb(snippet->bounds), "?", LOOK_FAINT);
        else if (editor->preview.omits_walls && snippet->category->kind &&
                 preview_may_omit(snippet))
            draw_omitted(scene, snippet);
    }
    ARRAY_EACH (const int, index, &scene->scenery) {
        const Scenery *scenery = &scene->world->level->scenery.items[*index];
        if (scenery->kind == SCENERY_DARK)
            draw_labelled(scene, scenery->box, "Dark", LOOK_FAINT);
        else if (scenery->kind == SCENERY_LIGHT)
            draw_labelled(scene, scenery->box, "Light", LOOK_ACCENT);
    }
    const Aabb selected = selection_bounds(editor);
    ARRAY_EACH (const Entity, entity, &scene->world->entities)
        if (!entity->spec->dormant)
            draw_entity(scene, entity, selected);
}
