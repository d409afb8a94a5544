// What may reach into the picture from far outside it. So wide an area is mostly walls, so it is
// quicker to go through those that take turns than to ask the quadtree.
#include "view/scene/parts.h"

void scene_find_nearby(Scene *scene, Phase phase, Groups wanted, double margin) {
    const Physics *physics = &scene->world->physics;
    const Aabb area = aabb_grow(camera_view(scene->camera), (Vec){margin, margin});
    scene->nearby.count = 0;
    ARRAY_EACH (const int, index, &scene->world->turns[phase]) {
        const Body *body = physics_body(physics, *index);
        if (physics->is_enabled.items[*index] && body->filter.groups & wanted &&
            aabb_meets(obb_bounds(&body->box), area))
            array_push(&scene->nearby, *index);
    }
}
