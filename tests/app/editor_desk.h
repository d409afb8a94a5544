// The editor, open on the desk.
#pragma once

#include "app/desk.h"
#include "app/editor/workspace.h"

extern Workspace workspace;

// A suite's fini.
void editor_desk_close(void);
void desk_close_editor(void);
// Each returns the file's name.
const char *desk_edit(const char *name);
const char *desk_edit_new(void);
void desk_press_key(Key key);
void desk_save_draft(void);
// Its text.
const char *desk_draft(void);
