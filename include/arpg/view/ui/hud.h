// What stands round the game's picture.
#pragma once

#include "arpg/view/canvas.h"
#include "arpg/view/scene/scene.h"

enum { SIDEBAR_COLUMNS = 24 };

typedef struct TopLine {
    const char *name;   // for a level with no title
    const char *status; // at the right
    const Entity *foe;  // whose health takes the goal's place, or NULL
    bool compass;
} TopLine;

// Hearts, coins and ammunition, what to do next and which way that lies.
void hud_top_line(const Canvas *canvas, const World *world, const Player *player,
                  const TopLine *top);
// The newest message while it is fresh, or NULL.
const char *hud_message(const World *world, const Player *player);
// The toughest soldier that is chasing in the scene, just drawn; or NULL.
const Entity *hud_toughest_foe(const Scene *scene);
// Its name and its health.
void hud_foe(const Canvas *line, const Entity *foe);
void hud_health_bar(const Canvas *canvas, int x, int y, int health, int most);
// Points at a cell of the scene, just drawn.
void hud_marker(const Scene *scene, Spot spot);
// At the edge of the scene, just drawn, on the way to a goal that is not in sight.
void hud_goal_pointer(const Scene *scene);
// Beside whomever the player could talk to in the scene, just drawn.
void hud_talk_prompt(Scene *scene);
void hud_portal_labels(const Scene *scene);
// How long the picture of a big moment lasts.
#define MOMENT_SECONDS 3.5
// The player's last big moment, over the scene, just drawn. `held` shows it as it ends.
void hud_moment(const Scene *scene, bool held);
// Names what the scene, just drawn, has in view, and what the player carries.
void hud_sidebar(const Canvas *canvas, const Scene *scene);
// The map of all that has been seen round about.
void hud_world_map(const Canvas *canvas, const World *world, const Player *player);
// The title screen's picture and name, above the menu.
// The name keeps to the top rows that a menu leaves free.
void hud_title(const Canvas *canvas, int free_rows, const char *subtitle);
void hud_too_small(const Canvas *canvas, int min_width, int min_height);

// party.c: the other players.

enum { MAX_CHAT_ROWS = 4 };

// What is known of a party besides its world. The strings are borrowed, and may be NULL.
typedef struct Company {
    const char *names[MAX_PLAYERS];
    PlayerSet gone; // whose logins have ended
    PlayerSet pingers;
    Vec pings[MAX_PLAYERS];
    const char *chat[MAX_CHAT_ROWS]; // the newest first
} Company;

// Each friend's number, name and hearts.
void hud_party_line(const Canvas *line, const World *world, const Player *player,
                    const Company *company);
// Over the scene, just drawn: friends who are off it or need help, pings, a countdown and the chat.
void hud_party(const Scene *scene, const Company *company);

// floor_plan.c: a dungeon floor as a plan, with two tiles to a cell.

// `tiles` has the characters of the dungeon's legend, row by row. `marks` has a letter or 0 for
// each. A plan that is too big for the canvas is squeezed.
void floor_plan_draw(const Canvas *canvas, const char *tiles, const char *marks, int width,
                     int height);
