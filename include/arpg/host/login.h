// One login's place on a host: its folders, its name, and what it holds while it lasts.
#pragma once

#include "arpg/host/presence.h"
#include "arpg/host/scores.h"
#include "arpg/io/save_owner.h"

#define LOGINS_FOLDER "logins"
#define LOGIN_OWNER_FILE "login.owner"
#define LOGIN_EVICTION_FILE "login.why"
#define LOGIN_INVITED_FILE "invited" // until the first login
#define LOGIN_BAN_FILE "banned"
#define LOGIN_BAN_WORDS "the operator has banned you from this host"
#define ANNOUNCEMENT_FILE "announcement"

// Starts as {0}. The folders are borrowed, and are "" if there is no home folder.
typedef struct Login {
    const char *folder; // that players share, or else the save folder
    const char *save_folder;
    bool is_shared;                                // so that this player's games can be watched
    PlayerName name;                               // "" until a first visitor has given one
    char address[64];                              // that it came from, or ""
    int max_players, max_newcomers, max_megabytes; // 0 is no limit

    SaveOwner owner;   // under --kiosk, a key has one login at a time
    Presence presence; // in the list of who is on
    time_t began_at;
    bool is_counted; // towards the host's limit on players
    int count_file;
    uint64_t announcement; // the stamp of the last that it has seen
} Login;

static inline Scores login_scores(const Login *login) {
    return (Scores){.folder = login->folder};
}

// Ends any older login of a kiosk's player. False if the player is banned, or a limit is reached.
bool login_begin(Login *login, bool is_kiosk, Problems *problems);
// For a first visitor.
void login_take_name(Login *login, const PlayerName *name);
// Adds what the operator has said since the last call, if anything.
bool login_hear_announcement(Login *login, Buffer *text);
void login_add_message_of_the_day(const Login *login, Buffer *text);
// How others log in, as in "ssh -t USER@HOST". False if the host does not say.
bool login_add_ssh_command(const Login *login, Buffer *text);
bool login_is_superseded(const Login *login);
// Adds why it is: nothing if that is a newer login.
void login_add_why_evicted(const Login *login, Buffer *why);
void login_end(Login *login);

bool login_is_banned(const char *save_folder);

// other_logins.c

// Asks the login of that folder to save and end. False if there is none.
bool login_ask_to_end(const char *save_folder);
// Likewise, and waits until it has.
void login_evict(const char *save_folder, const char *why);

// Its file holds it as it is in memory.
typedef struct LoggedIn {
    PlayerName name;
    char address[64];
    char folder[64]; // its last part
    int64_t began_at;
} LoggedIn;
typedef ARRAY(LoggedIn) LoggedInArray;

// Who is logged in, the earliest first.
LoggedInArray login_list(const char *host_folder);

// limits.c

// Counts a player who has no folder yet among this hour's, or says when to come back.
bool limits_admit_newcomer(const Login *login, Problems *problems);
// So that what the host keeps of that ranked game counts against the player.
void limits_note_game(const Login *login, uint64_t game);
// Whether the player may start another game.
bool limits_have_room(const Login *login, Problems *problems);
