// Following a path of keys through a draft.
#pragma once

#include "arpg/edit/panel.h"

typedef struct Trail {
    Document object;                    // unless the path is in the head
    const cJSON *values[MAX_KEY_DEPTH]; // NULL from the first that is absent
    const cJSON *value;                 // the last
    const Category *category;           // of the object that it is in, if any
} Trail;

// Close it.
void trail_follow(Trail *trail, const Draft *draft, const KeyPath *path);
void trail_close(Trail *trail);
// The one that the values are in, to be edited.
Document *trail_document(Trail *trail, Draft *draft, const KeyPath *path);
// Puts the edits into the draft's open step, and closes it.
void trail_store(Trail *trail, Draft *draft, const KeyPath *path);

// page_links.c: keeps a dialog's gotos and its pages' ids together, so that it can be written in
// any order. Call it before the key is set to that text, in the same step. A goto to no page gets a
// new one, and the gotos to a page follow its id.
void page_links_prepare(Editor *editor, const KeyPath *path, const char *text);
