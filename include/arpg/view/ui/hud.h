// What stands round the game's picture.
#pragma once

#include "arpg/view/scene/scene.h"

enum { SIDEBAR_COLUMNS = 24 };

// Hearts, what to do next and which way that lies; `status` goes at the right.
void hud_top_line(const Canvas *canvas, const World *world, const Player *player, const char *name,
                  const char *status);
// The newest message while it is fresh, or NULL.
const char *hud_message(const World *world, const Player *player);
// The toughest soldier that is chasing in the scene, just drawn, with its health.
void hud_foe(const Canvas *line, const Scene *scene);
// Names what the scene, just drawn, has in view, and what the player carries.
void hud_sidebar(const Canvas *canvas, Scene *scene);
// The map of all that has been seen round about.
void hud_world_map(const Canvas *canvas, Scene *scene, const World *world, const Player *player);
// The title screen's picture and name, above the menu.
void hud_title(const Canvas *canvas, const char *subtitle);
void hud_too_small(const Canvas *canvas, int min_width, int min_height);
