// Inputs files and recordings: a line for each change of command, under a header of comments.
// docs/formats.md has the format.
#pragma once

#include "arpg/game/history.h"
#include "arpg/game/input_log.h"
#include "arpg/io/run.h"

enum { RECORDING_FORMAT = 2, MAX_RECORDING_BYTES = 64 * MEBIBYTE, NOT_TAMPERED = -1 };
enum { MAX_RECORDED_CHANGES = 500000, RECORDED_NAME_BYTES = 129 };

// The state hash that the run had at a tick, so that a replay can tell when it drifts.
typedef struct HashCheck {
    int64_t tick;
    uint64_t hash;
} HashCheck;

// As in 2026-01-31.
typedef struct Day {
    char text[11];
} Day;

// Why a game does not count among the best.
typedef enum Practice {
    PRACTICE_NONE,
    PRACTICE_REWOUND,
    PRACTICE_SLOWED,
    PRACTICE_CHANGED,
    PRACTICE_RULES,
    PRACTICE_LOOKED, // the pane showed more of the dungeon than the map does
    PRACTICE_LATE,   // its day's board had closed
    PRACTICE_KNOWN,  // its dungeon had been seen before
    PRACTICE_COUNT
} Practice;
extern const char *const PRACTICE_NAMES[PRACTICE_COUNT + 1];

// What a plain inputs file leaves out is 0, NULL or false.
typedef struct Recording {
    int format; // which says how its hashes are made; a game keeps the one that it began with
    int rules;
    char *level_name;
    bool has_level_hash;
    uint64_t level_hash;
    int tick_rate;
    bool has_seed;
    uint64_t seed;
    Start start;
    Difficulty difficulty;
    EngineChange engine; // at the start
    Buffer packed_level; // its text, compressed by zlib
    Buffer save;         // the save that it starts from
    int64_t tampered;    // the tick from which the commands no longer tell the whole story
    Practice practice;
    uint64_t game; // the identity that a host gave a ranked game, or 0
    Day daily;     // whose dungeon it is, or ""
    char names[MAX_PLAYERS][RECORDED_NAME_BYTES]; // of a party's players, or ""
    int64_t score;
    char *result; // of a run that is over, in a line
    InputLog inputs;
    ARRAY(HashCheck) checks;
} Recording;

Recording recording_empty(void);
// For a run that is about to be played. One that starts from a save holds that save.
Recording recording_begin(const Run *run, bool from_save);
// Adds the level's text, so that the recording outlives the file. A save holds it already.
void recording_keep_level(Recording *recording, const Buffer *text);
// The level as it was: the recording's own copy, or release 1.0's built-in one. False if neither.
bool recording_level_text(const Recording *recording, Buffer *text);
// Whether any of the engine's switches is turned, at the start or later.
bool recording_turns_switches(const Recording *recording);
// Adds the world's hash, unless the recording has one for that tick or a later one.
void recording_add_hash(Recording *recording, const World *world);
// Runs the world on to `tick` with the recorded commands. Every replay goes through this loop. With
// a history, which may be NULL, it can go back too, and adds to it. Returns false if the world had
// another hash than the recording gives, at any tick on the way.
bool recording_replay(const Recording *recording, World *world, int64_t tick, History *history);
// Forgets what came after `tick`.
void recording_cut(Recording *recording, int64_t tick);
// Whether it could be read again, with a hash at its end.
static inline bool recording_fits(const Recording *recording) {
    return recording->inputs.entries.count + recording->inputs.choices.count +
               recording->checks.count + 2 <=
           MAX_RECORDED_CHANGES;
}
Recording recording_clone(const Recording *recording);
void recording_free(Recording *recording);

// The recording must be freed either way.
bool recording_parse(Recording *recording, Source *source);
// Likewise, for a text that the program wrote itself, whose errors nobody could mend.
bool recording_parse_quietly(Recording *recording, const Buffer *text);
// One line of an input log without its tick, for the first player. The command borrows `choices`.
// While a dialog is open, answers need no `interact`.
bool recording_parse_actions(Source *line, bool is_in_dialog, Command *command, Buffer *choices);
bool recording_read_file(Recording *recording, const char *path, Problems *problems);
void recording_format(const Recording *recording, Buffer *text);
// Adds the lines for the commands from that tick to the log's end, and no header or last tick.
void recording_format_commands(const InputLog *inputs, int64_t from, Buffer *text);
// Refuses to replace a file that is not a recording.
bool recording_write_file(const Recording *recording, const char *path, Problems *problems);
// Whether that would work, as far as can be told beforehand.
bool recording_may_write(const char *path, Problems *problems);
