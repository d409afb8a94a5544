// Serves a match to other processes, each of which runs a copy of it from its commands. It never
// waits for one: a peer that falls behind is skipped, and later gets a snapshot.
#pragma once

#include "arpg/host/playing.h"
#include "arpg/match/match.h"
#include "arpg/net/channel.h"

// A bigger level would hold up its players each time that somebody came to watch.
enum { MAX_WATCHED_LEVEL_BYTES = MEBIBYTE };

typedef enum PeerRole { PEER_UNKNOWN, PEER_WATCHER, PEER_PLAYER, PEER_GONE } PeerRole;

typedef struct Peer {
    Channel channel;
    PeerRole role;
    int player; // NO_PLAYER unless that is its role
    bool is_ready_to_read;

    bool has_level, needs_snapshot;
    Urgency urgency; // of the ticks that it has yet to be sent
    int64_t sent_tick;
    double snapshot_at; // the earliest for the next

    double heard_at;  // when its last message came
    double due_at;    // by which the message that it has begun must be whole
    double credit_at; // when all its messages so far will have been paid off, at the allowed rate
} Peer;

// The party, for a server that has players.
typedef struct ServerHooks ServerHooks;
struct ServerHooks {
    // Sets the peer's `player`, or returns why not.
    const char *(*admit)(ServerHooks *hooks, Peer *peer, const NetMessage *hello);
    // Returns false for a message that no player should send.
    bool (*take)(ServerHooks *hooks, Peer *peer, const NetMessage *message, double now);
    // After a peer of either role has come or gone. `gone` is NULL unless it was a player's.
    void (*change)(ServerHooks *hooks, const Peer *gone);
};

// Starts as {0}, which is closed.
typedef struct Server {
    char *path;
    int listener;
    Match *match;
    ServerHooks *hooks; // or NULL
    bool allows_watching;

    ARRAY(Peer *) peers;
    PollArray files;
    bool has_callers;
    History keyframes; // so that a watcher can go back to before coming
    int rewrites;      // the match's, when those began
    double watchers_due_at;
} Server;

// Takes over the listener, whose socket is at that path.
void server_open(Server *server, Match *match, int listener, const char *path);
void server_close(Server *server);

void server_add_files(const Server *server, PollArray *files);
// Waits at most so long for something to read or write.
void server_poll(Server *server, double seconds);
// Takes in what that found.
void server_receive(Server *server, double now);
// Sends the new ticks: to watchers only now and then, and to players if `is_for_players`.
void server_send(Server *server, bool is_for_players, double now);
// To all the players, and to the watchers too if it is for them.
void server_tell(Server *server, const NetMessage *message, bool is_for_watchers);
// Says why, unless that is NULL, and ends the connection.
void server_drop(Server *server, Peer *peer, const char *why);
int server_count(const Server *server, PeerRole role);

// For the list of who is playing: all but the socket.
Playing server_describe(const Server *server, const PlayerName *name, int player);

// sharing.c: a login's own game, for others to watch.

// Starts as {0}.
typedef struct Sharing {
    Server server;
    Announcement announcement;
    bool is_woken; // one of the server's files is ready
    double due_at, describe_at;
} Sharing;

// Call it often: it does what is due.
void sharing_work(Sharing *sharing, Match *match, const Login *login, bool is_allowed, double now);
// Call it before the match ends, or another takes its place.
void sharing_stop(Sharing *sharing);
