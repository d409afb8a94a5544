// libarpg: the simulation of arpg, without a terminal. docs/library.md is its manual.
//
// The same level, options and commands always give the same world, as they do in the game.
// Distances are in units, with y downward. No pointer may be NULL unless it says so. Running out
// of memory aborts. Each world may run in a thread of its own, but load and restore in one at a
// time. A later release may add to the end of any struct or enum, and then raises the soname.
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
// A world that goes its own way from here, with a copy of any recording or open dialog.
arpg_world *arpg_clone(const arpg_world *world);
// `world` may be NULL.
void arpg_free(arpg_world *world);

// Stepping

enum {
    ARPG_ATTACK = 1 << 0,
    ARPG_INTERACT = 1 << 1,
    ARPG_DASH = 1 << 2,
    ARPG_BOW = 1 << 3,
    ARPG_BOMB = 1 << 4,
    ARPG_SPECIAL = 1 << 6,
    ARPG_RETRY = 1 << 5 // after losing, go back to the checkpoint
};
// Aims the other presses, as a click does: in whole degrees, with 0 for right and 90 for up.
#define ARPG_AIM(degrees) ((unsigned)(((degrees) % 360 + 360) % 360 + 1) << 16)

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
// Runs that many ticks, or until the game ends. The presses act in the first, and the directions
// hold. But if the command leaves a dialog open, no tick runs yet: the observation shows the
// dialog, and only the `choices` of the next calls count, until it closes or a call has none.
void arpg_act(arpg_world *world, arpg_command command, int ticks);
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
    // "switch" (a zone too), "sword", "bolt", "bomb", "crate", "rotor" or "spawner". A later
    // release may have more.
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

// Observing. Times are in seconds from now. docs/bots.md says more of each part.

enum { ARPG_SIGHT_UNITS = 20, ARPG_NOBODY = -1, ARPG_LACKS = -1 };

typedef struct arpg_self {
    arpg_vec at, velocity;
    arpg_vec facing;    // a unit vector
    int health, hearts; // both are 0 where nothing can hurt the player
    int arrows, bombs;  // or ARPG_LACKS, without the weapon
    // Until each can be used again. The first two may be ARPG_LACKS.
    double sword_in, dash_in, reload_in;
    double reach;        // of the sword
    double safe_for;     // no blow hurts meanwhile
    double carried_for;  // at `velocity`, by a dash or a blow
    bool is_frozen;      // by a portal
    int listener;        // the body that ARPG_INTERACT would talk to, or ARPG_NOBODY
    const char *weapon;  // how it strikes: "sweep", "thrust" or "sling"
    double swing_every;  // the least time from one blow to the next
    const char *special; // the name of the special move, or ""
    double special_in;   // until that can be used again, or ARPG_LACKS
    double speed;        // of walking, where the player stands
} arpg_self;

typedef enum arpg_kind {
    ARPG_KIND_ENEMY,
    ARPG_KIND_PLAYER, // another one
    ARPG_KIND_NPC,
    ARPG_KIND_ITEM,
    ARPG_KIND_PORTAL,
    ARPG_KIND_SWITCH,
    ARPG_KIND_OBSTACLE,
    ARPG_KIND_BOLT,
    ARPG_KIND_BOMB,
    ARPG_KIND_CRATE,
    ARPG_KIND_ROTOR,
    ARPG_KIND_SPAWNER
} arpg_kind;

typedef enum arpg_state {
    ARPG_STATE_NONE, // it is no enemy, or it is unlit
    ARPG_STATE_ASLEEP,
    ARPG_STATE_PATROLLING,
    ARPG_STATE_CHASING,
    ARPG_STATE_WINDING_UP,
    ARPG_STATE_STRIKING,
    ARPG_STATE_RECOVERING
} arpg_state;

typedef enum arpg_attack {
    ARPG_ATTACK_NONE,
    ARPG_ATTACK_LUNGE,
    ARPG_ATTACK_SHOOT,
    ARPG_ATTACK_SPIN,
    ARPG_ATTACK_CHARGE,
    ARPG_ATTACK_BOMB,
    ARPG_ATTACK_SUMMON
} arpg_attack;

enum {
    ARPG_IS_OPEN =
        1 << 0, // it has missed, sleeps or is stunned, so blows do more, and pass its armour
    ARPG_IS_ARMORED = 1 << 1,  // blows hurt it only while it is open
    ARPG_IS_SHIELDED = 1 << 2, // on the side of its `facing`
    ARPG_IS_GUARDED = 1 << 3,  // a blow from where the player stands would be stopped now
    ARPG_IS_UNLIT = 1 << 4,    // only its eyes show, so only its place and velocity are given
    ARPG_IS_FRIENDLY = 1 << 5, // a player's arrow or bomb
    ARPG_IS_CUTTABLE = 1 << 6,
    ARPG_IS_CRACKED = 1 << 7, // a bomb breaks it
    ARPG_IS_LOCKED = 1 << 8,  // it opens on touch, with its key
    ARPG_IS_SHUT = 1 << 9,    // something else may open it
    ARPG_IS_LOW = 1 << 10,    // sight and arrows pass over it
    ARPG_IS_USED = 1 << 11,   // a switch that will not act again
    ARPG_IS_HEALING = 1 << 12,
    ARPG_IS_FIXED = 1 << 13, // an NPC who cannot be pushed aside
    ARPG_IS_DEEP = 1 << 14,  // whatever is knocked into it falls
    ARPG_IS_FLAMMABLE = 1 << 15,
    ARPG_IS_EXPLOSIVE = 1 << 16,
    ARPG_IS_STUNNED = 1 << 17,   // for its `time_left`
    ARPG_IS_SEARCHING = 1 << 18, // for what made a noise
    ARPG_IS_HARMFUL = 1 << 19,   // a blade, or a surface that hurts or is about to
    ARPG_IS_SLIPPERY = 1 << 20,
    ARPG_IS_SLOWING = 1 << 21,
    ARPG_IS_TRAP = 1 << 22, // it changes when it is stepped on
    ARPG_IS_LOUD = 1 << 23,
    ARPG_IS_UPGRADE = 1 << 24
};

// A body that the player sees, or has seen and knows to stay where it is. Its strings last as long
// as the world.
typedef struct arpg_sighting {
    int body; // its number
    arpg_kind kind;
    const char *title; // as the screen calls it
    const char *look;  // such as "knight", "key" or "pot"
    const char *label; // of a portal, or ""
    double spin;       // of a rotor, in degrees a second
    arpg_vec at, velocity;
    arpg_vec half, axis; // as in arpg_body
    unsigned is;         // ARPG_IS_OPEN | ARPG_IS_ARMORED, and so on

    // Of an enemy.
    int health, max_health;
    arpg_state state;
    arpg_attack attack; // that is under way or next
    double range;       // from which it begins that attack
    double time_left;   // of a wind-up, a strike or a recovery, or of a portal's countdown
    double carried_for; // at `velocity`, by its strike or by a blow
    arpg_vec facing;    // of its attack or its shield

    // These are given only with the whole world.
    const char *name; // that the level gives it, or ""
    int exit;         // a portal's other end, or ARPG_NOBODY
} arpg_sighting;

// An attack, a bolt, a bomb, a tile that hurts, or the whole circle that a blade sweeps. It hurts a
// player whose centre is within `radius` of a point. The point is at `at` at the time `start`, and
// moves at `velocity` until the time `end`.
typedef struct arpg_threat {
    int body; // ARPG_NOBODY if that is out of sight
    arpg_vec at, velocity;
    double radius;
    double start, end;
} arpg_threat;

// Tiles of one unit, row by row. The first has its top-left corner at `x`, `y`. Each is ' ' unseen,
// '.' open, '#' a wall, '~' a low wall or '_' a deep one. Or else a sighting stands on all or part
// of it: '%' one that is cuttable, 'x' cracked, '+' locked, '=' shut, or 'o' any other.
typedef struct arpg_ground {
    int x, y, width, height;
    const char *tiles;
} arpg_ground;

// Tiles in a row that have the same surface, from the one whose top-left corner is `x`, `y`.
typedef struct arpg_patch {
    int x, y, width;
    const char *title;
    unsigned is;
} arpg_patch;

typedef struct arpg_item {
    const char *id, *name, *about;
    int count;
} arpg_item;

typedef struct arpg_goal {
    const char *text; // "" if there is none
    arpg_vec compass; // a unit vector in one of eight directions; zeros if the goal has no place
    bool is_seen;     // its place is on ground that has been seen
    arpg_vec at;      // if so
} arpg_goal;

typedef struct arpg_option {
    const char *text;
    bool is_allowed;
    bool is_upgrade; // it gives one
} arpg_option;

typedef struct arpg_dialog {
    const char *text;           // NULL unless one is open
    const arpg_option *options; // with none, the choice 1 goes on
    int option_count;
} arpg_dialog;

typedef struct arpg_event {
    // "hurt" or "message"; or, in sight, "hit", "critical", "parry", "kill", "cut", "glint",
    // "blast", "burst", "summon", "impact" or "splash"
    const char *kind;
    arpg_vec at;
    int damage;       // to the player
    const char *text; // of a message, or ""
} arpg_event;

typedef struct arpg_observation {
    int64_t tick;
    int tick_rate;
    int level_format; // its "arpg", which sets the rules
    arpg_vec world_min, world_max;
    arpg_outcome outcome;
    int64_t score;
    arpg_self self;
    arpg_goal goal;
    arpg_dialog dialog;
    arpg_ground ground;
    const arpg_sighting *sightings; // by number
    const arpg_threat *threats;
    const arpg_item *items;
    const arpg_event *events; // of the ticks that the last arpg_step or arpg_act ran
    const arpg_patch *patches;
    int sighting_count, threat_count, item_count, event_count, patch_count;
} arpg_observation;

// What a player at the screen can know, within ARPG_SIGHT_UNITS; or else the whole world, with all
// its flags among the items. It lasts until the world is next observed, stepped or freed.
const arpg_observation *arpg_observe(arpg_world *world, bool whole_world);
// The game's screen as lines of UTF-8. Release it with free(). NULL unless the size is from 40 by
// 12 to 1000 by 1000.
char *arpg_draw(const arpg_world *world, int columns, int rows);

// Saving and recording

// Starts a recording of the commands from here on, in place of any earlier one.
void arpg_record(arpg_world *world);
// Its text, for `arpg replay`. Release it with free(). NULL if there is no recording, or if it has
// more changes than a recording may have.
char *arpg_get_recording(const arpg_world *world);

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
