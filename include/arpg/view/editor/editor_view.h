// A whole frame of the editor: the game's own picture, marks over it, and lines of buttons.
#pragma once

#include "arpg/edit/bot_trail.h"
#include "arpg/edit/editor.h"
#include "arpg/view/scene/scene.h"

enum { NO_HANDLE = -1, NO_BUTTON = -1 };

// A phrase that names a key, and can be clicked.
typedef struct ToolbarButton {
    const char *text; // NULL ends a list
    int id;
} ToolbarButton;

typedef struct PlacedButton {
    Rect place;
    int id;
} PlacedButton;

// Starts as {0}.
typedef struct EditorView {
    Camera camera;
    bool shows_grid;

    // Borrowed for the next frame.
    const char *name;
    bool has_changes;
    const char *notice; // or NULL
    const BotTrail *trail;
    Vec origin; // of the part that is being edited, in its world
    ToolbarButton menu, findings;
    const ToolbarButton *commands, *tools;
    int tool; // which of them is in use

    Rect picture;
    ARRAY(PlacedButton) buttons;
    Scene scene;
} EditorView;

// Gives the camera the picture's size, and brings the cursor into it.
void editor_view_follow(EditorView *view, const Canvas *screen, Vec cursor);
void editor_view_draw(EditorView *view, const Canvas *screen, const Editor *editor);
void editor_view_free(EditorView *view);
// Both take a cell of the screen.
int editor_view_button_at(const EditorView *view, int x, int y);
int editor_view_handle_at(const EditorView *view, const Editor *editor, int x, int y);
