// What a fight looks like: where a blow will land, the sword's arc, bolts and sparks.
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/sword.h"
#include "arpg/view/scene/scene.h"

static const double SPARK_SECONDS = 0.3;
static const double MAX_THREAT_UNITS = 16;
enum { TRAIL_POSES = 16 };

static void draw_threat(Scene *scene, const Attacker *attacker) {
    const Ink *ink = &scene->canvas->theme->inks[LOOK_THREAT];
    const bool striking = attacker->phase == ATTACK_STRIKE;
    const Vec position = entity_position(attacker->entity);
    const double reach = attack_current(attacker)->range + 4;
    const Rect cells = camera_cells(scene->camera, aabb_around(position, (Vec){reach, reach}));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Vec point = camera_unproject(scene->camera, x, y);
            if (!scene_marked(scene, x, y, MARK_WALL) && attack_threatens(attacker, point) &&
                query_ray(&scene->world->physics, position, point, GROUP_OPAQUE, &scene->scratch) ==
                    NO_BODY)
                canvas_paint(scene->canvas, x, y, striking ? '*' : ink->glyphs[0],
                             striking ? WHITE : ink->fg, ink->bg);
        }
}

void scene_threats(Scene *scene) {
    if (!scene->player->hearts)
        return;
    const Vec margin = {MAX_THREAT_UNITS, MAX_THREAT_UNITS};
    query_area(&scene->world->physics, aabb_grow(camera_view(scene->camera), margin), GROUP_ENEMY,
               &scene->nearby);
    ARRAY_EACH (const int, index, &scene->nearby) {
        const Soldier *soldier = soldier_of(world_peek(scene->world, *index));
        const AttackPhase phase = soldier ? soldier->attacker.phase : ATTACK_READY;
        if (phase == ATTACK_WINDUP ||
            (phase == ATTACK_STRIKE && attack_current(&soldier->attacker)->style == ATTACK_SPIN))
            draw_threat(scene, &soldier->attacker);
    }
}

static bool holds_a_letter(const Scene *scene, int x, int y) {
    ARRAY_EACH (const Placed, placed, &scene->placed)
        if (placed->spot.x == x && placed->spot.y == y)
            return true;
    return false;
}

// Effects pass in front of everything but the actors' letters.
static void put(const Scene *scene, int x, int y, uint32_t glyph, Color color) {
    if (!holds_a_letter(scene, x, y))
        canvas_put_bold(scene->canvas, x, y, glyph, color);
}

static void put_at(const Scene *scene, Vec point, uint32_t glyph, Color color) {
    const Spot spot = camera_spot(scene->camera, point);
    put(scene, spot.x, spot.y, glyph, color);
}

static void plot_blade(void *context, int x, int y, uint32_t slope) {
    const Scene *scene = context;
    put(scene, x, y, slope, theme_color(scene->canvas->theme, LOOK_SWORD));
}

static void draw_sword(Scene *scene, const Entity *sword) {
    const Ink *ink = &scene->canvas->theme->inks[LOOK_SWORD];
    const Vec ahead = facing_vector(sword_of(sword)->owner->entity->actor->facing);
    for (int pose = 0;
         pose < TRAIL_POSES && pose < sword_progress(scene->world, sword) * TRAIL_POSES; pose++) {
        const Obb past = sword_pose(sword, (double)pose / TRAIL_POSES);
        const Vec tip =
            vec_scale(past.axis, vec_dot(past.axis, ahead) < 0 ? -past.half.x : past.half.x);
        put_at(scene, vec_add(past.center, tip), U'·', color_mix(ink->fg, BLACK, 25));
    }
    const Vec reach = vec_scale(sword->body->box.axis, sword->body->box.half.x);
    raster_line(scene->camera, vec_sub(entity_position(sword), reach),
                vec_add(entity_position(sword), reach), plot_blade, scene);
}

static void draw_spark(const Scene *scene, const Spark *spark) {
    static const struct {
        uint32_t glyph;
        Look look;
        int rays;
        double radius;
    } KINDS[SPARK_KIND_COUNT] = {
        [SPARK_HIT] = {'*', LOOK_BAD, 4, 1.1},
        [SPARK_KILL] = {'*', LOOK_ACCENT, 8, 1.7},
        [SPARK_CUT] = {',', LOOK_BUSH, 5, 1.2},
        [SPARK_GLINT] = {'+', LOOK_INFO, 4, 1.2},
    };
    const double age =
        world_seconds(scene->world, scene->world->step - spark->step) / SPARK_SECONDS;
    for (int ray = 0; ray < KINDS[spark->kind].rays && age >= 0 && age < 1; ray++) {
        const Vec way = vec_from_degrees(45 + 360.0 * ray / KINDS[spark->kind].rays);
        put_at(scene,
               vec_add(spark->at, vec_scale(way, KINDS[spark->kind].radius * (0.4 + 0.6 * age))),
               age < 0.6 ? KINDS[spark->kind].glyph : U'·',
               theme_color(scene->canvas->theme, KINDS[spark->kind].look));
    }
}

void scene_action(Scene *scene) {
    const Ink *bolt = &scene->canvas->theme->inks[LOOK_BOLT];
    for (int i = 0; i < SPARKS_KEPT; i++)
        draw_spark(scene, &scene->world->sparks[i]);
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *entity = world_peek(scene->world, *index);
        if (sword_of(entity))
            draw_sword(scene, entity);
        if (entity_is_in(entity, GROUP_PROJECTILE)) {
            put_at(scene, vec_sub(entity_position(entity), vec_scale(entity->body->box.axis, 0.5)),
                   raster_slope_glyph(entity->body->box.axis), bolt->fg);
            put_at(scene, entity_position(entity), bolt->glyphs[0], bolt->fg);
        }
    }
}
