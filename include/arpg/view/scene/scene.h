// The game's picture: ground, walls, light and actors, as a camera sees them.
#pragma once

#include "arpg/view/scene/scene_state.h"

// The camera must be the canvas's size.
void scene_draw(Scene *scene, const Canvas *canvas, const Camera *camera, const World *world,
                const Player *player);
// Whether the last scene drawn had that point in sight, and in the light.
bool scene_shows(const Scene *scene, Vec point);
// props.c: adds the glyph or two that such a thing is drawn with, at the furthest zoom.
void scene_add_sample(const Theme *theme, const Appearance *appearance, Buffer *text);
void scene_free(Scene *scene);
