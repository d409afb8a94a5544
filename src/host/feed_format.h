// A feed is a file that its player only adds to: a Playing, and then records. Each is a kind and
// its bytes. Those who watch read it at their own pace, so none can hold the player up.
#pragma once

#include "arpg/base/codec.h"
#include "arpg/host/playing.h"

#define FEEDS_FOLDER "%s/playing"
#define WATCHERS_FOLDER "%s/watching"
#define FEED_VERSION "feed 2 of " PACKAGE_VERSION

// Past the first, the player starts a new feed. A bigger level cannot be watched.
enum { MAX_FEED_BYTES = 2 << 20, MAX_FED_GAME_BYTES = 1 << 20 };

typedef enum RecordKind {
    RECORD_GAME,     // a save; the first record
    RECORD_COMMANDS, // those since the last, and the tick that they reach
    RECORD_STATE,    // now and then, so that joining needs little replaying
    RECORD_KINDS
} RecordKind;

void feed_add_record(Buffer *feed, RecordKind kind, Buffer *bytes);
// From the tick `from` to the log's end.
void feed_write_commands(const InputLog *inputs, int64_t from, Buffer *bytes);
// False if they are damaged.
bool feed_read_commands(InputLog *inputs, const Buffer *bytes);
