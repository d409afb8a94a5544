// The ground that is about to be struck. A mark fills from its source, and the blow lands as it
// reaches the edge. No fog or darkness hides it.
#include "arpg/game/actors/crate.h"
#include "arpg/game/actors/soldier.h"
#include "arpg/game/combat/bolt.h"
#include "arpg/game/combat/bomb.h"
#include "view/scene/parts.h"

static const double RICOCHET_STEP_UNITS = 0.25;
static const double CROWD_FILLS_AT = 0.6;

typedef struct Threat {
    const Attacker *attacker; // or NULL for a blast
    Vec source;
    double reach;
    double progress; // 1 as the blow lands
} Threat;

// Such as a key, which should not vanish under a mark.
static bool holds_a_small_thing(const Scene *scene, int x, int y) {
    return scene_marked(scene, x, y, MARK_THING) &&
           canvas_at(scene->canvas, x, y)->style & STYLE_BOLD;
}

bool scene_shows_threat(const Scene *scene, Spot spot) {
    const Ink *inks = scene->canvas->theme->inks;
    const Cell *cell = canvas_at(scene->canvas, spot.x, spot.y);
    return cell && (cell->glyph == inks[LOOK_THREAT].glyphs[0] ||
                    cell->glyph == inks[LOOK_IMMINENT].glyphs[0]);
}

static void draw_threat(Scene *scene, Threat threat) {
    const Rect cells = camera_cells(
        scene->camera, aabb_around(threat.source, (Vec){threat.reach + 1, threat.reach + 1}));
    const Ink *inks = scene->canvas->theme->inks;
    // In a great crowd it fills all at once, a little before the blow.
    const double share = scene->crowd_beat ? threat.progress > CROWD_FILLS_AT : threat.progress;
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const Vec point = camera_unproject(scene->camera, x, y);
            const double distance = vec_distance(point, threat.source);
            const bool inside = threat.attacker ? attack_threatens(threat.attacker, point)
                                                : distance <= threat.reach;
            if (!inside || scene_marked(scene, x, y, MARK_WALL) ||
                holds_a_small_thing(scene, x, y) ||
                query_ray(&scene->world->physics, threat.source, point, GROUP_OPAQUE,
                          &scene->scratch) != NO_BODY)
                continue;
            const bool filled = share >= 1 || distance <= share * threat.reach ||
                                canvas_at(scene->canvas, x, y)->bg == inks[LOOK_IMMINENT].bg;
            const Ink *ink = &inks[filled ? LOOK_IMMINENT : LOOK_THREAT];
            canvas_paint(scene->canvas, x, y, ink->glyphs[0], ink->fg, ink->bg);
            if (threat.progress >= 1 && !scene->crowd_beat)
                canvas_reverse(scene->canvas, (Rect){x, y, 1, 1});
        }
}

// A lane ends at the first wall, and should be full when it reaches that.
static double visible_reach(Scene *scene, const Attacker *attacker) {
    const Vec from = entity_position(attacker->entity);
    const double reach = attack_reach(attacker);
    const Vec to = vec_add(from, vec_scale(attacker->aim, reach));
    const int wall = query_ray(&scene->world->physics, from, to, GROUP_OPAQUE, &scene->scratch);
    double fraction = 1;
    if (wall != NO_BODY && attack_current(attacker)->style != ATTACK_SPIN &&
        attack_current(attacker)->bolts <= 1)
        obb_raycast(&world_peek(scene->world, wall)->body->box, from, to, &fraction);
    return reach * fraction;
}

// Where a bolt will go after it has bounced.
static void draw_ricochet(Scene *scene, const Attacker *attacker, int bolt) {
    const Ink *ink = &scene->canvas->theme->inks[LOOK_THREAT];
    Flight flight = {entity_position(attacker->entity), attack_bolt_direction(attacker, bolt),
                     attack_reach(attacker)};
    Flight next = bolt_trace(scene->world, &flight, &scene->scratch);
    bolt_trace(scene->world, &next, &scene->scratch);
    for (int i = 1; i < next.length / RICOCHET_STEP_UNITS; i++) {
        const Spot spot = camera_spot(
            scene->camera, vec_add(next.from, vec_scale(next.direction, i * RICOCHET_STEP_UNITS)));
        if (!scene_marked(scene, spot.x, spot.y, MARK_WALL) && !scene_shows_threat(scene, spot))
            canvas_paint(scene->canvas, spot.x, spot.y, ink->glyphs[0], ink->fg, ink->bg);
    }
}

static void draw_attack(Scene *scene, const Attacker *attacker) {
    const bool shows =
        attacker->phase == ATTACK_WINDUP ||
        (attacker->phase == ATTACK_STRIKE && attack_current(attacker)->style == ATTACK_SPIN);
    if (shows && attack_reach(attacker) > 0)
        draw_threat(scene, (Threat){attacker, entity_position(attacker->entity),
                                    visible_reach(scene, attacker),
                                    attack_windup_progress(scene->world, attacker)});
    for (int bolt = 0; shows && attack_current(attacker)->style == ATTACK_SHOOT &&
                       bolt < attack_current(attacker)->bolts;
         bolt++)
        draw_ricochet(scene, attacker, bolt);
}

void scene_threats(Scene *scene) {
    const World *world = scene->world;
    scene_find_nearby(scene, PHASE_ACTORS,
                      GROUP_BOMB | GROUP_CRATE | (scene->player->hearts ? GROUP_ENEMY : 0),
                      MAX_THREAT_UNITS);
    ARRAY_EACH (const int, index, &scene->nearby) {
        const Entity *entity = world_peek(world, *index);
        if (soldier_of(entity))
            draw_attack(scene, &soldier_of(entity)->attacker);
        else if (entity->kind == &BOMB_KIND || crate_is_lit(entity))
            draw_threat(scene,
                        (Threat){NULL, bomb_landing(world, entity), bomb_radius(world, entity),
                                 bomb_fuse_progress(world, entity)});
    }
}
