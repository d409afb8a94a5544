// A great crowd, where bytes count. Its far members are plain letters, which move only now and then
// and all at once, and the rest of the picture does without its ornaments.
#include "view/scene/parts.h"

static const double CROWD_SECONDS = 2;
static const double CROWD_NEAR_UNITS = 3.5; // nobody who could soon strike is out of date
enum { CROWD = 30 };

void scene_note_crowd(Scene *scene) {
    const ThemeOptions options = scene->canvas->theme->options;
    const int64_t beat = scene->world->step / world_steps(scene->world, CROWD_SECONDS) + 1;
    int enemies = 0;
    ARRAY_EACH (const int, index, &scene->bodies)
        enemies += entity_is_in(world_peek(scene->world, *index), GROUP_ENEMY);
    scene->crowd_beat = enemies >= CROWD && (options.lean || options.plain) ? beat : 0;
}

bool scene_is_far_in_crowd(const Scene *scene, const Entity *entity) {
    return scene->crowd_beat && soldier_of(entity) && entity->spec->dormant &&
           soldier_of(entity)->attacker.phase == ATTACK_READY &&
           entity_distance(entity, scene->player->entity) >= CROWD_NEAR_UNITS;
}

Vec scene_shown_position(Scene *scene, const Entity *entity) {
    if (!scene->crowd_beat)
        return entity_position(entity);
    while (scene->crowd.count <= entity->index)
        array_push(&scene->crowd, (ShownPlace){0});
    ShownPlace *shown = &scene->crowd.items[entity->index];
    if (shown->beat != scene->crowd_beat || !scene_is_far_in_crowd(scene, entity))
        *shown = (ShownPlace){entity_position(entity), scene->crowd_beat};
    return shown->at;
}
