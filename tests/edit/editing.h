// An editor with no screen. There is one at a time.
#pragma once

#include "arpg/edit/panel.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

extern Editor editor;

void edit_open(const char *text);
// A suite's fini.
void edit_close(void);
// The level as it would be saved, and what the editor has said since it was last asked.
const char *edit_text(void);
const char *edit_said(void);
void edit_press_at(double x, double y);
// Uses the tool from one point to another.
void edit_draw(Tool tool, Vec from, Vec to);
void edit_select_at(double x, double y);
