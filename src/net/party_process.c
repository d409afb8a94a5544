// A party's process is forked from the login that needs it, so the two are the same program even
// while the host is being upgraded. It ends with its last player.
#include "arpg/net/party_server.h"

#include "arpg/game/combat/gear.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_FILES_OF_A_LOGIN = 1024, FIRST_OWN_FILE = 3, STANDARD_SIGNALS = 32 };

typedef struct Birth {
    const char *host_folder;
    const PartyCode *code;
    Run *run; // or NULL to load it
    int lock, listener;
} Birth;

static volatile sig_atomic_t is_told_to_stop;

static void on_stop(int signal) {
    (void)signal;
    is_told_to_stop = true;
}

static double seconds_now(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

// Or else it would keep the login's terminal open, and hold its locks.
static void leave_the_login(const Birth *birth) {
    for (int number = 1; number < STANDARD_SIGNALS; number++)
        signal(number, number == SIGPIPE || number == SIGXFSZ ? SIG_IGN : SIG_DFL);
    signal(SIGTERM, on_stop);
    for (int file = FIRST_OWN_FILE; file < MOST_FILES_OF_A_LOGIN; file++)
        if (file != birth->lock && file != birth->listener)
            close(file);
    const int nothing = open("/dev/null", O_RDWR);
    for (int file = 0; file < FIRST_OWN_FILE; file++)
        dup2(nothing, file);
    if (nothing >= FIRST_OWN_FILE)
        close(nothing);
    if (ftruncate(birth->lock, 0) == 0)
        dprintf(birth->lock, "%ld\n", (long)getpid());
}

static void refuse_callers(const Birth *birth, const Problems *problems) {
    char *path = party_path(birth->host_folder, birth->code, PARTY_SOCKET);
    unlink(path);
    free(path);
    for (Channel channel; channel_accept(&channel, birth->listener); channel_close(&channel))
        channel_send_text(&channel, NET_REFUSED, problems_first_cause(problems));
}

static void remove_folder(const char *host_folder, const PartyCode *code) {
    static const char *const LAST_FILES[] = {PARTY_SOCKET, PARTY_LOCK, ""};
    party_folder_empty(host_folder, code);
    for (int i = 0; i < COUNT_OF(LAST_FILES); i++) {
        char *path = party_path(host_folder, code, LAST_FILES[i]);
        remove(path);
        free(path);
    }
}

static void serve(const Birth *birth) {
    PartyServer party;
    Problems problems = {0};
    leave_the_login(birth);
    if (party_server_open(&party, birth->host_folder, birth->code, birth->run, birth->listener,
                          &problems)) {
        double wake_at = 0;
        do {
            server_poll(&party.server, wake_at - seconds_now());
            wake_at = party_server_work(&party, seconds_now());
        } while (!party_server_is_deserted(&party) && !is_told_to_stop);
    } else {
        refuse_callers(birth, &problems);
    }
    party_server_close(&party);
    if (party.is_filed)
        remove_folder(birth->host_folder, birth->code);
}

// Twice, so that it is nobody's child and in nobody's session. Gives 0 or an errno.
static int fork_server(const Birth *birth) {
    int status = 0;
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        const pid_t server = fork();
        if (server == 0)
            serve(birth);
        _exit(server < 0);
    }
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return child < 0 || status ? EAGAIN : 0;
}

// The login connects first, so the process has a player from its start. Gives 0 or an errno, which
// is EBUSY if another process has the party.
static int start(const char *host_folder, const PartyCode *code, Run *run, Channel *channel) {
    char *lock_path = party_path(host_folder, code, PARTY_LOCK);
    char *socket_path = party_path(host_folder, code, PARTY_SOCKET);
    Birth birth = {host_folder, code, run,
                   open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600), -1};
    int error = birth.lock < 0 ? errno : 0;
    if (!error && flock(birth.lock, LOCK_EX | LOCK_NB) != 0)
        error = errno == EWOULDBLOCK ? EBUSY : errno;
    if (!error) {
        birth.listener = channel_listen(socket_path);
        error = birth.listener >= 0 && channel_connect(channel, socket_path) ? fork_server(&birth)
                                                                             : errno;
    }
    if (birth.listener >= 0) {
        if (error)
            unlink(socket_path);
        close(birth.listener);
    }
    if (birth.lock >= 0)
        close(birth.lock);
    if (error)
        channel_close(channel);
    free(socket_path);
    free(lock_path);
    return error;
}

static bool report_start(int error, Problems *problems) {
    return !error ||
           problems_refuse(problems, "arpg", "cannot start the party: %s", strerror(error));
}

bool party_process_found(const Login *login, const PartyCode *code, Run *run,
                         const char *record_path, Channel *channel, Problems *problems) {
    const Traits *link = entity_traits(world_peek_player(run->world, 0)->entity);
    Roster roster = {.members[FOUNDER] = login->name,
                     .has_heroes = ((const LinkTraits *)link)->heroes.count && run->level.seed};
    snprintf(roster.title, sizeof roster.title, "%s", run_title(run));
    snprintf(roster.record_path, sizeof roster.record_path, "%s", record_path ? record_path : "");
    if (!party_folder_make(login->folder, code, &roster, problems))
        return false;
    const bool is_started = report_start(start(login->folder, code, run, channel), problems);
    if (!is_started)
        remove_folder(login->folder, code);
    return is_started;
}

bool party_process_reach(const char *host_folder, const PartyCode *code, Channel *channel,
                         Problems *problems) {
    char *path = party_path(host_folder, code, PARTY_SOCKET);
    const bool is_running = channel_connect(channel, path);
    free(path);
    const int error = is_running ? 0 : start(host_folder, code, NULL, channel);
    if (error == ENOENT)
        return problems_refuse(problems, "arpg", "that party's game is over");
    return error != EBUSY && report_start(error, problems);
}
