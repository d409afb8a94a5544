// What a fight looks like: the sword's arc, bolts, bombs and sparks.
#include "arpg/game/combat/bomb.h"
#include "arpg/game/combat/gear.h"
#include "arpg/game/combat/sword.h"
#include "view/blocks.h"
#include "view/scene/parts.h"

static const double SPARK_SECONDS = 0.3;
static const double BOLT_TAIL_UNITS = 0.7;
static const double DRAWN_SHARE = 0.85; // of the blade, so that what it seems to touch it does hit
enum { TRAIL_POSES = 16 };

static bool holds_a_letter(const Scene *scene, int x, int y) {
    ARRAY_EACH (const Placed, placed, &scene->placed)
        if (placed->spot.x == x && placed->spot.y == y)
            return true;
    return false;
}

// A bolt passes in front of everything but the actors' letters.
static void put_at(const Scene *scene, Vec point, uint32_t glyph, Color color) {
    const Spot spot = camera_spot(scene->camera, point);
    if (!holds_a_letter(scene, spot.x, spot.y))
        canvas_put_bold(scene->canvas, spot.x, spot.y, glyph, color);
}

typedef struct Stroke {
    const Scene *scene;
    Color color;
    int behind; // the marks of cells that it does not cover
} Stroke;

static bool is_fine(const Scene *scene) {
    return scene->canvas->theme->options.blocks && !scene->canvas->theme->options.lean;
}

static void plot_stroke(void *context, int x, int y, uint32_t slope) {
    const Stroke *stroke = context;
    const Scene *scene = stroke->scene;
    if (is_fine(scene) && !scene_marked(scene, x / 2, y / 2, stroke->behind))
        blocks_plot(scene->canvas, x, y, stroke->color);
    else if (!is_fine(scene) && !scene_marked(scene, x, y, stroke->behind))
        canvas_put_bold(scene->canvas, x, y, slope, stroke->color);
}

static void draw_line(Stroke stroke, Vec from, Vec to) {
    const Camera camera =
        is_fine(stroke.scene) ? blocks_camera(stroke.scene->camera) : *stroke.scene->camera;
    raster_line(&camera, from, to, plot_stroke, &stroke);
}

static Vec blade_tip(const Obb *blade, Vec ahead) {
    const double length = DRAWN_SHARE * blade->half.x;
    return vec_add(blade->center,
                   vec_scale(blade->axis, vec_dot(blade->axis, ahead) < -1e-6 ? -length : length));
}

// It passes behind every figure, so that an enemy that it misses is not hidden.
static void draw_sword(Scene *scene, const Entity *sword) {
    const World *world = scene->world;
    const Color color = theme_color(scene->canvas->theme, LOOK_SWORD);
    // The axis of a sword that turns about the player points outward already.
    const Vec ahead = world->rules.sword_turns_about_center
                          ? (Vec){0, 0}
                          : facing_vector(sword_of(sword)->owner->entity->actor->facing);
    const Stroke blade = {scene, color,
                          MARK_ACTOR | (world->rules.sword_turns_about_center ? MARK_OPAQUE : 0)};
    const Stroke trail = {scene, color_mix(color, BLACK, 35), blade.behind};
    for (int pose = 0; pose < TRAIL_POSES && pose < sword_progress(world, sword) * TRAIL_POSES;
         pose++) {
        const Obb past = sword_pose(world, sword, (double)pose / TRAIL_POSES);
        const Vec tip = blade_tip(&past, ahead);
        const Spot spot = camera_spot(scene->camera, tip);
        if (is_fine(scene))
            draw_line(trail, tip, tip);
        else if (!scene_marked(scene, spot.x, spot.y, trail.behind))
            canvas_put_bold(scene->canvas, spot.x, spot.y, U'·', trail.color);
    }
    const Obb *box = &sword->body->box;
    const Vec tip = blade_tip(box, ahead);
    draw_line(blade, vec_sub(box->center, vec_sub(tip, box->center)), tip);
}

static void draw_bolt(const Scene *scene, const Entity *bolt) {
    const Ink *ink = &scene->canvas->theme->inks[LOOK_BOLT];
    const bool is_own = bolt->spec->owner == scene->player->entity->index;
    const Color color = is_own ? theme_color(scene->canvas->theme, LOOK_ARROW) : ink->fg;
    const Vec head = entity_position(bolt);
    if (!is_own || !scene->crowd_beat)
        draw_line((Stroke){scene, color, MARK_ACTOR},
                  vec_sub(head, vec_scale(bolt->body->box.axis, BOLT_TAIL_UNITS)), head);
    if (!is_fine(scene) || ink->own_glyph)
        put_at(scene, head, ink->glyphs[0], color);
}

void scene_put_spark(const Scene *scene, Vec point, uint32_t glyph, Look look) {
    const Spot spot = camera_spot(scene->camera, point);
    if (!scene_marked(scene, spot.x, spot.y, MARK_ACTOR) && !scene_shows_threat(scene, spot))
        canvas_put_bold(scene->canvas, spot.x, spot.y, glyph,
                        theme_color(scene->canvas->theme, look));
}

// Every spark is a dot, so that none is taken for a missile or a thing.
static void draw_spark(const Scene *scene, const Spark *spark) {
    static const struct {
        Look look;
        int rays;
        double radius;
    } KINDS[SPARK_KIND_COUNT] = {
        [SPARK_HIT] = {LOOK_BAD, 4, 1.1},
        [SPARK_KILL] = {LOOK_ACCENT, 8, 1.7},
        [SPARK_CUT] = {LOOK_BUSH, 5, 1.2},
        [SPARK_GLINT] = {LOOK_INFO, 4, 1.2},
        [SPARK_PARRY] = {LOOK_TEXT, 4, 0.9},
        [SPARK_CRITICAL] = {LOOK_OPEN, 8, 2},
        [SPARK_BLAST] = {LOOK_ACCENT, 24, BLAST_RADIUS_UNITS},
        [SPARK_BURST] = {LOOK_INFO, 12, BURST_RADIUS_UNITS},
        [SPARK_IMPACT] = {LOOK_ACCENT, 4, 1.3},
        [SPARK_SPLASH] = {LOOK_INFO, 8, 1.5},
        [SPARK_SUMMON] = {LOOK_SUMMONER, 4, 0.9},
    };
    const Spot spot = camera_spot(scene->camera, spark->at);
    if (scene_has_fog(scene) && (!scene_mark(scene, spot.x, spot.y) ||
                                 scene_shade(scene, spot.x, spot.y).visibility != IN_SIGHT))
        return;
    const double age =
        world_seconds(scene->world, scene->world->step - spark->step) / SPARK_SECONDS;
    for (int ray = 0; ray < KINDS[spark->kind].rays && age >= 0 && age < 1; ray++) {
        const Vec way = vec_from_degrees(45 + 360.0 * ray / KINDS[spark->kind].rays);
        scene_put_spark(
            scene,
            vec_add(spark->at, vec_scale(way, KINDS[spark->kind].radius * (0.4 + 0.6 * age))),
            age < 0.6 ? U'•' : U'·', KINDS[spark->kind].look);
    }
}

void scene_action(Scene *scene) {
    const Ink *bomb = &scene->canvas->theme->inks[LOOK_BOMB];
    for (int i = 0; i < SPARKS_KEPT && !scene->crowd_beat; i++)
        draw_spark(scene, &scene->world->sparks[i]);
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *entity = world_peek(scene->world, *index);
        if (sword_of(entity))
            draw_sword(scene, entity);
        else if (entity_is_in(entity, GROUP_PROJECTILE))
            draw_bolt(scene, entity);
        const Spot spot = camera_spot(scene->camera, entity_position(entity));
        if (entity->kind == &BOMB_KIND && !holds_a_letter(scene, spot.x, spot.y))
            scene_put_letter(scene, spot, bomb->glyphs[0], bomb->fg);
    }
}
