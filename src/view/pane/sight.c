// The pane's layer of the player's field of view.
#include "arpg/game/fog.h"
#include "view/pane/parts.h"

enum { RAYS_BETWEEN_DRAWN = 16 };

void draw_sight(const Sheet *sheet) {
    FieldOfView view;
    fog_cast(&view, sheet->world, fog_eye(sheet_player(sheet)), &sheet->pane->scratch);
    for (int ray = 0; ray < view.ray_count; ray += RAYS_BETWEEN_DRAWN)
        pen_line(dotted(sheet_pen(sheet, LOOK_FAINT)), view.eye, field_of_view_ray_end(&view, ray));
    for (int ray = 0; ray < view.ray_count; ray++)
        pen_line(sheet_pen(sheet, LOOK_ACCENT), field_of_view_ray_end(&view, ray),
                 field_of_view_ray_end(&view, (ray + 1) % view.ray_count));
}
