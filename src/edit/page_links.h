// Keeps a dialog's gotos and its pages' ids together, so that it can be written in any order.
#pragma once

#include "arpg/edit/panel.h"

// Call it before the key is set to that text, in the same step. A goto to no page gets a new one,
// and the gotos to a page follow its id.
void page_links_prepare(Editor *editor, const KeyPath *path, const char *text);
