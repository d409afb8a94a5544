// Finds the entities whose attacks or blades may reach into the picture from far outside it. Such a
// wide area holds mostly walls, so scanning one phase's entities is quicker than a quadtree query.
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
