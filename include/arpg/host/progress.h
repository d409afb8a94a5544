// How far a ranked game has got. The host's folder has a file for each game's identity, which gets
// its commands as they are played. So a killed game can catch up from its last save, and an old
// save cannot pass for the newest. It is a plain file, since play must not wait for the database.
#pragma once

#include "arpg/io/recording.h"

typedef enum ProgressState {
    PROGRESS_UNKNOWN, // there is no file
    PROGRESS_UNDER_WAY,
    PROGRESS_OVER, // the file is empty: the game has ended, or has become practice
} ProgressState;

// The file's first line. All is 0 if nothing is known of a game but that it has begun.
typedef struct ProgressHead {
    uint64_t level;         // the hash of the text that it began on
    uint64_t version;       // of its season
    int64_t reached, saved; // ticks
    int64_t calm_at;        // the tick by which its recent pauses are forgotten
    int64_t command_bytes;
} ProgressHead;

// Starts as {0}, which is none.
typedef struct Progress {
    char *path;
    ProgressHead head; // the caller sets all but `reached` and `command_bytes`
    bool is_overtaken; // another login has played this game on, or has ended it
} Progress;

// An identity that no other game has.
uint64_t progress_new_game(void);
// Touches no file.
Progress progress_of(const char *host_folder, uint64_t game);
ProgressState progress_state(const Progress *progress);
// Fills in the head, and gives the commands so far. A damaged file has none. Free them either way.
ProgressState progress_read(Progress *progress, InputLog *commands);
// The part of that which touches no file.
bool progress_parse(const Buffer *text, ProgressHead *head, InputLog *commands);
// Adds what has been played since the last call, making the file if need be. Gives 0 or an errno.
int progress_write(Progress *progress, const InputLog *commands);
// Empties the file, if there is one, and frees the rest.
void progress_end(Progress *progress);
// Removes the file, for a game that could not begin after all.
void progress_forget(const Progress *progress);
void progress_free(Progress *progress);

// Whether the two have the same commands, as far as the shorter goes.
bool progress_agrees(const InputLog *a, const InputLog *b);
