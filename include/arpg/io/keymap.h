// The actions that keys can be bound to, and the bindings.
#pragma once

#include "arpg/tui/key.h"

typedef enum KeySection { KEYS_GAME, KEYS_MENU, KEYS_DEBUG, KEY_SECTION_COUNT } KeySection;
extern const char *const KEY_SECTION_NAMES[KEY_SECTION_COUNT + 1];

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
    X(ATTACK, GAME, "attack", "Space", "swing the sword")                                          \
    X(DASH, GAME, "dash", "; Insert", "dash")                                                      \
    X(BOW, GAME, "bow", "' `", "shoot an arrow")                                                   \
    X(BOMB, GAME, "bomb", ", Delete", "put down a bomb")                                           \
    X(INTERACT, GAME, "interact", "e Enter", "talk, read")                                         \
    X(INVENTORY, GAME, "inventory", "i", "inventory")                                              \
    X(MAP, GAME, "map", "m", "map")                                                                \
    X(ZOOM, GAME, "zoom", "z", "zoom")                                                             \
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
    X(MENU_REMOVE, MENU, "remove_key", "-", "remove a key")                                        \
    X(LAYER_COLLIDERS, DEBUG, "colliders", "c", "colliders")                                       \
    X(LAYER_BOXES, DEBUG, "boxes", "x", "boxes")                                                   \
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
    X(CURSOR, DEBUG, "cursor", "v", "cursor, to pan")                                              \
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
    X(BROAD_PHASE, DEBUG, "broad_phase", "F6", "quadtree or scan")                                 \
    X(SUBSTEPS, DEBUG, "substeps", "F7", "substeps on/off")                                        \
    X(STALE_GRID, DEBUG, "stale_grid", "F8", "stale grid on/off")                                  \
    X(PATHFINDER, DEBUG, "pathfinder", "M", "next pathfinder")                                     \
    X(COMPARE, DEBUG, "compare", "V", "compare with another")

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
} ActionInfo;

extern const ActionInfo ACTIONS[ACTION_COUNT];

enum { MAX_KEYS_PER_ACTION = 16 };

typedef struct Binding {
    int count;
    Key keys[MAX_KEYS_PER_ACTION];
} Binding;

// Whole layouts. EACH_ACTION has the first, and key_presets.c how the others differ from it.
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
Action keymap_find(const Keymap *keymap, KeySection section, Key key);
// Gives the action just these keys. They are taken from the rest of its section and, for a key of
// the game, from the pane's defaults, which would otherwise hide it. With Shift they are taken from
// the game's defaults too, so that no key of the player's own quits.
void keymap_bind(Keymap *keymap, Action action, Binding binding);
