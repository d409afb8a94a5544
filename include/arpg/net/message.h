// What a login and a match's server say to each other. Each message is four bytes of length, lowest
// first, and then its kind and its fields, by the codec.
#pragma once

#include "arpg/game/input_log.h"
#include "arpg/geom/vec.h"
#include "arpg/host/parties.h"
#include "arpg/io/recording.h"

// Only the same program can run a copy of a world.
#define PROTOCOL_VERSION PACKAGE_VERSION "/1"

enum { MAX_CHAT_BYTES = 200, MAX_SENT_ANSWERS = 1000, MAX_REQUEST_BYTES = 4096 };
enum { MIN_CALM_MILLISECONDS = 15, MAX_CALM_MILLISECONDS = 100 };

// The first two keep their numbers and their first field for good, so that any version can tell any
// other that they differ.
typedef enum NetMessageKind {
    NET_HELLO,   // from a login: `version`, `name`, `player` for its hero, `level`, and three flags
    NET_REFUSED, // `text` says why, and the connection ends

    // From a login.
    NET_COMMAND, // `command`, whose directions hold; `is_set` if it ends a pause; and as `number`
                 // the milliseconds for which calm ticks may wait
    NET_AWAY,
    NET_RESYNC,         // the copy has another hash
    NET_ALLOW_WATCHING, // `is_set`
    NET_LIST,           // `is_set`
    NET_REMOVE,         // `player`

    // From a player, and passed on with that `player`.
    NET_CHAT, // `text`
    NET_PING, // `at`

    // From the server.
    NET_SNAPSHOT, // `game` unless the login has it, `states`, `commands`, `practice`, `is_set` if
                  // the pane hides what is unseen, and the login's own `player`
    NET_TICKS,    // `commands`; and their `urgency`
    NET_ROSTER,   // `roster`, who is `connected`, the leader as `player`, and `number` of watchers
    NET_NOTICE,   // `text`
    NET_RESULT,   // `text`, and the entry's id as `number`
    NET_KIND_COUNT
} NetMessageKind;

// Whether some ticks hold a new command, which should be shown at once.
typedef enum Urgency { URGENCY_CALM, URGENCY_FRIENDS_COMMAND, URGENCY_OWN_COMMAND } Urgency;

// Starts as {0}. Each kind uses only the fields that are named above. One that is only sent may
// borrow its buffers.
typedef struct NetMessage {
    NetMessageKind kind;
    char version[32];
    PlayerName name;
    bool is_watcher;
    bool may_be_renamed; // it has no name of its own, so another login's is no rival
    bool is_set;
    int player;
    int connected;
    int64_t number;
    uint64_t level; // the hash of the one that the login has, or 0
    Practice practice;
    Urgency urgency;
    Vec at;
    Command command;
    Buffer answers; // which `command` borrows, once read
    Roster roster;
    Buffer text;
    Buffer game;     // a save
    Buffer states;   // each as by codec_buffer, the oldest first
    Buffer commands; // from the first of those on, or from the last that were sent
} NetMessage;

typedef enum Arrival { ARRIVAL_PARTIAL, ARRIVAL_WHOLE, ARRIVAL_GARBAGE } Arrival;

void message_write(const NetMessage *message, Buffer *bytes);
// Reads the first message, which takes `size` bytes if it is whole. Free it either way.
Arrival message_read(const Buffer *bytes, size_t max_size, NetMessage *message, size_t *size);
void message_free(NetMessage *message);

// command_stream.c: a stretch of a recording.

// The commands and hashes from the tick `from` to the recording's end.
void command_stream_write(const Recording *recording, int64_t from, Buffer *bytes);
// Adds them to the recording. False if they are damaged, or do not follow from its end.
bool command_stream_read(Recording *recording, const Buffer *bytes);
// A command that is read borrows `answers`.
void command_transfer(Codec *codec, Command *command, Buffer *answers);
