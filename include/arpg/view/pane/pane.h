// The debug pane: the running world's colliders, grid and searches, and an inspector.
#pragma once

#include "arpg/view/pane/layers.h"
#include "arpg/view/pane/path_debug.h"
#include "arpg/view/raster.h"

enum { PANE_WHOLE_SEARCH = 0 };

// What only the running program can know. Without it, timings show as "-".
typedef struct Timings {
    bool measured;
    double ticks_per_second;
    double tick_microseconds;
    double bytes_per_frame;
} Timings;

typedef struct Pane {
    int player; // whose pane it is
    Layers layers;
    PaneLayout layout;
    PanePage page;
    int body;                   // the chosen one; NO_BODY picks the soldier nearest to the player
    bool pinned;                // the user chose it, so it is kept however far away it is
    int soldier;                // whose grid is shown: the last soldier to have been chosen
    int pair;                   // for SAT: which of the chosen body's neighbours, from the nearest
    int wave;                   // for the search layer, from 1, or PANE_WHOLE_SEARCH
    const Pathfinder *compared; // shown beside the soldier's own in the search layer, or NULL

    bool follows; // the chosen body, rather than the cursor
    bool has_cursor;
    Vec cursor;
    bool zoom_chosen;
    bool shows_whole_world; // whatever its size, so it sets the zoom
    int zoom;

    // From the last frame, for the mouse and for panning.
    Camera camera;
    Rect map_area;

    PathDebug path_debug;
    EventLog events; // for the world to write in
    IntArray bodies;
    ARRAY(bool) wall_pixels;
    IntArray scratch;
} Pane;

void pane_init(Pane *pane, int player);
void pane_free(Pane *pane);
// The one after that which is in use on a screen of that size.
PaneLayout pane_next_layout(const Pane *pane, int width, int height);
// Cuts the pane's part off `game`, by the layout.
Canvas pane_take_room(const Pane *pane, Canvas *game);
void pane_draw(Pane *pane, const Canvas *canvas, const World *world, const Timings *timings);
// In place of that, for a ranked dungeon: the player's own map, and no layer or inspector.
void pane_draw_seen(const Pane *pane, const Canvas *canvas, const World *world);
// The colliders alone, over any picture. The actors stay in sight.
void pane_draw_colliders(Pane *pane, const Canvas *canvas, const Camera *camera,
                         const World *world);

// Makes sure that a body which is there is chosen: unless pinned, a soldier near the player.
void pane_keep_up(Pane *pane, const World *world);
// Likewise, and that its path debug is up to date.
void pane_settle(Pane *pane, const World *world);
// The next or previous body that is not a wall.
void pane_choose_next(Pane *pane, const World *world, int way);
// The body under or beside the point, favouring actors. False if there is none.
bool pane_choose_at(Pane *pane, const World *world, Vec point);
// One that pane_zoom_parse gives.
void pane_set_zoom(Pane *pane, int zoom);
