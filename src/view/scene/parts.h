// The parts of a scene. scene.c calls them, and none of them knows scene.c.
#pragma once

#include "arpg/game/actors/soldier.h"
#include "arpg/view/scene/scene_state.h"

#include <string.h>

enum { KEY_BOW_GLYPH = 'o' }; // goes to the left of a key's own

// crowd.c
void scene_note_crowd(Scene *scene);
bool scene_is_far_in_crowd(const Scene *scene, const Entity *entity);
Vec scene_shown_position(Scene *scene, const Entity *entity);

// nearby.c: fills `nearby`, by index.
void scene_find_nearby(Scene *scene, Phase phase, Groups wanted, double margin);

// In the order that they are drawn.
void scene_backdrop(Scene *scene);
void scene_land(Scene *scene);
void scene_surfaces(const Scene *scene);
void scene_wall(Scene *scene, const Entity *wall);
// Gives the walls their edges and faces, once all are drawn.
void scene_finish_walls(const Scene *scene);
void scene_prop(const Scene *scene, const Entity *entity, const Ink *ink);
// Works out the shades, and notes the cells whose shade has changed as drawn on.
void scene_light(Scene *scene, bool is_new_land);
// Whether the point is out of the dark, or a lamp reaches it.
bool scene_is_lit(const Scene *scene, Vec point);
// What a cell of the land looks like under its shade.
Cell scene_shaded(const Scene *scene, Cell cell, int x, int y);
void scene_threats(Scene *scene);
void scene_crates(const Scene *scene);
void scene_actors(Scene *scene);
// All that is round an actor's letter. figures.c
void scene_figure(const Scene *scene, const Placed *placed);
void scene_rotors(Scene *scene);
void scene_action(Scene *scene);

// Adds what the surfaces in view depend on.
void scene_add_patches(const Scene *scene, Buffer *key);

// Without openings a recovery is only a pause, but it is still the time to strike.
static inline bool scene_shows_open(const Scene *scene, const Soldier *soldier) {
    return scene->world->rules.has_openings
               ? soldier_is_open(scene->world, soldier) && soldier->state != SOLDIER_SLEEP
               : soldier->attacker.phase == ATTACK_RECOVER;
}

// Swaps the keys if they differ, and returns whether they did.
static inline bool key_has_changed(Buffer *key, Buffer *next) {
    const Buffer newest = *next;
    if (newest.size == key->size && memcmp(newest.data, key->data, newest.size) == 0)
        return false;
    *next = *key;
    *key = newest;
    return true;
}

// With the texture that belongs to that place in the world.
static inline void scene_paint(const Scene *scene, const Ink *ink, int x, int y) {
    canvas_paint(scene->canvas, x, y, ink_glyph_at(ink, scene->camera->x + x, scene->camera->y + y),
                 ink->fg, ink->bg);
}
// Whether the cell has the mark of a blow.
bool scene_shows_threat(const Scene *scene, Spot spot);

// tints.c: recolours the ground that has been drawn, or the plain walls.
void scene_tint(const Scene *scene, bool of_walls);
