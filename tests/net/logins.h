// Logins with no terminal, for the tests of parties. The host's folder is `host` in the scratch
// folder.
#pragma once

#include "arpg/net/client.h"
#include "arpg/net/party_server.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

// Starts as {0}, which is logged out. It must stay where it is.
typedef struct Guest {
    SeatHooks hooks; // first, so that each hook can find its guest
    Login login;
    Match match;
    Client client;
    Command command; // its directions hold
    bool is_paused;
    bool is_stalled; // it neither reads nor sends
    Buffer notices;  // all that it has been told, a line each
} Guest;

extern const PartyCode CODE;
extern const char *const GUEST_NAMES[];

Login guest_login(const char *name);
// Pass a channel that is open already, or {0}.
void guest_join(Guest *guest, const char *name, Channel channel, double now);
void guest_watch(Guest *guest, const char *whom);
// One turn of a login's loop.
ClientNews guest_work(Guest *guest, double now);
// As a kill would, with no word to the party.
void guest_drop(Guest *guest);
void guest_press_at_random(Guest *guest, Random *random);
const char *guest_notices(const Guest *guest);

// A dungeon for a party, or any other level.
Run *party_run(const char *level, uint64_t seed);
// Replays the party's --record file from the start, checks each hash, and returns its last tick.
int64_t party_verify_recording(const char *level, uint64_t seed);
#define PARTY_RECORDING scratch_path("party.inputs")

// A party in the test's own process, on a clock that moves only when it is told.
typedef struct LocalParty {
    PartyServer server;
    Guest guests[MAX_PLAYERS + 1];
    double now;
} LocalParty;

extern LocalParty local;

// The first of GUEST_NAMES is its founder. Nobody has joined yet.
void local_found(Run *run);
// From its files, after local_close.
void local_resume(void);
void local_close(void);
// Joins under that one of GUEST_NAMES, and waits for the answer.
Guest *local_join(int number);
// Lets the time of that many ticks of 10 ms pass.
void local_pass(int ticks);
World *local_world(void);
// Pauses everybody, and checks that each copy is then the same as the party's world.
void local_assert_all_agree(void);
