// What the parts of the debug pane share.
#pragma once

#include "arpg/physics/query.h"
#include "arpg/view/pane/pane.h"
#include "arpg/view/ui/prose.h"

// One frame of the pane's map.
typedef struct Sheet {
    Pane *pane;
    const World *world;
    const Canvas *canvas;
    const Camera *camera;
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

// bodies.c
void draw_colliders(const Sheet *sheet);
void draw_letters(const Sheet *sheet);
// A letter that would cover @, W or the chosen body steps aside along `way`. Returns the cell that
// it got.
Spot put_letter_aside(const Sheet *sheet, Vec point, Vec way, uint32_t letter, Look look);
void draw_boxes(const Sheet *sheet);
void draw_contacts(const Sheet *sheet);
void draw_quadtree(const Sheet *sheet);
void draw_quadtree_counts(const Sheet *sheet);
void draw_ray(const Sheet *sheet);

// paths.c
void draw_grid(const Sheet *sheet);
void draw_distances(const Sheet *sheet);
void draw_route(const Sheet *sheet);
void draw_route_ends(const Sheet *sheet);
void draw_search(const Sheet *sheet);
void explain_search(const Canvas *canvas, const Pane *pane, const World *world);

// sat_explainer.c
void draw_sat(const Sheet *sheet);
void explain_sat(const Canvas *canvas, Pane *pane, const World *world);

// legend.c. With a canvas of no height it only counts the rows that it needs.
int draw_legend(const Canvas *canvas, Layers layers);

// inspector.c
void draw_inspector(const Canvas *canvas, const Pane *pane, const World *world,
                    const Timings *timings);
// As in "soldier 170" or "static 17.3". Returns `name`.
enum { BODY_NAME_BYTES = 40 };
const char *name_body(const Entity *entity, char name[BODY_NAME_BYTES]);
