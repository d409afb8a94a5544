// The keys that the editor shows. Each can be clicked too.
#include "app/editor/workspace.h"

#include "arpg/game/actors/portal.h"
#include "arpg/game/actors/soldier.h"

const Action TOOL_ACTIONS[TOOL_POLYLINE + 1] = {
    ACTION_EDIT_SELECT,     ACTION_EDIT_BRUSH,   ACTION_EDIT_LINE, ACTION_EDIT_BOX,
    ACTION_EDIT_HOLLOW_BOX, ACTION_EDIT_FILL,    ACTION_EDIT_ADD,  ACTION_EDIT_RECT,
    ACTION_EDIT_ROTATED,    ACTION_EDIT_POLYLINE};

// clang-format off
#define BUTTON(id, name, text) {"{editor." name "} " text, ACTION_EDIT_##id}
#define USE(text) BUTTON(USE, "use", text)
#define CANCEL(text) BUTTON(CANCEL, "cancel", text)
#define UNDO BUTTON(UNDO, "undo", "undo")
#define KEYS BUTTON(KEYS, "keys", "keys")
#define MOVE BUTTON(MOVE, "move", "move")
#define TILE BUTTON(TILE, "tile", "tile")
#define CATEGORY BUTTON(ADD, "add", "other")
#define TURNS {"{editor.rotate_left}", ACTION_EDIT_TURN_LEFT}, BUTTON(TURN_RIGHT, "rotate_right", "rotate")
#define CLIPBOARD BUTTON(COPY, "copy", "copy"), BUTTON(PASTE, "paste", "paste"), BUTTON(DELETE, "delete", "delete")
#define ALWAYS UNDO, BUTTON(PLAY, "play", "play"), BUTTON(SAVE, "save", "save"), BUTTON(QUIT, "quit", "leave"), \
    BUTTON(BOT, "bot", "bot"), BUTTON(REDO, "redo", "redo"), BUTTON(SNAP, "snap", "snap"), BUTTON(GRID, "grid", "grid"), {0}

static const ToolbarButton TOOLS[] = {
    BUTTON(SELECT, "select", "pick"), BUTTON(BRUSH, "brush", "brush"), BUTTON(LINE, "line", "line"),
    BUTTON(BOX, "box", "box"), BUTTON(HOLLOW_BOX, "hollow_box", "hollow"), BUTTON(FILL, "fill", "fill"), BUTTON(ADD, "add", "add"),
    BUTTON(RECT, "rectangle", "rect"), BUTTON(ROTATED, "rotated_box", "tilt"),
    BUTTON(POLYLINE, "polyline", "poly"), {0}};

static const ToolbarButton IDLE[] = {USE("select"), KEYS, BUTTON(LEVEL_KEYS, "level_keys", "level"), ALWAYS};
static const ToolbarButton SELECTED[] = {KEYS, MOVE, BUTTON(RESHAPE, "reshape", "reshape"), TURNS, CLIPBOARD,
    BUTTON(MORE, "select_more", "more"), ALWAYS};
static const ToolbarButton SIZELESS[] = {KEYS, MOVE, CLIPBOARD, BUTTON(MORE, "select_more", "more"), ALWAYS};
static const ToolbarButton SOLDIER[] = {KEYS, MOVE, BUTTON(PATROL, "patrol", "patrol"), CLIPBOARD, ALWAYS};
static const ToolbarButton PORTAL[] = {KEYS, MOVE, BUTTON(THROUGH, "through", "go through"), BUTTON(PAIR, "pair", "pair"), BUTTON(RESHAPE, "reshape", "reshape"),
    CLIPBOARD, ALWAYS};
static const ToolbarButton PAINTING[] = {USE("paint"), TILE, BUTTON(SAMPLE, "sample", "take tile"), ALWAYS};
static const ToolbarButton PAINTING_FROM[] = {USE("start"), TILE, BUTTON(SAMPLE, "sample", "take tile"), ALWAYS};
static const ToolbarButton PLACING[] = {USE("place"), CATEGORY, KEYS, ALWAYS};
static const ToolbarButton DRAWING[] = {USE("start"), CATEGORY, KEYS, ALWAYS};
static const ToolbarButton ENDING[] = {USE("end here"), CANCEL("cancel"), {0}};
static const ToolbarButton CHOOSING[] = {USE("here"), CANCEL("cancel"), {0}};
static const ToolbarButton RESIZING[] = {USE("end here"), BUTTON(RESHAPE, "reshape", "next corner"), CANCEL("cancel"), {0}};
static const ToolbarButton RESHAPING[] = {USE("end here"), BUTTON(RESHAPE, "reshape", "next point"),
    BUTTON(DELETE, "delete", "remove point"), CANCEL("cancel"), {0}};
static const ToolbarButton POINTS[] = {USE("point"), BUTTON(KEYS, "keys", "last point"), BUTTON(UNDO, "undo", "one back"),
    CANCEL("cancel"), {0}};
// clang-format on

static const ToolbarButton *buttons_of_selection(const Editor *editor) {
    if (!selection_count(&editor->selection))
        return IDLE;
    Object first = selection_open(editor, &editor->selection, 0);
    const Kind *kind = first.category ? first.category->kind : NULL;
    const ToolbarButton *buttons = object_has_size(&first) ? SELECTED : SIZELESS;
    if (editor->gesture == GESTURE_RESHAPE)
        buttons = first.shape.kind == SHAPE_POLYLINE ? RESHAPING : RESIZING;
    else if (kind == &SOLDIER_KIND || kind == &PORTAL_KIND)
        buttons = kind == &SOLDIER_KIND ? SOLDIER : PORTAL;
    object_close(&first);
    return buttons;
}

static const ToolbarButton *buttons_of(const Editor *editor) {
    if (editor->gesture >= GESTURE_AWAIT_PATROL)
        return CHOOSING;
    if (editor->gesture == GESTURE_RESHAPE)
        return buttons_of_selection(editor);
    if (editor->gesture != GESTURE_NONE)
        return editor->gesture == GESTURE_DRAW && editor->tool == TOOL_POLYLINE ? POINTS : ENDING;
    switch (editor->tool) {
    case TOOL_SELECT: return buttons_of_selection(editor);
    case TOOL_BRUSH:
    case TOOL_FILL: return PAINTING;
    case TOOL_LINE:
    case TOOL_HOLLOW_BOX:
    case TOOL_BOX: return PAINTING_FROM;
    case TOOL_PLACE: return PLACING;
    default: return DRAWING;
    }
}

void workspace_choose_buttons(Workspace *workspace) {
    EditorView *view = &workspace->view;
    view->menu = (ToolbarButton)BUTTON(MENU, "menu", "all commands");
    view->findings = (ToolbarButton){"{editor.next_finding}", ACTION_EDIT_NEXT_FINDING};
    view->tools = TOOLS;
    view->tool = (int)workspace->editor.tool;
    view->commands = buttons_of(&workspace->editor);
}
