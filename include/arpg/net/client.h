// A login's end of another process's match. It keeps a copy of that match in step, as a player of a
// party or as a watcher, and connects again when the connection is lost.
#pragma once

#include "arpg/host/playing.h"
#include "arpg/match/match.h"
#include "arpg/net/channel.h"

enum { CHAT_LINES = 4 };

typedef enum ClientState {
    CLIENT_OFF,
    CLIENT_SEEKING,  // with no connection, for now
    CLIENT_GREETING, // it waits for its snapshot
    CLIENT_ON,
    CLIENT_ENDED, // a player's, for good
} ClientState;

typedef struct ChatLine {
    char text[PLAYER_NAME_BYTES + MAX_CHAT_BYTES + 8]; // with its speaker's name; "" for none
    double at;
} ChatLine;

typedef struct Ping {
    bool is_set;
    Vec place;
    double at;
} Ping;

// What one turn of work has brought.
typedef struct ClientNews {
    bool has_new_game;         // the match has started afresh, and has no seats
    bool has_jumped;           // the world has been put into another state
    bool has_ticks;            // more of the game has come
    Urgency urgency;           // of those
    bool has_changed;          // anything has, that may be shown
    bool has_something_to_say; // in `words`
} ClientNews;

// Starts as {0}, which is off. It must stay where it is.
typedef struct Client {
    Mirror mirror; // first, so that its function can find the client
    ClientState state;
    Match *match;
    const Login *login;
    Channel channel;
    double retry_at, lost_at;
    Buffer words; // the latest notice, or why there is no connection
    int resyncs;  // how often the copy has had another hash

    // Who is there.
    Roster roster;
    PlayerSet connected;
    int leader, watchers;

    // A player's.
    PartyCode code; // "" for a watcher
    PlayerName name;
    bool may_be_renamed, allows_watching;
    int hero;            // from 1, or 0
    bool is_playing;     // as the party was last told
    double calm_seconds; // for which the party may keep back ticks that hold no new command
    Command held;
    double sent_at;
    ChatLine chat[CHAT_LINES]; // the newest first
    Ping pings[MAX_PLAYERS];
    bool has_result;
    int64_t entry;
    Buffer result;

    // A watcher's.
    PlayerName watched;
    bool is_live;    // and not stopped, slowed or rewound
    bool is_held_up; // a snapshot waits until the watcher has caught up
    int64_t shown_tick;
} Client;

typedef struct Joining {
    PartyCode code;
    int hero; // from 1, or 0 for that of the party's founder
    bool may_be_renamed, allows_watching;
} Joining;

// The match starts when its snapshot comes. Takes over `channel`, if that is open already.
void client_join(Client *client, Match *match, const Login *login, Joining joining, Channel channel,
                 double now);
// Likewise. It fails at once if that player cannot be watched now.
bool client_watch(Client *client, Match *match, const Login *login, const PlayerName *name,
                  Problems *problems);
// Leaves the match as it is.
void client_free(Client *client);

// Takes in what has come. A watcher's match starts afresh or skips ahead only while it is in sight.
ClientNews client_receive(Client *client, bool is_in_sight, double now);
// Says so if the player has stopped playing. Returns when client_receive is next needed.
double client_settle(Client *client, bool allows_watching, double now);
void client_add_file(const Client *client, PollArray *files);
static inline void client_send(Client *client, const NetMessage *message) {
    channel_send(&client->channel, message);
}

// watching.c
void watching_catch_up(Client *client);
