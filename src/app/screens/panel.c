// The keys of an object or of the level. A record or a list among them opens another panel.
#include "app/editor/workspace.h"
#include "app/menu.h"
#include "app/questions.h"

#include <string.h>

typedef struct PanelScreen {
    Menu menu;
    Workspace *workspace;
    KeyPath path;
    PanelRowArray rows;
    Buffer title, help;
} PanelScreen;

static void build(Menu *menu) {
    PanelScreen *screen = (PanelScreen *)menu;
    const Editor *editor = &screen->workspace->editor;
    panel_list_rows(editor, &screen->path, &screen->rows);
    ARRAY_EACH (const PanelRow, row, &screen->rows)
        popup_add(&menu->popup, *row->value ? LOOK_TEXT : LOOK_FAINT, row->label,
                  *row->value || row->kind > ROW_UNKNOWN ? row->value : "-");
    menu->selected = int_min(menu->selected, screen->rows.count - 1);
    buffer_truncate(&screen->title, 0);
    buffer_truncate(&screen->help, 0);
    panel_add_title(editor, &screen->path, &screen->title);
    panel_add_help(&screen->rows.items[menu->selected], &screen->help);
    menu->popup.shows_values = true;
    menu->popup.title = screen->title.data;
    menu->popup.note = screen->help.data;
}

static void open_path(Workspace *workspace, const KeyPath *path) {
    (field_holds_values(panel_field(path)) ? panel_screen_push : value_screen_push)(workspace,
                                                                                    path);
}

static bool add_item(void *context, const char *key) {
    PanelScreen *screen = context;
    Workspace *workspace = screen->workspace;
    KeyPath path = screen->path;
    if (key && !*key)
        return true;
    const bool added = panel_add_item(&workspace->editor, &path, key);
    workspace_settle(workspace);
    if (added)
        open_path(workspace, &path);
    return added;
}

static void ask_to_add(PanelScreen *screen) {
    const Field *field = panel_field(&screen->path);
    if (field->type == FIELD_LIST)
        add_item(screen, NULL);
    else
        text_screen_push(screen->workspace->app, screen->title.data,
                         strcmp(field->key, "legend") == 0
                             ? "The character that will stand for it in the rows."
                             : "The name of its flag, as in \"key\".",
                         "", add_item, screen);
}

static void choose_value(Workspace *workspace, const KeyPath *path, const PanelRow *row) {
    if (row->step.field.type != FIELD_BOOL)
        open_path(workspace, path);
    else // true, false, not given, in turn
        panel_set(&workspace->editor, path,
                  !*row->value ? "true" : (strcmp(row->value, "true") == 0 ? "false" : ""));
}

static void choose(Menu *menu) {
    PanelScreen *screen = (PanelScreen *)menu;
    Workspace *workspace = screen->workspace;
    Editor *editor = &workspace->editor;
    const PanelRow *row = &screen->rows.items[menu->selected];
    const KeyPath path =
        row->kind <= ROW_UNKNOWN ? panel_path_of_row(&screen->path, row) : screen->path;
    app_clear_notice(workspace->app);
    switch (row->kind) {
    case ROW_VALUE:
    case ROW_HOLDER:
    case ROW_UNKNOWN: choose_value(workspace, &path, row); break;
    case ROW_ADD: ask_to_add(screen); break;
    case ROW_EXPAND: panel_expand(editor, &path); break;
    case ROW_RAISE: panel_raise(editor, &screen->path); break;
    case ROW_REMOVE:
        if (panel_remove(editor, &path))
            menu_close(menu);
        break;
    }
    workspace_settle(workspace);
}

static void other_key(Menu *menu, const KeyPress *press) {
    PanelScreen *screen = (PanelScreen *)menu;
    Workspace *workspace = screen->workspace;
    const PanelRow *row = &screen->rows.items[menu->selected];
    const Action action = press->in[KEYS_EDITOR];
    app_clear_notice(workspace->app);
    if ((action == ACTION_EDIT_DELETE || press->raw.key == KEY_NAMED_DELETE) &&
        row->kind <= ROW_UNKNOWN) {
        const KeyPath path = panel_path_of_row(&screen->path, row);
        panel_remove(&workspace->editor, &path);
    } else if (action == ACTION_EDIT_SAVE) {
        workspace_save(workspace);
    }
    workspace_settle(workspace);
}

static void free_screen(Screen *base) {
    PanelScreen *screen = (PanelScreen *)base;
    array_free(&screen->rows);
    buffer_free(&screen->title);
    buffer_free(&screen->help);
    menu_free(base);
}

static const MenuType PANEL = {
    {.takes_mouse = true,
     .input = menu_input,
     .notify = menu_notify,
     .free = free_screen,
     .draw_front = menu_draw},
    .footer = "{select} change  Delete remove  {back} back",
    .build = build,
    .choose = choose,
    .back = menu_close,
    .other_key = other_key,
    .keeps_selection = true,
};

void panel_screen_push(Workspace *workspace, const KeyPath *path) {
    PanelScreen *screen = menu_push(workspace->app, &PANEL, sizeof *screen);
    screen->workspace = workspace;
    screen->path = *path;
    screen->menu.finder.is_on = true;
}
