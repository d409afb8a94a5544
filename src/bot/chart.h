// What the bot remembers of its observations: the ground, and the last that it saw of each body.
#pragma once

#include "arpg.h"
#include "arpg/nav/nav_grid.h"
#include "arpg/physics/quadtree.h"

typedef struct Note {
    arpg_sighting last;
    int64_t seen_at; // a tick
    bool is_known, is_there;
    bool blocks;         // and so is in the tree
    uint64_t tried_at;   // the progress at which it was last an errand
    uint64_t refused_at; // and at which, as a door, it stayed shut
    int tries;           // at that progress
} Note;

typedef enum Walls {
    WALLS_ALL,
    WALLS_LASTING, // but for those that the bot can cut or blow up, or may have the key to
    WALLS_HIGH,    // which hide what is behind them
} Walls;

// Starts as {0}.
typedef struct Chart {
    Aabb bounds;
    int x, y, width, height;
    char *tiles;       // as in arpg_ground, but 0 where nothing has come yet
    ARRAY(Note) notes; // by body
    IntArray known;    // bodies
    Quadtree tree;
    uint64_t progress; // a hash of the goal, the kinds of item carried, and whether the bot is weak
    bool has_bombs;
    bool has_news; // a body that may be worth an errand has been seen; its reader clears this

    // Where the last observation changed the lasting walls.
    bool has_changed;
    Aabb changed;

    IntArray near; // working memory
    ObbArray boxes;
} Chart;

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be put in parentheses
#define EACH_SIGHTING(body, seen)                                                                  \
    for (const arpg_sighting *body = (seen)->sightings;                                            \
         body && body < (seen)->sightings + (seen)->sighting_count; body++)
// NOLINTEND(bugprone-macro-parentheses)

static inline Vec vec_of(arpg_vec vec) {
    return (Vec){vec.x, vec.y};
}
static inline Obb box_of(const arpg_sighting *body) {
    return (Obb){vec_of(body->at), vec_of(body->half), vec_of(body->axis)};
}
static inline bool is_weak(const arpg_self *self) {
    return self->hearts && 2 * self->health <= self->hearts;
}

void chart_update(Chart *chart, const arpg_observation *seen, bool sees_all);
void chart_free(Chart *chart);

bool chart_is_unseen(const Chart *chart, Vec point);
// Adds the walls that may meet the area. Unseen ground counts as one.
void chart_find_walls(Chart *chart, Aabb area, Walls walls, ObbArray *found);
// Adds the ground that standing rotors sweep, which is no wall but must be walked round.
void chart_find_rotors(Chart *chart, Aabb area, ObbArray *found);
bool chart_is_clear(Chart *chart, const Obb *box, Walls walls);
bool chart_has_line(Chart *chart, Vec from, Vec to, Walls walls);
// Whether an obstacle with any of those qualities overlaps the box.
bool chart_meets(Chart *chart, const Obb *box, unsigned qualities);
