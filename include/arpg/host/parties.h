// The parties of a host. Each has a folder, named by its code, which lasts until its game is over.
#pragma once

#include "arpg/base/codec.h"
#include "arpg/game/command.h"
#include "arpg/host/login.h"

#include <time.h>

#define PARTY_SOCKET "socket"
#define PARTY_LOCK "lock"

enum { MAX_CODE_LETTERS = 16, MAX_REMOVED = 16, FOUNDER = 0 };

// Capitals, digits, - and _. So it is safe in a path and in a command.
typedef struct PartyCode {
    char text[MAX_CODE_LETTERS + 1]; // "" for none
} PartyCode;

// Takes any case, and drops blanks. Returns NULL, or why it cannot be a code.
const char *party_code_parse(const char *typed, PartyCode *code);
// One that is hard to guess, and easy to read out.
PartyCode party_code_new(void);
// The path of a file in the party's folder, or with "" of the folder. Free it.
char *party_path(const char *host_folder, const PartyCode *code, const char *file);

// Who belongs to a party. Only the party's process changes it.
typedef struct Roster {
    PlayerName members[MAX_PLAYERS]; // by number; "" for a free place
    uint64_t removed[MAX_REMOVED];   // hashes of names, the newest first
    bool is_listed;
    bool has_heroes; // for those who join to choose from
    char title[64];
    char record_path[1024]; // of --record, or ""
} Roster;

// The player's number, or -1.
int roster_find(const Roster *roster, const PlayerName *name);
bool roster_has_removed(const Roster *roster, const PlayerName *name);
// Frees the place, and keeps that player out.
void roster_remove(Roster *roster, int player);
void roster_transfer(Codec *codec, Roster *roster);
// False if there is no such party.
bool roster_read(Roster *roster, const char *host_folder, const PartyCode *code);
bool roster_write(const Roster *roster, const char *host_folder, const PartyCode *code,
                  Problems *problems);

// Makes the folder, with its roster. It fails if the code is taken.
bool party_folder_make(const char *host_folder, const PartyCode *code, const Roster *roster,
                       Problems *problems);
// Deletes all but the socket and the lock, so that nobody else can find the party.
void party_folder_empty(const char *host_folder, const PartyCode *code);

// Has the party's process, if it has one, save and end. Its players' logins then start another.
void party_restart(const char *host_folder, const PartyCode *code);

// memberships.c: one player's parties, and that player's tries at codes.

typedef struct Membership {
    PartyCode code;
    Roster roster;
    struct timespec played;
} Membership;
typedef ARRAY(Membership) MembershipArray;

// Notes that the player is in that party now.
void memberships_note(const Login *login, const PartyCode *code);
void memberships_forget(const Login *login, const PartyCode *code);
// Forgets the parties that have ended without the player. Returns whether there was any.
bool memberships_forget_ended(const Login *login);
// Those that can still be played, the latest first.
MembershipArray memberships_list(const Login *login);
// Finds the party with that code. After a few wrong ones, the player must wait between tries.
bool memberships_look_up(const Login *login, const PartyCode *code, Roster *roster,
                         Problems *problems);
