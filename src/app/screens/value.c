// Asks for the value of one key: from a list if it has choices, and otherwise typed.
#include "app/editor/workspace.h"
#include "app/questions.h"
#include "arpg/base/text.h"

static bool text_given(void *context, const char *text) {
    Workspace *workspace = context;
    const bool taken = panel_set(&workspace->editor, &workspace->asked, text);
    workspace_settle(workspace);
    return taken;
}

// The row after the last name removes the key.
static void choice_made(void *context, int row) {
    const char *names[MAX_CHOICES + 1];
    field_list_choices(panel_field(&((Workspace *)context)->asked), names);
    if (row != NO_ROW)
        text_given(context, names[row] ? names[row] : "");
}

void value_screen_push(Workspace *workspace, const KeyPath *path) {
    const Field *field = panel_field(path);
    const char *names[MAX_CHOICES + 1];
    Buffer title = {0};
    Buffer value = {0};
    Buffer about = {0};
    workspace->asked = *path;
    field_list_choices(field, names);
    panel_add_title(&workspace->editor, path, &title);
    panel_add_value(&workspace->editor, path, &value);
    if (names[0]) {
        Popup *popup = list_screen_push(workspace->app, title.data, choice_made, workspace);
        for (const char **name = names; *name; name++)
            popup_add(popup, LOOK_TEXT, *name, "");
        if (!field->required)
            popup_add(popup, LOOK_FAINT, "(not given)", "");
        popup->selected = text_find_name(buffer_text(&value), names);
    } else {
        panel_add_help(&(PanelRow){ROW_VALUE, .step.field = *field}, &about);
        buffer_add_text(
            &about, field->required || text_find_name(field->key ? field->key : "", SHAPE_KEYS) >= 0
                        ? ""
                        : " Leave it empty to remove it.");
        text_screen_push(workspace->app, title.data, about.data, buffer_text(&value), text_given,
                         workspace);
    }
    buffer_free(&title);
    buffer_free(&value);
    buffer_free(&about);
}
