// The level editor, without its keys, its picture or its file: a draft, a cursor, a tool and a
// selection. The draft always compiles, since an edit that would break it is refused.
#pragma once

#include "arpg/edit/findings.h"
#include "arpg/edit/object.h"
#include "arpg/edit/preview.h"
#include "arpg/edit/tiles.h"

typedef enum Tool {
    TOOL_SELECT,
    // These paint terrain.
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_BOX,
    TOOL_HOLLOW_BOX,
    TOOL_FILL,
    // These make objects.
    TOOL_PLACE,
    TOOL_RECT,
    TOOL_ROTATED,
    TOOL_POLYLINE,
} Tool;

// What has begun at the anchor, and will end at the cursor.
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_DRAW, // with the tool
    GESTURE_SELECT,
    GESTURE_MOVE,
    GESTURE_RESHAPE,
    GESTURE_PATROL,
    GESTURE_AWAIT_PATROL,  // its first corner
    GESTURE_AWAIT_PORTAL,  // the other of a pair
    GESTURE_AWAIT_PARTNER, // the place for the far end of a portal from another part
    GESTURE_AWAIT_SELECT,  // the first corner of a box
} Gesture;

// Objects of the list, and tiles whose symbol places an object. A tile's object joins the list as
// soon as it is to differ from the others of its symbol.
typedef struct Selection {
    IntArray objects;
    VecArray tiles;
} Selection;

typedef struct Editor {
    Draft draft;
    Tiles tiles;
    Preview preview;
    FindingArray findings; // they may be some edits behind

    Aabb view;
    Vec cursor;
    Vec reach; // half the size of what the cursor picks from
    double snap;

    Tool tool;
    Brush brush;
    const Category *category;
    const cJSON *palette; // as palette_read gives it; borrowed, and may be NULL
    const cJSON *thing;   // of those, that is being placed; or NULL for a bare one of the category
    Gesture gesture;
    Vec anchor;
    bool has_placed_partner; // at the cursor; whoever awaited that clears it
    VecArray points;         // of the polyline so far
    int handle;              // that is being dragged
    bool is_dragging;        // the brush, so that its steps join
    int stroke_revision;     // when it came down

    Selection selection;
    ARRAY(char *) clipboard;
    Vec clipboard_center;

    Buffer message; // what the last command has to say
} Editor;

// editor.c
// Takes over the text. False after reporting why not. Free it either way. A part of a world may use
// names from the other parts.
bool editor_open(Editor *editor, const char *name, Buffer *text, bool is_part, Problems *problems);
void editor_free(Editor *editor);
void editor_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2);
void editor_set_view(Editor *editor, Aabb view);
// Ends an edit, raising the level's format if it needs that. One that is refused says why.
bool editor_commit(Editor *editor);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
// All that the level holds.
Aabb editor_extent(const Editor *editor);
// The side of the squares that the cursor goes by, and the one that holds a point.
double editor_grid(const Editor *editor);
Aabb editor_square_at(const Editor *editor, Vec point);
void editor_next_snap(Editor *editor);

static inline bool tool_paints(Tool tool) {
    return tool >= TOOL_BRUSH && tool <= TOOL_FILL;
}

// selection.c
static inline int selection_count(const Selection *selection) {
    return selection->objects.count + selection->tiles.count;
}

static inline void selection_clear(Selection *selection) {
    selection->objects.count = selection->tiles.count = 0;
}

void selection_free(Selection *selection);
// All that is under the cursor, the smallest first.
Selection selection_under_cursor(const Editor *editor);
// Selects what is under the cursor; again, what lies under that. False if there is nothing.
bool selection_pick(Editor *editor);
// Adds what is under the cursor, or takes it out.
void selection_toggle(Editor *editor);
bool selection_is_under_cursor(const Editor *editor);
void selection_set_to_box(Editor *editor, Aabb box);
Aabb selection_bounds(const Editor *editor);
// One of the selection, as it is or as it would be in the list. Close it.
Object selection_open(const Editor *editor, const Selection *selection, int which);
// Moves the objects of its tiles into the list, as part of the open step.
void selection_lift_tiles(Editor *editor);

// changes.c: each is one step, on the selection.
void editor_move(Editor *editor, Vec by);
void editor_rotate(Editor *editor, double degrees);
// Moves each onto the grid.
void editor_align(Editor *editor);
void editor_delete(Editor *editor);
void editor_copy(Editor *editor);
void editor_paste(Editor *editor);
// Takes over the shape.
void editor_add(Editor *editor, Shape shape);
void editor_set_patrol(Editor *editor, Aabb patrol);
// The selection must be two portals.
void editor_pair_portals(Editor *editor);

// Adds a file to the level's parts.
bool editor_add_part(Editor *editor, const char *file, Vec at);
// One of a pair, of which the other is in another part.
bool editor_add_portal(Editor *editor, const char *name, const char *label);

// things.c: the palette.
// The symbol of a thing that is a tile, which the legend gains if need be; 0 if it cannot.
uint32_t editor_need_tile(Editor *editor, const cJSON *thing);
// Gives a new object the keys of the thing in hand, and the level what those need.
void editor_furnish(Editor *editor, Object *object);
// The box that placing one takes.
Shape editor_shape_to_place(const Editor *editor);

// tools.c
void editor_choose_category(Editor *editor, const Category *category);
// Takes a thing of the palette in hand, as an object to place or as a tile to paint.
void editor_choose_thing(Editor *editor, const cJSON *thing);
void editor_set_tool(Editor *editor, Tool tool);
// Begins, continues or ends a gesture at the cursor.
void editor_press(Editor *editor);
// The brush goes on from where it was.
void editor_drag(Editor *editor);
// Gives up the gesture, else the tool, else the selection.
void editor_cancel(Editor *editor);
// Gives it up too, but a polyline is made of the points so far.
void editor_end_gesture(Editor *editor);
void editor_begin_move(Editor *editor);
// With the handle nearest the cursor; again, with the next.
void editor_begin_reshape(Editor *editor);
void editor_begin_handle(Editor *editor, int handle);
void editor_remove_handle(Editor *editor);
void editor_begin_patrol(Editor *editor);
void editor_begin_pairing(Editor *editor);
// Takes the tile or the category under the cursor, to work with.
void editor_sample(Editor *editor);

// gesture.c: what the gesture would make, if it ended now.
Vec gesture_offset(const Editor *editor);
// For GESTURE_DRAW with a tool that makes objects, GESTURE_SELECT and GESTURE_PATROL. Free it.
Shape gesture_shape(const Editor *editor);
void gesture_tiles(const Editor *editor, VecArray *points);
void gesture_apply(const Editor *editor, Object *object);

// describe.c: for the status lines.
void editor_describe_tool(const Editor *editor, Buffer *text);
void editor_describe_place(const Editor *editor, Buffer *text);
// The finding that is under the cursor, or NULL.
const Finding *editor_finding_here(const Editor *editor);
