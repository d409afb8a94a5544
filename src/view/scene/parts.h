// The parts of a scene. scene.c calls them, and none of them knows scene.c.
#pragma once

#include "arpg/view/scene/scene_state.h"

// In the order that they are drawn.
void scene_backdrop(Scene *scene);
void scene_land(Scene *scene);
void scene_prop(const Scene *scene, const Entity *entity, const Ink *ink);
void scene_light(Scene *scene);
// Adds what the light depends on besides the land.
void scene_light_key(Scene *scene, Buffer *key);
void scene_threats(Scene *scene);
void scene_actors(Scene *scene);
void scene_action(Scene *scene);
