// The map of what has been seen.
#include "arpg/view/ui/hud.h"

#include "arpg/game/story/story.h"
#include "arpg/view/ui/prose.h"

static const double MIN_ROWS_PER_UNIT = 0.125;

// The patch of seen ground that the player is in, give or take: rooms elsewhere in the world are
// left out by stopping at the first row or column with nothing seen.
static Aabb seen_round_player(const Player *player) {
    const Aabb furthest = aabb_around(player_position(player), (Vec){300, 300});
    Aabb patch = {player_position(player), player_position(player)};
    for (bool grew = true; grew;) {
        const Aabb rim = aabb_grow(patch, (Vec){SEEN_CELL_UNITS, SEEN_CELL_UNITS});
        const int across = (int)(aabb_size(rim).x / SEEN_CELL_UNITS + 0.5);
        const int down = (int)(aabb_size(rim).y / SEEN_CELL_UNITS + 0.5);
        grew = false;
        for (int y = 0; y <= down; y++)
            for (int x = 0; x <= across; x += y && y < down ? across : 1) {
                const Vec point = vec_add(rim.min, vec_scale((Vec){x, y}, SEEN_CELL_UNITS));
                if (aabb_holds(furthest, (Aabb){point, point}) &&
                    journal_has_seen(&player->journal, point)) {
                    patch = aabb_union(patch, (Aabb){point, point});
                    grew = true;
                }
            }
    }
    return patch;
}

static void draw_landmarks(const Scene *scene) {
    ARRAY_EACH (const int, index, &scene->bodies) {
        const Entity *entity = world_peek(scene->world, *index);
        const Ink ink = theme_ink(scene->canvas->theme, entity_appearance(entity));
        const Look look = entity_appearance(entity)->look;
        if (look == LOOK_NPC || look == LOOK_DOOR || look == LOOK_GATE)
            pen_mark((Pen){scene->canvas, scene->camera, ink.fg, false}, entity_position(entity),
                     ink.glyphs[0]);
    }
}

static void draw_pin(const Canvas *canvas, const Camera *camera, Vec point, uint32_t glyph,
                     Look look) {
    const Spot spot = camera_spot(
        camera, aabb_clamp((Aabb){camera_unproject(camera, 0, 0),
                                  camera_unproject(camera, camera->width - 1, camera->height - 1)},
                           point));
    canvas_paint(canvas, spot.x, spot.y, glyph, theme_color(canvas->theme, look), BLACK);
    canvas_reverse(canvas, (Rect){spot.x, spot.y, 1, 1});
}

void hud_world_map(const Canvas *canvas, Scene *scene, const World *world, const Player *player) {
    const Aabb patch = seen_round_player(player);
    const Vec size = vec_add(aabb_size(patch), (Vec){4, 4});
    const double fitting =
        real_min(canvas->area.width / (2 * size.x), canvas->area.height / size.y);
    Camera camera = {real_clamp(fitting, MIN_ROWS_PER_UNIT, 1), 0, 0, canvas->area.width,
                     canvas->area.height};
    camera_center(&camera,
                  fitting < MIN_ROWS_PER_UNIT ? player_position(player) : aabb_center(patch));

    scene_draw_land(scene, canvas, &camera, world, player);
    draw_landmarks(scene);
    for (int y = 0; y < camera.height; y++)
        for (int x = 0; x < camera.width; x++)
            if (!journal_has_seen(&player->journal, camera_unproject(&camera, x, y)))
                canvas_paint(canvas, x, y, ' ', WHITE, BLACK);
    const Goal *goal = story_goal(world, player);
    if (goal && goal->placed)
        draw_pin(canvas, &camera, goal->at, 'X', LOOK_ACCENT);
    draw_pin(canvas, &camera, player_position(player), '@', LOOK_PLAYER);
}
