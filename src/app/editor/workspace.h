// What the editor's screens share: the level, its file, its view, and the game that tests it.
#pragma once

#include "app/app.h"
#include "app/editor/checker.h"
#include "app/editor/playtest.h"
#include "arpg/edit/panel.h"
#include "arpg/io/draft_in_world.h"
#include "arpg/io/edited_file.h"
#include "arpg/view/editor/editor_view.h"

enum { NO_REVISION = -1 };

// What the held button is doing.
typedef enum Drag { DRAG_NONE, DRAG_TOOL, DRAG_SELECTION, DRAG_PAN } Drag;

// A part that was left for another. It keeps its undo history.
typedef struct ParkedPart {
    Editor editor;
    EditedFile file;
    int saved;
} ParkedPart;

typedef struct PortalEnd {
    char *path; // of its part
    Vec origin; // of that part
    Vec at;
} PortalEnd;

typedef struct Workspace {
    App *app;
    Editor editor;
    EditorView view;
    EditedFile file;
    Checker checker;
    cJSON *palette;
    Playtest playtest;

    char *world_path; // of the level that this file is a part of, or NULL
    ARRAY(ParkedPart) parked;
    PortalEnd near_end; // of a pair whose far end is awaited
    IntArray offered;   // the parts in an open list

    // Revisions of the draft.
    int saved, checked;
    bool has_recovery; // of its own making

    int next_finding;
    Drag drag;
    Spot drag_at;
    bool has_dragged, was_selected;

    // What an open question is about.
    KeyPath asked;
    RecoveryArray recoveries; // that have yet to be offered
    Buffer save_path;
    bool is_asking_to_leave, leaves_once_saved;
} Workspace;

// workspace.c
// False after reporting why not. Free it either way.
bool workspace_open(Workspace *workspace, App *app, const char *name, Problems *problems);
void workspace_free(Workspace *workspace);
bool workspace_has_changes(const Workspace *workspace);
// Call it after each command: it moves the camera, and shows what the editor has said.
void workspace_settle(Workspace *workspace);
// Keeps the findings and the recovery file up to date. Returns whether it is still at work.
bool workspace_check(Workspace *workspace);
// The same, waiting until they are.
void workspace_check_now(Workspace *workspace);

// world.c: the whole of which this file may be a part.
// The draft, and how to join it to the rest. Free it.
DraftInWorld workspace_draft_in_world(const Workspace *workspace);
void workspace_leave_world(Workspace *workspace);
// The start is in this part's coordinates. NULL after reporting why not.
Run *workspace_open_world(const Workspace *workspace, Start start, int tick_rate,
                          Problems *problems);
// For finding the way between parts, whatever is wrong in them: it has a level, but cannot be
// played. NULL after saying why not.
Run *workspace_survey_world(const Workspace *workspace);
// -1 if the world has no such file.
int survey_find_part(const Run *world, const char *path);
// For a part that was opened by its own name.
void workspace_find_origin(Workspace *workspace);
// Adds words such as " at 3, 4 in cave.json".
void workspace_describe_point(const Workspace *workspace, const Level *world, Vec point,
                              Buffer *text);

// switching.c
// To the part that has that origin. This file must have been saved. False after saying why not.
bool workspace_switch_to(Workspace *workspace, const char *path, Vec origin);

// parts.c
// Through the portal under the cursor; with none, it asks where a new one is to lead.
void workspace_go_through(Workspace *workspace);
void workspace_choose_part(Workspace *workspace);
// Makes the pair of portals, if the place of its far end has just been chosen.
void workspace_finish_link(Workspace *workspace);

// playtest.c
void playtest_start(Workspace *workspace);
// Returns whether it is still playing.
bool playtest_work(Workspace *workspace);

// saving.c
// For going to another part. False if it has not been done, after saying or asking something.
bool workspace_save_now(Workspace *workspace);
void workspace_save(Workspace *workspace);
void workspace_save_as(Workspace *workspace);
// If not, it has asked what to do with the changes.
bool workspace_may_leave(Workspace *workspace);
// Asks about each set of changes that another editor has left, or is still making.
void workspace_offer_recovery(Workspace *workspace);

// navigation.c
void workspace_step(Workspace *workspace, Spot way, bool far);
void workspace_pan(Workspace *workspace, Spot cells);
void workspace_zoom(Workspace *workspace, double factor);
void workspace_show_all(Workspace *workspace);
void workspace_go_to_finding(Workspace *workspace, int step);

// buttons.c
extern const Action TOOL_ACTIONS[TOOL_POLYLINE + 1];
// Offers the tools, and the commands that fit the work in hand.
void workspace_choose_buttons(Workspace *workspace);

// commands.c
void workspace_act(Workspace *workspace, Action action);

// mouse.c
void workspace_take_mouse(Workspace *workspace, const ScreenInput *input);

// The screens.
void editor_screen_push(Workspace *workspace);
void panel_screen_push(Workspace *workspace, const KeyPath *path);
// Asks for the one value at the end of the path.
void value_screen_push(Workspace *workspace, const KeyPath *path);
