// A party's game: the one match that all its logins copy. It has no terminal, runs on its own
// clock, and alone writes the party's files.
#pragma once

#include "arpg/match/results.h"
#include "arpg/net/server.h"

typedef struct PartyServer PartyServer;

// The seat of a player whose keys are in another process.
typedef struct Member {
    SeatHooks hooks; // first, so that each hook can find its member
    PartyServer *party;
    Peer *peer; // NULL while the player is not connected
    bool is_ready, allows_watching;
    Command next;  // all that has come since the last tick
    bool is_fresh; // something has
    Command held;  // only directions
    Buffer answers;
    double calm_seconds; // for which ticks with no new command may wait
    double may_speak_at;
    Announcement announcement;
} Member;

// It must stay where it is.
struct PartyServer {
    ServerHooks hooks; // first, likewise
    Server server;
    Match match;
    Login login; // the founder's, under whose name the result goes
    PartyCode code;
    Roster roster;
    Member members[MAX_PLAYERS];

    Progress journal; // the commands, written often, from which a killed party catches up
    Buffer trouble;   // with saving, as the players were last told
    bool has_ended;
    bool is_filed; // and its files have gone
    Submission result;
    double send_at, journal_at, describe_at, remind_at;
};

// Starts with that run, which it takes over, or with NULL goes on from the party's save. It takes
// over the listener. After false, it can only be closed.
bool party_server_open(PartyServer *party, const char *host_folder, const PartyCode *code, Run *run,
                       int listener, Problems *problems);
// Call it after server_poll. Returns when it next needs to be.
double party_server_work(PartyServer *party, double now);
bool party_server_is_deserted(const PartyServer *party);
// Saves the game, unless it is over.
void party_server_close(PartyServer *party);

// party_process.c

// Makes a party of that run, which it leaves as it is, and connects to its new process.
bool party_process_found(const Login *login, const PartyCode *code, Run *run,
                         const char *record_path, Channel *channel, Problems *problems);
// Connects to the party's process, and starts that if there is none. After false with no problem,
// another login is starting it, so try again.
bool party_process_reach(const char *host_folder, const PartyCode *code, Channel *channel,
                         Problems *problems);
