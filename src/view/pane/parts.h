// What the parts of the debug pane share.
#pragma once

#include "arpg/physics/physics.h"
#include "arpg/view/pane/pane.h"
#include "arpg/view/ui/prose.h"

// One frame of the pane's map.
typedef struct Sheet {
    Pane *pane;
    const World *world;
    const Canvas *canvas;
    const Camera *camera;
    const ShownSearch *search;
} Sheet;

static inline const Player *pane_player(const Pane *pane, const World *world) {
    return world_peek_player(world, pane->player);
}

static inline const Player *sheet_player(const Sheet *sheet) {
    return pane_player(sheet->pane, sheet->world);
}

static inline Pen sheet_pen(const Sheet *sheet, Look look) {
    return (Pen){sheet->canvas, sheet->camera, theme_color(sheet->canvas->theme, look), false};
}

static inline Pen dotted(Pen pen) {
    pen.dotted = true;
    return pen;
}

static inline const Soldier *shown_soldier(const Pane *pane, const World *world) {
    return pane->soldier == NO_BODY ? NULL : soldier_of(world_peek(world, pane->soldier));
}

// Further out, a character stands for two or more rows of the grid.
static inline bool cells_have_own_rows(const Pane *pane) {
    return pane->zoom >= 1;
}

// text.c
// As in "soldier 170" or "static 17.3". Returns `name`.
enum { BODY_NAME_BYTES = 40 };
const char *name_body(const Entity *entity, char name[BODY_NAME_BYTES]);
// Each takes the next rows of `rest`.
void text_row(Canvas *rest, const char *label, const char *format, ...) PRINTF_LIKE(3);
void text_wrap(Canvas *rest, Look look, const char *format, ...) PRINTF_LIKE(3);

// cells.c: the layers that fill the map. A character shows two pixels, one above the other.
void draw_ground(const Sheet *sheet);
bool walls_are_outlined(const Pane *pane);
// The cells whose centres lie in a pixel, or the one that it lies in. False outside the world.
bool cells_of_pixel(const Sheet *sheet, int x, int pixel_y, GridRect *cells);
// Where a grid cell is several characters, only one of them carries its glyph.
bool carries_glyph(const Sheet *sheet, int x, int y, GridCell cell);
// Whether the character shows a blocked cell or a wall in any part.
bool shows_obstacle(const Cell *cell);

// bodies.c
void draw_colliders(const Sheet *sheet);
void draw_every_outline(const Sheet *sheet);
void draw_letters(const Sheet *sheet);
// A letter that would cover @, W or the chosen body steps aside along `way`. Returns the cell that
// it got.
Spot put_letter_aside(const Sheet *sheet, Vec point, Vec way, uint32_t letter, Look look);
void draw_boxes(const Sheet *sheet);
void draw_contacts(const Sheet *sheet);
void draw_ray(const Sheet *sheet);
void draw_inflated(const Sheet *sheet);
// Where detection saw it: before the response moved it.
Obb box_as_detected(const World *world, const Entity *entity);

// broad_phase.c
void draw_quadtree(const Sheet *sheet);
void draw_quadtree_counts(const Sheet *sheet);
void draw_candidates(const Sheet *sheet);
void explain_candidates(Canvas *rest, Pane *pane, const World *world);

// events.c
void draw_events(const Sheet *sheet);
void explain_events(Canvas *rest, Pane *pane, const World *world);

// paths.c
void draw_window(const Sheet *sheet);
void draw_distances(const Sheet *sheet);
void draw_route(const Sheet *sheet);
void draw_route_ends(const Sheet *sheet);
void draw_search(const Sheet *sheet);
// The wave that is shown of it, from 1; 0 if there is no search.
int wave_shown(const Pane *pane, const PathTrace *trace);
bool trace_has_jumps(const PathTrace *trace);
bool goal_is_known(const Pane *pane, const PathTrace *trace);
bool route_is_known(const Pane *pane, const PathTrace *trace);

// search_explainer.c
void explain_search(Canvas *rest, Pane *pane, const World *world);
// Its name, cells expanded and length, in two rows.
void explain_one_of_two(Canvas *rest, const Pane *pane, const ShownSearch *search);

// why.c: what a soldier notices, and what stops it.
void draw_senses(const Sheet *sheet);
void draw_cursor_cell(const Sheet *sheet);
void explain_cursor_cell(Canvas *rest, Pane *pane, const World *world);
void explain_target(Canvas *rest, Pane *pane, const World *world, const Soldier *soldier);
void add_reason(Buffer *text, const Soldier *soldier, const StateChange *change);

// sight.c
void draw_sight(const Sheet *sheet);

// sat_explainer.c
void draw_sat(const Sheet *sheet);
void explain_sat(Canvas *rest, Pane *pane, const World *world);

// map.c
void draw_map(Pane *pane, const Canvas *canvas, const World *world, const ShownSearch *search);

// legend.c. With a canvas of no height it only counts the rows that it needs.
int draw_legend(const Canvas *canvas, const Pane *pane);

// inspector.c
void draw_inspector(const Canvas *canvas, Pane *pane, const World *world, const Timings *timings);
// The rows that the chosen page needs.
int inspector_rows(const Pane *pane);
