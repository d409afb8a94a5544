// What each of the editor's actions does.
#include "app/editor/workspace.h"

#include "app/questions.h"
#include "app/screens.h"
#include "arpg/base/text.h"
#include "arpg/game/actors/link.h"
#include "arpg/game/actors/wall.h"
#include <string.h>

enum { PAN_SHARE = 4, TURN_DEGREES = 15 };

static void tile_chosen(void *context, int row) {
    Editor *editor = &((Workspace *)context)->editor;
    if (row == NO_ROW)
        return;
    BrushArray brushes = {0};
    legend_list_brushes(&editor->draft, &brushes);
    editor->brush = brushes.items[row];
    array_free(&brushes);
    if (!tool_paints(editor->tool))
        editor_set_tool(editor, TOOL_BRUSH);
}

static void choose_tile(Workspace *workspace) {
    const Editor *editor = &workspace->editor;
    Popup *popup = list_screen_push(workspace->app, "Paint with", tile_chosen, workspace);
    BrushArray brushes = {0};
    legend_list_brushes(&editor->draft, &brushes);
    Buffer current = {0};
    legend_describe(&editor->draft, editor->brush, &current);
    ARRAY_EACH (const Brush, brush, &brushes) {
        Buffer about = {0};
        Buffer symbol = {0};
        legend_describe(&editor->draft, *brush, &about);
        if (!brush->usual && brush->symbol != BLANK_TILE)
            utf8_add(&symbol, brush->symbol);
        if (strcmp(about.data, current.data) == 0 &&
            (editor->brush.usual || brush->symbol == editor->brush.symbol))
            popup->selected = popup->rows.count;
        popup_add(popup, LOOK_TEXT, about.data, buffer_text(&symbol));
        buffer_free(&about);
        buffer_free(&symbol);
    }
    buffer_free(&current);
    array_free(&brushes);
}

static int count_categories(void) {
    int count = 0;
    while (CATEGORIES[count].name)
        count++;
    return count;
}

// The categories come first, and then the palette. The tool stays, if it can draw that category.
static void addition_chosen(void *context, int row) {
    Workspace *workspace = context;
    Editor *editor = &workspace->editor;
    if (row >= count_categories()) {
        editor_choose_thing(editor,
                            cJSON_GetArrayItem(cJSON_GetObjectItem(editor->palette, "things"),
                                               row - count_categories()));
    } else if (row != NO_ROW) {
        const Category *category = &CATEGORIES[row];
        const bool can_draw = editor->tool == TOOL_POLYLINE
                                  ? category->kind == &WALL_KIND
                                  : editor->tool > TOOL_PLACE && category_has_size(category);
        editor_set_tool(editor, can_draw ? editor->tool : TOOL_PLACE);
        editor_choose_category(editor, category);
    }
    workspace_settle(workspace);
}

static void choose_addition(Workspace *workspace) {
    const Editor *editor = &workspace->editor;
    Popup *popup = list_screen_push(workspace->app, "Add", addition_chosen, workspace);
    for (const Category *category = CATEGORIES; category->name; category++)
        popup_add(popup, LOOK_TEXT, category->name, category->about);
    popup->selected = (int)(editor->category - CATEGORIES);
    for (const cJSON *thing = cJSON_GetObjectItem(editor->palette, "things")->child; thing;
         thing = thing->next) {
        popup->selected = thing == editor->thing ? popup->rows.count : popup->selected;
        popup_add(popup, LOOK_INFO, thing->string,
                  cJSON_GetObjectItem(thing, "about")->valuestring);
    }
}

// The commands come first, and moving the cursor last.
static Action action_in_menu(int row) {
    return (Action)(ACTION_EDIT_UP +
                    (ACTION_EDIT_SAVE - ACTION_EDIT_UP + row) % (ACTION_COUNT - ACTION_EDIT_UP));
}

static void command_chosen(void *context, int row) {
    if (row != NO_ROW)
        workspace_act(context, action_in_menu(row));
}

static void open_menu(Workspace *workspace) {
    Popup *popup = list_screen_push(workspace->app, "Commands", command_chosen, workspace);
    for (int row = 0; action_in_menu(row) != ACTION_EDIT_MENU; row++) {
        const Binding *binding =
            &workspace->app->config.settings.keymap.bindings[action_in_menu(row)];
        Buffer keys = {0};
        for (int i = 0; i < binding->count; i++) {
            buffer_add_text(&keys, i ? " " : "");
            key_add_label(&keys, binding->keys[i]);
        }
        popup_add(popup, LOOK_TEXT, ACTIONS[action_in_menu(row)].about,
                  keys.size ? keys.data : "(no key)");
        buffer_free(&keys);
    }
}

static void play_from_cursor(Workspace *workspace) {
    App *app = workspace->app;
    const Vec center = aabb_center(editor_square_at(&workspace->editor, workspace->editor.cursor));
    const Start start = {.given = true, .at = vec_sub(center, vec_scale(LINK_KIND.sprite, 0.5))};
    Problems problems = {0};
    Run *run =
        workspace_open_world(workspace, start, app_setting(app, SETTING_TICK_RATE), &problems);
    if (run) {
        problems_free(&problems); // they are among the findings
        match_start(&app->match, run, false);
        app->match.is_test = true;
        app->match.level_stamp = 0; // it plays the draft, not the file
        seat_take(&app->seat);
        seat_set_pane(&app->seat, true);
        play_screen_push(app);
    }
    app_notice_problems(app, &problems);
}

// With nothing selected, a command takes what is under the cursor.
static bool need_selection(Editor *editor) {
    if (selection_count(&editor->selection) || selection_pick(editor))
        return true;
    editor_say(editor, "Nothing is selected, and there is no object here.");
    return false;
}

static void open_keys(Workspace *workspace, const char *key) {
    Editor *editor = &workspace->editor;
    // The cursor says which, if it is on something else.
    if (!selection_is_under_cursor(editor) || selection_count(&editor->selection) > 1) {
        Selection found = selection_under_cursor(editor);
        if (selection_count(&found)) {
            selection_clear(&editor->selection);
            selection_pick(editor);
        }
        selection_free(&found);
    }
    const KeyPath path = selection_count(&editor->selection) ? panel_path_of_selection(editor)
                                                             : panel_path_of_level();
    if (!key) {
        panel_screen_push(workspace, &path);
    } else if (need_selection(editor)) {
        const KeyPath value = panel_path_of_key(&path, key);
        value_screen_push(workspace, &value);
    }
}

static void act_on_selection(Editor *editor, Action action) {

    switch (action) {
    case ACTION_EDIT_MOVE: editor_begin_move(editor); break;
    case ACTION_EDIT_RESHAPE: editor_begin_reshape(editor); break;
    case ACTION_EDIT_TURN_LEFT: editor_rotate(editor, TURN_DEGREES); break;
    case ACTION_EDIT_TURN_RIGHT: editor_rotate(editor, -TURN_DEGREES); break;
    case ACTION_EDIT_NUDGE_LEFT: editor_rotate(editor, 1); break;
    case ACTION_EDIT_NUDGE_RIGHT: editor_rotate(editor, -1); break;
    case ACTION_EDIT_COPY: editor_copy(editor); break;
    case ACTION_EDIT_DELETE: editor_delete(editor); break;
    case ACTION_EDIT_PATROL: editor_begin_patrol(editor); break;
    case ACTION_EDIT_PAIR: editor_begin_pairing(editor); break;
    case ACTION_EDIT_ALIGN: editor_align(editor); break;
    default: break;
    }
}

// These leave a gesture going.
static bool act_on_view(Workspace *workspace, Action action) {
    static const Spot WAYS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    const Spot way = WAYS[(action - ACTION_EDIT_UP) % COUNT_OF(WAYS)];
    const Camera *camera = &workspace->view.camera;
    if (action < ACTION_EDIT_PAN_UP)
        workspace_step(workspace, way, action >= ACTION_EDIT_FAR_UP);
    else if (action <= ACTION_EDIT_PAN_RIGHT)
        workspace_pan(workspace, (Spot){way.x * camera->width / PAN_SHARE,
                                        way.y * camera->height / PAN_SHARE});
    else if (action == ACTION_EDIT_ZOOM_IN || action == ACTION_EDIT_ZOOM_OUT)
        workspace_zoom(workspace, action == ACTION_EDIT_ZOOM_IN ? 2 : 0.5);
    else if (action == ACTION_EDIT_WHOLE)
        workspace_show_all(workspace);
    else if (action == ACTION_EDIT_GRID)
        workspace->view.shows_grid = !workspace->view.shows_grid;
    else if (action == ACTION_EDIT_SNAP)
        editor_next_snap(&workspace->editor);
    else if (action == ACTION_EDIT_MENU)
        open_menu(workspace);
    else if (action == ACTION_EDIT_TILE)
        choose_tile(workspace);
    else
        return false;
    return true;
}

// Keys that mean something else while a gesture is going.
static bool act_on_gesture(Editor *editor, Action action) {
    const bool is_polyline = editor->gesture == GESTURE_DRAW && editor->tool == TOOL_POLYLINE;
    const bool ends_it = action == ACTION_EDIT_KEYS ||
                         (action == ACTION_EDIT_MOVE && editor->gesture == GESTURE_MOVE);
    if (action == ACTION_EDIT_USE || (editor->gesture != GESTURE_NONE && ends_it)) {
        editor_press(editor);
        if (is_polyline && ends_it && editor->gesture == GESTURE_DRAW)
            editor_end_gesture(editor);
    } else if (action == ACTION_EDIT_CANCEL) {
        editor_cancel(editor);
    } else if (action == ACTION_EDIT_DELETE && editor->gesture == GESTURE_RESHAPE) {
        editor_remove_handle(editor);
    } else if (action == ACTION_EDIT_RESHAPE && editor->gesture == GESTURE_RESHAPE) {
        editor_begin_reshape(editor);
    } else if (action == ACTION_EDIT_UNDO && is_polyline) {
        editor->gesture = --editor->points.count ? GESTURE_DRAW : GESTURE_NONE;
    } else {
        return false;
    }
    return true;
}

static void act_otherwise(Workspace *workspace, Action action) {
    Editor *editor = &workspace->editor;
    const KeyPath level = panel_path_of_level();
    switch (action) {
    case ACTION_EDIT_SAVE: workspace_save(workspace); break;
    case ACTION_EDIT_SAVE_AS: workspace_save_as(workspace); break;
    case ACTION_EDIT_PLAY: play_from_cursor(workspace); break;
    case ACTION_EDIT_BOT: playtest_start(workspace); break;
    case ACTION_EDIT_THROUGH: workspace_go_through(workspace); break;
    case ACTION_EDIT_PARTS: workspace_choose_part(workspace); break;
    case ACTION_EDIT_UNDO: editor_undo(editor); break;
    case ACTION_EDIT_REDO: editor_redo(editor); break;
    case ACTION_EDIT_KEYS: open_keys(workspace, NULL); break;
    case ACTION_EDIT_NAME: open_keys(workspace, "name"); break;
    case ACTION_EDIT_LEVEL_KEYS: panel_screen_push(workspace, &level); break;
    case ACTION_EDIT_QUIT: screens_quit(workspace->app); break;
    case ACTION_EDIT_ADD: choose_addition(workspace); break;
    case ACTION_EDIT_SAMPLE: editor_sample(editor); break;
    case ACTION_EDIT_MORE: selection_toggle(editor); break;
    case ACTION_EDIT_SELECT_BOX: editor->gesture = GESTURE_AWAIT_SELECT; break;
    case ACTION_EDIT_PASTE: editor_paste(editor); break;
    case ACTION_EDIT_NEXT_FINDING: workspace_go_to_finding(workspace, 1); break;
    case ACTION_EDIT_PREVIOUS_FINDING: workspace_go_to_finding(workspace, -1); break;
    default:
        if (need_selection(editor))
            act_on_selection(editor, action);
    }
}

void workspace_act(Workspace *workspace, Action action) {
    Editor *editor = &workspace->editor;
    if (action == ACTION_EDIT_CANCEL && editor->gesture == GESTURE_NONE)
        playtest_free(&workspace->playtest);
    if (!act_on_view(workspace, action) && !act_on_gesture(editor, action)) {
        editor_end_gesture(editor);
        Tool tool = TOOL_SELECT;
        while (tool <= TOOL_POLYLINE && TOOL_ACTIONS[tool] != action)
            tool++;
        if (tool <= TOOL_POLYLINE && tool != TOOL_PLACE)
            editor_set_tool(editor, tool);
        else
            act_otherwise(workspace, action);
    }
    workspace_settle(workspace);
}
