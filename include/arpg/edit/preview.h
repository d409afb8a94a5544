// A world made from a draft, for the game's own picture. Of a big level it has only the walls near
// the view, so that making it again after each edit takes no longer than a frame.
#pragma once

#include "arpg/edit/draft.h"
#include "arpg/game/world.h"

// Starts as {0}. It must stay where it is.
typedef struct Preview {
    Level *level;
    World *world;     // in which all is present, whatever its `when`
    Aabb region;      // it has every wall that meets this
    bool omits_walls; // since even the region has too many
    bool has_link;
    int warnings;
} Preview;

// Whether the object is left out where it is far from the view.
bool preview_may_omit(const Snippet *snippet);
// What the open step has changed is always in it. With an error it has a level, but no world.
Preview preview_make(const Draft *draft, Aabb view, Problems *problems);
// Whether a new one would show the view better.
bool preview_is_stale(const Preview *preview, Aabb view);
void preview_free(Preview *preview);
