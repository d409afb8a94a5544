// The actions that keys can be bound to, and the bindings.
#pragma once

#include "arpg/game/command.h"
#include "arpg/tui/key.h"

typedef enum KeySection {
    KEYS_GAME,
    KEYS_MENU,
    KEYS_DEBUG,
    KEYS_EDITOR,
    KEY_SECTION_COUNT
} KeySection;
extern const char *const KEY_SECTION_NAMES[KEY_SECTION_COUNT + 1];

#define BUTTON_ACTION(X, id, name, bit, keys, about) X(id, GAME, #name, keys, about)

// In the order that the Keys screen and `arpg config` list them, each section together.
#define EACH_ACTION(X)                                                                             \
    X(UP, GAME, "up", "Up w k 8", "walk up")                                                       \
    X(DOWN, GAME, "down", "Down s j 2", "walk down")                                               \
    X(LEFT, GAME, "left", "Left a h 4", "walk left")                                               \
    X(RIGHT, GAME, "right", "Right d l 6", "walk right")                                           \
    X(UP_LEFT, GAME, "up_left", "y Home 7", "walk up-left")                                        \
    X(UP_RIGHT, GAME, "up_right", "u PageUp 9", "walk up-right")                                   \
    X(DOWN_LEFT, GAME, "down_left", "b End 1", "walk down-left")                                   \
    X(DOWN_RIGHT, GAME, "down_right", "n PageDown 3", "walk down-right")                           \
    X(STOP, GAME, "stop", ". Begin 5", "stop")                                                     \
    EACH_BUTTON(BUTTON_ACTION, X)                                                                  \
    X(GO, GAME, "go", "MouseLeft", "go to, or attack")                                             \
    X(LOOK, GAME, "look", "q Backspace", "look: what is that?")                                    \
    X(INVENTORY, GAME, "inventory", "i", "inventory")                                              \
    X(MAP, GAME, "map", "m", "map")                                                                \
    X(ZOOM, GAME, "zoom", "z", "zoom")                                                             \
    X(PING, GAME, "ping", "!", "mark a place for friends")                                         \
    X(CHAT, GAME, "chat", "$", "say a line to friends")                                            \
    X(PAUSE, GAME, "pause", "Escape p", "pause")                                                   \
    X(DEBUG, GAME, "debug", "Tab", "debug pane")                                                   \
    X(OVERLAY, GAME, "overlay", "o", "colliders on top")                                           \
    X(HELP, GAME, "help", "? F1", "help")                                                          \
    X(QUIT, GAME, "quit", "Q", "save and quit")                                                    \
    X(MENU_UP, MENU, "up", "Up w k", "previous choice")                                            \
    X(MENU_DOWN, MENU, "down", "Down s j", "next choice")                                          \
    X(MENU_SELECT, MENU, "select", "Enter e Space", "choose")                                      \
    X(MENU_BACK, MENU, "back", "Escape q", "go back")                                              \
    X(MENU_ADD, MENU, "add_key", "+ Insert", "add a key")                                          \
    X(MENU_RESET, MENU, "reset_key", "Backspace Delete", "default keys")                           \
    X(MENU_REMOVE, MENU, "remove_key", "-", "remove a key or save")                                \
    X(LAYER_COLLIDERS, DEBUG, "colliders", "#", "colliders")                                       \
    X(LAYER_BOXES, DEBUG, "boxes", "%", "boxes")                                                   \
    X(LAYER_CONTACTS, DEBUG, "contacts", "C", "contacts")                                          \
    X(LAYER_GRID, DEBUG, "grid", "g", "grid")                                                      \
    X(LAYER_DISTANCES, DEBUG, "distances", "G", "distances")                                       \
    X(LAYER_PATH, DEBUG, "path", "r", "path")                                                      \
    X(LAYER_QUADTREE, DEBUG, "quadtree", "t", "quadtree")                                          \
    X(LAYER_RAY, DEBUG, "ray", "T", "talk ray")                                                    \
    X(LAYER_SEARCH, DEBUG, "search", "E", "explain search")                                        \
    X(LAYER_SAT, DEBUG, "sat", "X", "explain collision")                                           \
    X(NEXT_BODY, DEBUG, "next_body", ">", "next body")                                             \
    X(PREVIOUS_BODY, DEBUG, "previous_body", "<", "previous body")                                 \
    X(NEXT_PAIR, DEBUG, "next_pair", "P", "next pair for SAT")                                     \
    X(PAGE, DEBUG, "page", "I", "inspector page")                                                  \
    X(LAYOUT, DEBUG, "layout", "\\", "layout")                                                     \
    X(ZOOM_IN, DEBUG, "zoom_in", "+ =", "zoom in")                                                 \
    X(ZOOM_OUT, DEBUG, "zoom_out", "-", "zoom out")                                                \
    X(WHOLE_WORLD, DEBUG, "whole_world", "0", "whole world")                                       \
    X(FOLLOW, DEBUG, "follow", "F", "follow the body")                                             \
    X(CURSOR, DEBUG, "cursor", "_", "cursor, to pan")                                              \
    X(BLOCK, DEBUG, "block", "*", "drop/remove block")                                             \
    X(TELEPORT, DEBUG, "teleport", "@", "move player here")                                        \
    X(FREEZE, DEBUG, "freeze", "f", "stop/start time")                                             \
    X(STEP_FORWARD, DEBUG, "step_forward", "]", "one tick on")                                     \
    X(STEP_BACK, DEBUG, "step_back", "[", "one tick back")                                         \
    X(SKIP_FORWARD, DEBUG, "skip_forward", "}", "one second on")                                   \
    X(REWIND, DEBUG, "rewind", "{", "one second back")                                             \
    X(LEAP_FORWARD, DEBUG, "leap_forward", ")", "ten seconds on")                                  \
    X(LEAP_BACK, DEBUG, "leap_back", "(", "ten seconds back")                                      \
    X(SLOW, DEBUG, "slow_motion", "/", "slow motion")                                              \
    X(RUN_UNTIL, DEBUG, "run_until", "R", "run to next event")                                     \
    X(LAYER_SENSES, DEBUG, "senses", "F2", "senses")                                               \
    X(LAYER_CANDIDATES, DEBUG, "candidates", "F3", "candidates")                                   \
    X(LAYER_INFLATED, DEBUG, "inflated", "F4", "inflated walls")                                   \
    X(LAYER_EVENTS, DEBUG, "events", "F5", "contact events")                                       \
    X(LAYER_SIGHT, DEBUG, "sight", "&", "field of view")                                           \
    X(BROAD_PHASE, DEBUG, "broad_phase", "F6", "quadtree or scan")                                 \
    X(SUBSTEPS, DEBUG, "substeps", "F7", "substeps on/off")                                        \
    X(STALE_GRID, DEBUG, "stale_grid", "F8", "stale grid on/off")                                  \
    X(PATHFINDER, DEBUG, "pathfinder", "M", "next pathfinder")                                     \
    X(COMPARE, DEBUG, "compare", "V", "compare with another")                                      \
    X(EDIT_UP, EDITOR, "up", "Up k", "cursor up")                                                  \
    X(EDIT_DOWN, EDITOR, "down", "Down j", "cursor down")                                          \
    X(EDIT_LEFT, EDITOR, "left", "Left h", "cursor left")                                          \
    X(EDIT_RIGHT, EDITOR, "right", "Right l", "cursor right")                                      \
    X(EDIT_FAR_UP, EDITOR, "far_up", "K Shift+Up PageUp", "far up")                                \
    X(EDIT_FAR_DOWN, EDITOR, "far_down", "J Shift+Down PageDown", "far down")                      \
    X(EDIT_FAR_LEFT, EDITOR, "far_left", "H Shift+Left Home", "far left")                          \
    X(EDIT_FAR_RIGHT, EDITOR, "far_right", "L Shift+Right End", "far right")                       \
    X(EDIT_PAN_UP, EDITOR, "pan_up", "Ctrl+Up", "pan up")                                          \
    X(EDIT_PAN_DOWN, EDITOR, "pan_down", "Ctrl+Down", "pan down")                                  \
    X(EDIT_PAN_LEFT, EDITOR, "pan_left", "Ctrl+Left", "pan left")                                  \
    X(EDIT_PAN_RIGHT, EDITOR, "pan_right", "Ctrl+Right", "pan right")                              \
    X(EDIT_USE, EDITOR, "use", "Space", "use the tool here")                                       \
    X(EDIT_CANCEL, EDITOR, "cancel", "Escape", "cancel")                                           \
    X(EDIT_MENU, EDITOR, "menu", "? F1", "list the commands")                                      \
    X(EDIT_SAVE, EDITOR, "save", "Ctrl+s F2", "save")                                              \
    X(EDIT_SAVE_AS, EDITOR, "save_as", "S", "save under another name")                             \
    X(EDIT_PLAY, EDITOR, "play", "F9 Ctrl+p", "play from here, and come back")                     \
    X(EDIT_BOT, EDITOR, "bot", "F8 B", "have the bot play")                                        \
    X(EDIT_THROUGH, EDITOR, "through", ">", "go through a portal, or make one to a part")          \
    X(EDIT_PARTS, EDITOR, "parts", "<", "edit another part")                                       \
    X(EDIT_UNDO, EDITOR, "undo", "u", "undo")                                                      \
    X(EDIT_REDO, EDITOR, "redo", "U Ctrl+y Ctrl+r", "redo")                                        \
    X(EDIT_KEYS, EDITOR, "keys", "Enter e", "edit the object's keys")                              \
    X(EDIT_LEVEL_KEYS, EDITOR, "level_keys", "E", "edit the level's keys")                         \
    X(EDIT_QUIT, EDITOR, "quit", "q Q Ctrl+q", "leave")                                            \
    X(EDIT_SELECT, EDITOR, "select", "s", "select")                                                \
    X(EDIT_BRUSH, EDITOR, "brush", "b", "paint with a brush")                                      \
    X(EDIT_LINE, EDITOR, "line", "n", "paint a line")                                              \
    X(EDIT_BOX, EDITOR, "box", "x", "paint a box")                                                 \
    X(EDIT_HOLLOW_BOX, EDITOR, "hollow_box", "X", "paint a hollow box")                            \
    X(EDIT_FILL, EDITOR, "fill", "f", "fill with paint")                                           \
    X(EDIT_TILE, EDITOR, "tile", "t", "choose the tile to paint")                                  \
    X(EDIT_ADD, EDITOR, "add", "a", "choose a category or a thing to add")                         \
    X(EDIT_RECT, EDITOR, "rectangle", "r", "draw a rectangle")                                     \
    X(EDIT_ROTATED, EDITOR, "rotated_box", "o", "draw a rotated box")                              \
    X(EDIT_POLYLINE, EDITOR, "polyline", "w", "draw a polyline")                                   \
    X(EDIT_SAMPLE, EDITOR, "sample", "i", "take this tile or category")                            \
    X(EDIT_MORE, EDITOR, "select_more", "v", "select one more, or one less")                       \
    X(EDIT_SELECT_BOX, EDITOR, "select_box", "V", "select all in a box")                           \
    X(EDIT_MOVE, EDITOR, "move", "m", "move")                                                      \
    X(EDIT_RESHAPE, EDITOR, "reshape", "z", "resize or reshape")                                   \
    X(EDIT_TURN_LEFT, EDITOR, "rotate_left", "[", "rotate left, 15 degrees")                       \
    X(EDIT_TURN_RIGHT, EDITOR, "rotate_right", "]", "rotate right, 15 degrees")                    \
    X(EDIT_NUDGE_LEFT, EDITOR, "tilt_left", "{", "rotate left, 1 degree")                          \
    X(EDIT_NUDGE_RIGHT, EDITOR, "tilt_right", "}", "rotate right, 1 degree")                       \
    X(EDIT_COPY, EDITOR, "copy", "c", "copy")                                                      \
    X(EDIT_PASTE, EDITOR, "paste", "p Ctrl+v", "paste")                                            \
    X(EDIT_DELETE, EDITOR, "delete", "d Delete Backspace", "delete")                               \
    X(EDIT_NAME, EDITOR, "name", "N", "name the object")                                           \
    X(EDIT_PATROL, EDITOR, "patrol", "R", "draw a soldier's patrol")                               \
    X(EDIT_PAIR, EDITOR, "pair", "P", "pair two portals")                                          \
    X(EDIT_SNAP, EDITOR, "snap", "g", "snap to 1, 0.5, 0.25 or 0.1")                               \
    X(EDIT_ALIGN, EDITOR, "align", "A", "align to the snap")                                       \
    X(EDIT_NEXT_FINDING, EDITOR, "next_finding", ".", "next finding")                              \
    X(EDIT_PREVIOUS_FINDING, EDITOR, "previous_finding", ",", "previous finding")                  \
    X(EDIT_GRID, EDITOR, "grid", "G", "the soldiers' grid")                                        \
    X(EDIT_ZOOM_IN, EDITOR, "zoom_in", "+ =", "zoom in")                                           \
    X(EDIT_ZOOM_OUT, EDITOR, "zoom_out", "-", "zoom out")                                          \
    X(EDIT_WHOLE, EDITOR, "whole_level", "0", "see the whole level")

#define ACTION_ENUMERATOR(id, section, name, keys, about) ACTION_##id,
typedef enum Action {
    EACH_ACTION(ACTION_ENUMERATOR) ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} Action;
#undef ACTION_ENUMERATOR

typedef struct ActionInfo {
    KeySection section;
    const char *name;
    const char *about;
    const char *label; // what stands for its key in a text, in braces
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

enum { MAX_KEYS_PER_ACTION = 16 };

typedef struct Binding {
    int count;
    Key keys[MAX_KEYS_PER_ACTION];
} Binding;

// Whole layouts. EACH_ACTION has the first, and presets.c how the others differ from it.
typedef enum Preset {
    PRESET_QWERTY,
    PRESET_AZERTY,
    PRESET_DVORAK,
    PRESET_COLEMAK,
    PRESET_LEFT_HAND,
    PRESET_COUNT
} Preset;
extern const char *const PRESET_NAMES[PRESET_COUNT + 1];

// The names of the action's keys, with spaces between them.
const char *preset_keys(Preset preset, Action action);
// The key that gives this one with Shift on that preset's keyboard, or KEY_NONE.
Key preset_unshifted(Preset preset, Key key);

typedef struct Keymap {
    Preset preset;
    Binding bindings[ACTION_COUNT];
    bool chosen[ACTION_COUNT]; // by the user, rather than by default
} Keymap;

static inline bool action_is_direction(Action action) {
    return action <= ACTION_DOWN_RIGHT;
}

// The button that the action presses, or BUTTON_COUNT.
Button action_button(Action action);

Binding binding_default(Preset preset, Action action);
bool binding_has(const Binding *binding, Key key);
bool binding_equal(const Binding *a, const Binding *b);
// False if it is full. A key that it has already is left as it is.
bool binding_add(Binding *binding, Key key);
// Adds "Up, w, k", or "none".
void binding_format(const Binding *binding, Buffer *text);

Keymap keymap_default(Preset preset);
// Whether the player has given the action this key, which the preset does not.
bool keymap_is_own_key(const Keymap *keymap, Action action, Key key);
// The action's keys, but for those of the pane's defaults that now run: see keymap_runs_first.
Binding keymap_usable(const Keymap *keymap, Action action);
// Whether it has no key, though the player did not ask for that.
bool keymap_has_lost_keys(const Keymap *keymap, Action action);
// Whether Shift with `unshifted` runs rather than being `key` for the action. It does if the player
// has made it a direction, and the action has `key` only from the preset.
bool keymap_runs_first(const Keymap *keymap, Key unshifted, Action action, Key key);
// Whether any of the game's actions is on a button of the mouse.
bool keymap_uses_mouse(const Keymap *keymap);
Action keymap_find(const Keymap *keymap, KeySection section, Key key);
// Gives the action just these keys. They are taken from the rest of its section and, for a key of
// the game, from the pane's defaults, which would otherwise hide it. With Shift they are taken from
// the game's defaults too, so that no key of the player's own quits.
void keymap_bind(Keymap *keymap, Action action, Binding binding);
