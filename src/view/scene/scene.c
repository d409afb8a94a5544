#include "arpg/view/scene/scene.h"

#include "arpg/game/actors/portal.h"
#include "view/scene/parts.h"

static const Vec SPRITE_MARGIN_UNITS = {3, 3};

// The iris closes while a portal carries the player.
static void draw_iris(const Scene *scene) {
    const double open = portal_iris(scene->world, scene->player);
    if (open >= 1)
        return;
    const double radius = open * open * vec_length(aabb_size(camera_view(scene->camera))) * 0.6;
    for (int y = 0; y < scene->camera->height; y++)
        for (int x = 0; x < scene->camera->width; x++)
            if (vec_distance(camera_unproject(scene->camera, x, y),
                             player_position(scene->player)) > radius + 3 * open)
                canvas_paint(scene->canvas, x, y, ' ', WHITE, BLACK);
}

void scene_draw(Scene *scene, const Canvas *canvas, const Camera *camera, const World *world,
                const Player *player) {
    scene->canvas_copy = *canvas;
    scene->canvas = &scene->canvas_copy;
    scene->camera_copy = *camera;
    scene->camera = &scene->camera_copy;
    scene->world = world;
    scene->player = player;
    query_area(&world->physics, aabb_grow(camera_view(camera), SPRITE_MARGIN_UNITS), ALL_GROUPS,
               &scene->bodies);
    quadtree_query(&world->level->scenery_tree, camera_view(camera), &scene->scenery);
    scene_note_crowd(scene);
    scene_backdrop(scene);
    scene_threats(scene);
    scene_crates(scene);
    scene_actors(scene);
    scene_rotors(scene);
    scene_action(scene);
    draw_iris(scene);
}

bool scene_shows(const Scene *scene, Vec point) {
    const Spot spot = camera_spot(scene->camera, point);
    return scene_mark(scene, spot.x, spot.y) &&
           scene_shade(scene, spot.x, spot.y).visibility == IN_SIGHT;
}

void scene_free(Scene *scene) {
    array_free(&scene->marks);
    array_free(&scene->bodies);
    array_free(&scene->scenery);
    array_free(&scene->nearby);
    array_free(&scene->scratch);
    array_free(&scene->placed);
    array_free(&scene->crowd);
    buffer_free(&scene->backdrop.key);
    buffer_free(&scene->backdrop.next_key);
    array_free(&scene->backdrop.cells);
    array_free(&scene->backdrop.marks);
    buffer_free(&scene->lighting.key);
    buffer_free(&scene->lighting.next_key);
    array_free(&scene->lighting.shades);
    array_free(&scene->lighting.of_ground);
    array_free(&scene->lighting.sums);
    array_free(&scene->lighting.lamps);
    array_free(&scene->lighting.dark);
}
