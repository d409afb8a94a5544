// The mouse. A drag is two presses, and so are two clicks.
#include "app/editor/workspace.h"

static void point_at(Workspace *workspace, const ScreenInput *input) {
    const EditorView *view = &workspace->view;
    const double rows = view->camera.rows_per_unit;
    workspace->editor.cursor = camera_unproject(
        &view->camera, int_clamp(input->x - view->picture.x, 0, view->picture.width - 1),
        int_clamp(input->y - view->picture.y, 0, view->picture.height - 1));
    workspace->editor.reach = (Vec){0.25 / rows, 0.5 / rows};
}

static void press_to_select(Workspace *workspace, const ScreenInput *input) {
    Editor *editor = &workspace->editor;
    int handle = editor_view_handle_at(&workspace->view, editor, input->x, input->y);
    // A column is narrow, so beside the selection the next one will do.
    for (int side = -1; side <= 1 && handle == NO_HANDLE && !selection_is_under_cursor(editor);
         side += 2)
        handle = editor_view_handle_at(&workspace->view, editor, input->x + side, input->y);
    workspace->drag = DRAG_SELECTION;
    workspace->was_selected = false;
    if (input->modified) {
        selection_toggle(editor);
        workspace->drag = DRAG_NONE;
    } else if (handle != NO_HANDLE) {
        editor_begin_handle(editor, handle);
        workspace->drag = DRAG_TOOL;
    } else if ((workspace->was_selected = selection_is_under_cursor(editor)) ||
               selection_pick(editor)) {
        editor_begin_move(editor);
    } else {
        editor_press(editor);
    }
}

static void press(Workspace *workspace, const ScreenInput *input) {
    Editor *editor = &workspace->editor;
    const int button = editor_view_button_at(&workspace->view, input->x, input->y);
    workspace->drag = DRAG_NONE;
    if (button != NO_BUTTON)
        workspace_act(workspace, (Action)button);
    if (!rect_holds(workspace->view.picture, input->x, input->y))
        return;
    point_at(workspace, input);
    if (editor->tool == TOOL_SELECT && editor->gesture == GESTURE_NONE) {
        press_to_select(workspace, input);
    } else {
        editor_press(editor);
        workspace->drag = DRAG_TOOL;
    }
}

static void drag(Workspace *workspace, const ScreenInput *input) {
    if (input->x == workspace->drag_at.x && input->y == workspace->drag_at.y)
        return;
    if (workspace->drag == DRAG_PAN) {
        workspace_pan(workspace,
                      (Spot){workspace->drag_at.x - input->x, workspace->drag_at.y - input->y});
    } else {
        point_at(workspace, input);
        editor_drag(&workspace->editor);
    }
    workspace->has_dragged = true;
}

static void release(Workspace *workspace) {
    Editor *editor = &workspace->editor;
    if (workspace->drag != DRAG_PAN && workspace->has_dragged && editor->gesture != GESTURE_NONE) {
        editor_press(editor);
    } else if (workspace->drag == DRAG_SELECTION) {
        editor->gesture = GESTURE_NONE;
        if (workspace->was_selected)
            selection_pick(editor); // what lies under it
    }
    workspace->drag = DRAG_NONE;
}

void workspace_take_mouse(Workspace *workspace, const ScreenInput *input) {
    const bool is_held = workspace->drag != DRAG_NONE;
    if (input->kind == INPUT_WHEEL) {
        workspace_zoom(workspace, input->y < 0 ? 2 : 0.5);
    } else if (input->kind == INPUT_CLICK || input->kind == INPUT_GRAB) {
        app_clear_notice(workspace->app);
        workspace->has_dragged = false;
        workspace->drag = DRAG_PAN;
        if (input->kind == INPUT_CLICK)
            press(workspace, input);
    } else if (is_held && (input->kind == INPUT_DRAG || input->kind == INPUT_RELEASE_BUTTON)) {
        drag(workspace, input);
        if (input->kind == INPUT_RELEASE_BUTTON)
            release(workspace);
    }
    if (input->kind != INPUT_WHEEL)
        workspace->drag_at = (Spot){input->x, input->y};
    workspace_settle(workspace);
}
