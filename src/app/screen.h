// Screens, on a stack. The top one gets the keys, and going back is a pop, so a screen
// need not know what opened it.
#pragma once

#include "arpg/keys/press.h"
#include "arpg/term/decoder.h"
#include "arpg/view/canvas.h"

typedef struct App App;
typedef struct Screen Screen;

// The terminal's Input, with its key looked up.
typedef struct ScreenInput {
    InputKind kind;
    KeyPress key;
    int x, y;
    bool modified;
    double since_same_key; // in seconds; infinity unless the press before was of the same key
} ScreenInput;

typedef enum ScreenEvent {
    // For one screen.
    SCREEN_COVERED,
    SCREEN_UNCOVERED,
    SCREEN_RESTARTED, // it is the bottom one, and all the others have been closed

    // For every screen, from the top down.
    SCREEN_SETTINGS_APPLIED,
    SCREEN_CONFIG_RELOADED,
    SCREEN_CHECK_FILES,
    SCREEN_MUST_PAUSE, // the player cannot see what is going on
    SCREEN_MUST_SAVE,
    SCREEN_QUITTING,
} ScreenEvent;

// Any of the functions may be NULL. Times are on the app's clock.
typedef struct ScreenType {
    void (*input)(Screen *screen, const ScreenInput *input, double now);
    // Whether the input asks only for what is happening already, so that no frame need be hurried.
    bool (*is_routine)(const Screen *screen, const ScreenInput *input);
    void (*notify)(Screen *screen, ScreenEvent event);
    bool (*may_quit)(Screen *screen); // if not, it has told the player why

    // How long the frame that it has just drawn will do, if it can tell; else 0.
    double (*still_seconds)(const Screen *screen);
    // Called after input, and before waiting. Returns when it next needs to be, or infinity.
    double (*update)(Screen *screen, double now);

    // The same, but wherever it is in the stack.
    double (*work)(Screen *screen, double now);
    // For the bottom screen, before the top one gets the input. Returns whether it took it.
    bool (*intercept)(Screen *screen, const ScreenInput *input);
    // A frame is the topmost backdrop on the stack, and then the top screen's front.
    void (*draw_backdrop)(Screen *screen, const Canvas *canvas);
    void (*draw_front)(Screen *screen, const Canvas *canvas);
    bool fits_any_size;
    bool takes_mouse;
    bool edits; // while it is the backdrop, drags and pasted text come, and Ctrl+C asks first

    bool takes_pasted_text;
    bool takes_any_key; // even one that is bound to nothing

    void (*free)(Screen *screen); // what it holds, but not itself
} ScreenType;

// The first member of each screen's own struct.
struct Screen {
    const ScreenType *type;
    App *app;
    Screen *below;
    double covered_share; // of the window, at the bottom, which the picture of a game keeps above
};

// Starts as {0}.
typedef struct ScreenStack {
    Screen *top;
    Screen *closed; // kept until the next input, since a screen often closes itself
} ScreenStack;

int screen_covered_rows(const Screen *screen);
// Returns `size` zeroed bytes, which start with the Screen.
void *screen_push(App *app, const ScreenType *type, size_t size);
// It must be the top one, and not the bottom one.
void screen_pop(Screen *screen);
// Closes all but the bottom one.
void screens_restart(App *app);
void screens_free(App *app);

void screens_notify(App *app, ScreenEvent event);
// Returns whether the top screen found it routine.
bool screens_input(App *app, const Input *input, double now);
// Ends the program, unless a screen objects.
void screens_quit(App *app);
Screen *screens_backdrop(const App *app);
double screens_update(App *app, double now);
// Into the app's frame.
void screens_draw(App *app);
