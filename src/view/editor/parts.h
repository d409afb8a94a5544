// What is drawn over the scene, in this order.
#pragma once

#include "arpg/view/editor/editor_view.h"

// unseen.c: what play does not show, and the walls that the preview left out.
void draw_unseen(const Scene *scene, const Editor *editor);
// grid.c
void draw_soldiers_grid(const Scene *scene);
// marks.c: the bot's trail; and the selection, the gesture, the findings and the cursor.
void draw_trail(const Scene *scene, const BotTrail *trail, Vec origin);
void draw_marks(const Scene *scene, const Editor *editor);
// Where each handle of the selection is drawn.
void list_handle_spots(const Camera *camera, const Editor *editor, VecArray *spots);
