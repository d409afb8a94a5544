// The panel of keys: one record or list of the level at a time, as the table in format.h has it.
#pragma once

#include "arpg/edit/editor.h"
#include "arpg/level/format.h"

enum { MAX_KEY_DEPTH = 12 };

// Down to the member that the field names, or to an item by its index.
typedef struct KeyStep {
    Field field;
    int index; // -1 for a member
} KeyStep;

// From an object or the head to a value, which need not be there yet.
typedef struct KeyPath {
    int snippet; // an object's index, or DRAFT_HEAD
    int depth;
    KeyStep steps[MAX_KEY_DEPTH];
} KeyPath;

typedef enum RowKind {
    ROW_VALUE,   // one that is typed or chosen
    ROW_HOLDER,  // it opens a panel of its own
    ROW_UNKNOWN, // a key that the format lacks, which is typed as JSON
    ROW_ADD,
    ROW_EXPAND, // from the shorthand to the full form
    ROW_RAISE,  // moves the item that the panel shows up its list
    ROW_REMOVE, // removes all that the panel shows
} RowKind;

typedef struct PanelRow {
    RowKind kind;
    KeyStep step;
    char label[64];
    char value[160]; // "" if it is absent
} PanelRow;

typedef ARRAY(PanelRow) PanelRowArray;

KeyPath panel_path_of_level(void);
// For a tile, that is the object of its symbol in the legend.
KeyPath panel_path_of_selection(const Editor *editor);
KeyPath panel_path_of_row(const KeyPath *path, const PanelRow *row);
KeyPath panel_path_of_key(const KeyPath *path, const char *key);

static inline const Field *panel_field(const KeyPath *path) {
    return &path->steps[path->depth].field;
}

void panel_list_rows(const Editor *editor, const KeyPath *path, PanelRowArray *rows);
void panel_add_title(const Editor *editor, const KeyPath *path, Buffer *text);
// What the row means, and what it may be.
void panel_add_help(const PanelRow *row, Buffer *text);
// The value as it would be typed. Nothing if it is absent.
void panel_add_value(const Editor *editor, const KeyPath *path, Buffer *text);

// Each is one step, and returns false after saying why not. No text removes the key.
bool panel_set(Editor *editor, const KeyPath *path, const char *text);
bool panel_remove(Editor *editor, const KeyPath *path);
// To a list, or under that key to a map. The path then leads to the new item.
bool panel_add_item(Editor *editor, KeyPath *path, const char *key);
bool panel_expand(Editor *editor, const KeyPath *path);
// The path follows the item.
bool panel_raise(Editor *editor, KeyPath *path);
