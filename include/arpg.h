// libarpg: the simulation of arpg, without a terminal. docs/library.md is its manual.
//
// The same level, options and commands always give the same world, as they do in the game.
// Distances are in units, with y downward. No pointer may be NULL unless it says so. Running out
// of memory aborts. Each world may run in a thread of its own, but load and restore in one at a
// time. What is declared here will not change in later releases.
#ifndef ARPG_H
#define ARPG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct arpg_world arpg_world;

typedef struct arpg_vec {
    double x, y;
} arpg_vec;

// Of the library that is running, as "MAJOR.MINOR.PATCH".
const char *arpg_version(void);

// Loading

typedef enum arpg_difficulty { ARPG_NORMAL, ARPG_EASY, ARPG_HARD } arpg_difficulty;

// All zeros, like a NULL pointer to it, gives what `arpg simulate` does by default.
typedef struct arpg_options {
    int tick_rate; // from 20 to 1000; 0 for the level's own
    arpg_difficulty difficulty;
    uint64_t seed;            // of the dungeon and the soldiers; 1 unless given
    arpg_vec start;           // as --start: the top-left of the player's sprite
    bool has_seed, has_start; // needed only to give 0 or {0, 0}
} arpg_options;

// These two return NULL on an error. Unless `messages` is NULL, it gets the errors and warnings, a
// line each as "FILE:LINE:COLUMN: cause", or NULL if there are none. Release them with free().

// `path` is a level, a Tiled map, or a name such as "builtin:quest" or "builtin:dungeon".
arpg_world *arpg_load_file(const char *path, const arpg_options *options, char **messages);
// Reads `size` bytes as it would a file called `name`.
arpg_world *arpg_load_text(const char *name, const char *text, size_t size,
                           const arpg_options *options, char **messages);
// `world` may be NULL.
void arpg_free(arpg_world *world);

// Stepping

enum {
    ARPG_ATTACK = 1 << 0,
    ARPG_INTERACT = 1 << 1,
    ARPG_DASH = 1 << 2,
    ARPG_BOW = 1 << 3,
    ARPG_BOMB = 1 << 4,
    ARPG_RETRY = 1 << 5 // after losing, go back to the checkpoint
};

// What the player asks of one tick. All zeros is to stand still.
typedef struct arpg_command {
    int dx, dy;       // only their signs count
    unsigned presses; // ARPG_ATTACK | ARPG_DASH, and so on
    // The answers to the dialog that ARPG_INTERACT opens, or NULL. Each counts from 1 among the
    // options on offer, or is 1 to go on where there are none. Any other number ends the talk.
    const uint8_t *choices;
    int choice_count;
} arpg_command;

typedef enum arpg_outcome { ARPG_PLAYING, ARPG_WON, ARPG_LOST } arpg_outcome;

// Runs one tick. Once the game is won or lost, ticks are counted but nothing moves.
void arpg_step(arpg_world *world, arpg_command command);
// How many ticks have run.
int64_t arpg_get_tick(const arpg_world *world);
// Ticks a second.
int arpg_get_tick_rate(const arpg_world *world);
arpg_outcome arpg_get_outcome(const arpg_world *world);

// Bodies are numbered from 0, walls and all. Each keeps its number as long as the world lasts.

// Its strings last as long as the world.
typedef struct arpg_body {
    // Not its number, but the "id" of `arpg simulate`: the index of its object in the level.
    // Terrain and the sword get ids after the last object. A drop or a bolt has its owner's id and
    // name.
    int id;
    // "link" (the player), "soldier", "npc", "static" (any wall, door or bush), "item", "portal",
    // "switch" (a zone too), "sword", "bolt" or "bomb". A later release may have more.
    const char *kind;
    const char *name; // that the level gives it, or ""
    bool present;     // false once it is killed, taken or opened, and while it is yet to come
    arpg_vec center;
    arpg_vec half; // half the width and height of its collider, along its own axes
    arpg_vec axis; // its own x as a unit vector: {1, 0} unless it is turned
    int health;    // 0 for what has none
} arpg_body;

typedef struct arpg_contact {
    int other;     // a body's number
    arpg_vec axis; // a unit vector toward the other
    double depth;  // of the overlap along it, before they were pushed apart
} arpg_contact;

int arpg_count_bodies(const arpg_world *world);
// The number of the player's body.
int arpg_get_player(const arpg_world *world);
// For a number that is no body's, `id` is -1, the strings are "" and the rest is zeros.
arpg_body arpg_get_body(const arpg_world *world, int body);

// These two return how many there are, or -1 for a number that is no body's. They write no more
// than `capacity`; with 0, the array may be NULL.

// What the body overlapped when it last moved. One that never moves has none of its own. One that
// has gone is left out, so a pickup or an opened door shows only in its `present`.
int arpg_get_contacts(const arpg_world *world, int body, arpg_contact *contacts, int capacity);
// The points of a shortest path round the walls for that body's collider, from its first step on.
// They lie on the multiples of half a unit, so a gap counts only if the body fits there. It ends as
// near to `to` as it can, within 512 units of the body each way, and has no points if the body is
// there already. Unless NULL, `arrives` gets whether that end is within a quarter unit each way.
int arpg_find_path(const arpg_world *world, int body, arpg_vec to, arpg_vec *points, int capacity,
                   bool *arrives);

// Saving

// The bytes of a save, as the game writes and `arpg --load` reads. Release them with free().
void *arpg_save(const arpg_world *world, size_t *size);
// A new world from a save, which holds its level too. NULL on an error, with `messages` as above,
// but with no place in them.
arpg_world *arpg_restore(const void *bytes, size_t size, char **messages);
// The hash of the state that `arpg simulate` prints. It leaves out the level and the tick rate, so
// compare only worlds that have those in common.
uint64_t arpg_hash(const arpg_world *world);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
