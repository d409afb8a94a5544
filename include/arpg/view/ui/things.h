// The things that a scene has in sight, named and explained: for the sidebar, and for the look key.
#pragma once

#include "arpg/view/scene/scene.h"

enum { MAX_THINGS = 64 };

// All in sight that are alike.
typedef struct Thing {
    const Entity *entity; // the one that is nearest to the player; NULL for a surface
    Spot spot;            // a cell of it
    const char *name;
    int count;
    bool is_scenery;        // a wall, a pot or the like, which speaks for itself
    const Surface *surface; // or NULL
} Thing;

// The player comes first, then enemies, then other things, and scenery last. Each group is in the
// order of the level, so that the list holds still while its members move.
typedef struct Things {
    Thing items[MAX_THINGS];
    int count;
} Things;

// Of the scene that has just been drawn.
void things_find(const Scene *scene, bool with_scenery, Things *things);
// A word or two, such as "chasing"; "" for anything but an enemy.
const char *thing_state(const World *world, const Entity *entity);
// Adds a few sentences: what it is, and what to do about it.
void thing_explain(const World *world, const Entity *entity, Buffer *text);
