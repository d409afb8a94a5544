// A whole frame of play: the picture, what stands round it, and the pane. It only reads the world.
#pragma once

#include "arpg/view/pane/pane.h"
#include "arpg/view/ui/hud.h"
#include "arpg/view/ui/popup.h"

enum { MIN_COLUMNS = 40, MIN_ROWS = 12 };

typedef struct View {
    int player; // whose view it is
    int zoom;   // rows a unit: 1, 2 or 4; 0 goes by the window
    bool jumps;
    bool pane_open;
    bool hides_hints;  // the compass, and the prompt to talk
    bool under_popup;  // so no message or prompt pokes out, and a big moment is over
    bool overlay;      // colliders over the picture
    bool hides_unseen; // so the pane shows only the map, and there is no overlay
    int covered_rows;  // at the bottom, by a box that the picture must keep above
    Pane pane;

    // Borrowed for the next frame.
    const char *name;   // for a level with no title
    const char *status; // at the top right
    const char *notice; // in place of the world's message, or NULL
    const char *hints;
    Timings timings;
    Company company;
    bool has_ghost;
    Vec ghost; // where the player who is being raced is
    bool has_marker;
    Vec marker; // what has been clicked on

    Camera camera;
    Rect picture;
    Scroll scroll; // how the picture moved in the last frame
    Camera drawn_with;
    Scene scene;
} View;

void view_init(View *view);
void view_free(View *view);
// Moves the camera. Call it after each tick, so that a frame does not depend on those before it.
void view_track(View *view, const Canvas *screen, const World *world);
void view_draw(View *view, const Canvas *screen, const World *world);
// In a calm scene, how long until the player comes to another cell; 0 in any other.
double view_still_seconds(const View *view, const World *world);
// The top line, and the map of what has been seen.
void view_draw_world_map(View *view, const Canvas *screen, const World *world);
// Has the popup keep off the player and the enemies of the last frame.
void view_avoid_fighters(const View *view, Popup *popup);
