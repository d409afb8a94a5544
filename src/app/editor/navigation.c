// Moving the cursor and the camera.
#include "app/editor/workspace.h"

enum { FAR_STEPS = 8 };
static const double MAX_ROWS_A_UNIT = 4;
static const double MIN_ROWS_A_UNIT = 1.0 / 512;

// Zoomed out, a step is a row of the picture, and it picks from all that the row shows.
static double step_units(const Workspace *workspace) {
    const double row = 1 / workspace->view.camera.rows_per_unit;
    return row > 1 ? row : editor_grid(&workspace->editor);
}

static void put_cursor(Workspace *workspace, Vec at) {
    const double half =
        real_max(step_units(workspace), 0.5 / workspace->view.camera.rows_per_unit) / 2;
    workspace->editor.cursor = aabb_center(editor_square_at(&workspace->editor, at));
    workspace->editor.reach = (Vec){half, half};
}

void workspace_step(Workspace *workspace, Spot way, bool far) {
    const Editor *editor = &workspace->editor;
    const Vec from = aabb_center(editor_square_at(editor, editor->cursor));
    put_cursor(workspace, vec_add(from, vec_scale((Vec){way.x, way.y},
                                                  step_units(workspace) * (far ? FAR_STEPS : 1))));
}

// The cursor stays where it is, unless that leaves the picture.
void workspace_pan(Workspace *workspace, Spot cells) {
    Camera *camera = &workspace->view.camera;
    camera->x += cells.x;
    camera->y += cells.y;
    const Aabb inside = {camera_unproject(camera, 0, 0),
                         camera_unproject(camera, camera->width - 1, camera->height - 1)};
    workspace->editor.cursor = aabb_clamp(inside, workspace->editor.cursor);
}

// About the cursor, which keeps its place on the screen.
void workspace_zoom(Workspace *workspace, double factor) {
    Camera *camera = &workspace->view.camera;
    const Spot before = camera_spot(camera, workspace->editor.cursor);
    camera->rows_per_unit =
        real_clamp(camera->rows_per_unit * factor, MIN_ROWS_A_UNIT, MAX_ROWS_A_UNIT);
    const Spot after = camera_spot(camera, workspace->editor.cursor);
    camera->x += after.x - before.x;
    camera->y += after.y - before.y;
}

void workspace_show_all(Workspace *workspace) {
    Camera *camera = &workspace->view.camera;
    const Aabb extent = editor_extent(&workspace->editor);
    const Vec size = aabb_size(extent);
    camera->rows_per_unit = MAX_ROWS_A_UNIT;
    while (camera->rows_per_unit > MIN_ROWS_A_UNIT &&
           (2 * size.x * camera->rows_per_unit > camera->width ||
            size.y * camera->rows_per_unit > camera->height))
        camera->rows_per_unit /= 2;
    camera_center(camera, aabb_center(extent));
    workspace_pan(workspace, (Spot){0, 0});
}

void workspace_go_to_finding(Workspace *workspace, int step) {
    Editor *editor = &workspace->editor;
    workspace_check_now(workspace);
    const int count = editor->findings.count;
    if (!count) {
        editor_say(editor, "The check finds nothing wrong.");
        return;
    }
    // `next_finding` is the one after that last shown.
    const int index = int_wrap(workspace->next_finding + (step < 0 ? -2 : 0), count);
    const Finding *finding = &editor->findings.items[index];
    workspace->next_finding = index + 1;
    editor_say(editor, "%d of %d: %s%s", index + 1, count, finding->text,
               finding->is_placed ? "" : " ({editor.level_keys} opens the level's keys)");
    if (!finding->is_placed)
        return;
    editor->cursor = finding->at;
    editor->gesture = GESTURE_NONE;
    selection_clear(&editor->selection);
    selection_pick(editor);
}
