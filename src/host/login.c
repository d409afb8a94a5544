#include "arpg/host/login.h"

#include "arpg/host/log.h"
#include "arpg/io/file.h"

#include <string.h>
#include <unistd.h>

#define OWNER_FILE "login.owner"
#define EVICTION_FILE "login.why"
#define LOGINS_FOLDER "logins"

static const char *called(const Login *login) {
    return *login->name.text ? login->name.text : "a newcomer";
}

static void announce(Login *login) {
    LoggedIn visit = {login->name, .began_at = login->began_at};
    char *folder = file_join(login->folder, LOGINS_FOLDER);
    memcpy(visit.address, login->address, sizeof visit.address);
    presence_withdraw(&login->presence);
    presence_announce(&login->presence, folder,
                      &(Buffer){.data = (char *)&visit, .size = sizeof visit});
    free(folder);
}

static uint64_t announcement_stamp(const Login *login) {
    char *path = file_join(login->folder, ANNOUNCEMENT_FILE);
    const uint64_t stamp = file_stamp(path);
    free(path);
    return stamp;
}

bool login_is_banned(const char *save_folder) {
    char *path = file_join(save_folder, LOGIN_BAN_FILE);
    const bool is_banned = file_exists(path);
    free(path);
    return is_banned;
}

static bool admit(Login *login, bool is_kiosk, Problems *problems) {
    if (!limits_admit_newcomer(login, problems))
        return false;
    char *path = file_join(login->save_folder, OWNER_FILE);
    Problems ignored = {0}; // the player is told when saving fails
    // First, so that the player's older login makes room for this one, and a ban cannot slip by.
    if (is_kiosk && *login->save_folder && file_make_folder_of(path, &ignored))
        save_owner_claim(&login->owner, path);
    problems_free(&ignored);
    free(path);
    if (login->is_shared && login_is_banned(login->save_folder))
        return problems_refuse(problems, "arpg", LOGIN_BAN_WORDS);
    if (!login->max_players)
        return true;
    login->count_file = presence_count_in(login->folder, login->max_players, problems);
    login->is_counted = login->count_file >= 0;
    return login->is_counted;
}

bool login_begin(Login *login, bool is_kiosk, Problems *problems) {
    Problems own = {0};
    const bool is_admitted = admit(login, is_kiosk, &own);
    const char *from = *login->address ? login->address : "this machine";
    if (login->is_shared && is_admitted) {
        login->began_at = time(NULL);
        login->announcement = announcement_stamp(login);
        announce(login);
        host_log(login->folder, "%s came from %s", called(login), from);
    } else if (login->is_shared) {
        host_log(login->folder, "%s from %s was refused: %s", called(login), from,
                 problems_first_cause(&own));
    }
    problems_move(problems, &own);
    problems_free(&own);
    return is_admitted;
}

void login_take_name(Login *login, const PlayerName *name) {
    login->name = *name;
    if (!login->began_at)
        return;
    announce(login);
    host_log(login->folder, "the newcomer from %s is %s",
             *login->address ? login->address : "this machine", name->text);
}

static void add_file(const char *folder, const char *name, Buffer *text) {
    char *path = file_join(folder, name);
    Problems ignored = {0};
    file_read_text(path, MEBIBYTE, text, &ignored);
    problems_free(&ignored);
    free(path);
}

bool login_hear_announcement(Login *login, Buffer *text) {
    const uint64_t stamp = login->began_at ? announcement_stamp(login) : 0;
    if (stamp && stamp != login->announcement)
        add_file(login->folder, ANNOUNCEMENT_FILE, text);
    login->announcement = stamp;
    return text->size;
}

void login_add_message_of_the_day(const Login *login, Buffer *text) {
    add_file(login->folder, "motd", text);
    while (text->size && strchr("\n ", text->data[text->size - 1]))
        buffer_truncate(text, text->size - 1);
}

bool login_add_ssh_command(const Login *login, Buffer *text) {
    Buffer file = {0};
    add_file(login->folder, "ssh-command", &file);
    const size_t length = strcspn(buffer_text(&file), "\r\n");
    buffer_add(text, buffer_text(&file), length);
    buffer_free(&file);
    return length;
}

bool login_is_superseded(const Login *login) {
    return save_owner_check(&login->owner) != OWNERSHIP_KEPT;
}

void login_add_why_evicted(const Login *login, Buffer *why) {
    add_file(login->save_folder, EVICTION_FILE, why);
}

void login_end(Login *login) {
    if (login->began_at)
        host_log(login->folder, "%s left after %d minutes", called(login),
                 (int)(time(NULL) - login->began_at + 30) / 60);
    login->began_at = 0;
    presence_withdraw(&login->presence);
    if (login->is_counted)
        close(login->count_file);
    login->is_counted = false;
    save_owner_release(&login->owner);
}

bool login_ask_to_end(const char *save_folder) {
    char *path = file_join(save_folder, OWNER_FILE);
    const bool is_asked = save_owner_ask(path);
    free(path);
    return is_asked;
}

void login_evict(const char *save_folder, const char *why) {
    char *owner_path = file_join(save_folder, OWNER_FILE);
    char *why_path = file_join(save_folder, EVICTION_FILE);
    SaveOwner owner = {0};
    Buffer text = {0};
    buffer_add_text(&text, why);
    if (file_exists(owner_path)) {
        file_replace(why_path, &text, NULL);
        save_owner_claim(&owner, owner_path);
        unlink(why_path);
        save_owner_release(&owner);
    }
    buffer_free(&text);
    free(why_path);
    free(owner_path);
}

static void take_visit(void *context, int file, bool is_alive) {
    LoggedIn visit;
    if (!is_alive || read(file, &visit, sizeof visit) != (ssize_t)sizeof visit)
        return;
    visit.name.text[sizeof visit.name.text - 1] = visit.address[sizeof visit.address - 1] = '\0';
    array_push((LoggedInArray *)context, visit);
}

static int earliest_first(const void *first, const void *second) {
    const LoggedIn *a = first;
    const LoggedIn *b = second;
    return a->began_at == b->began_at  ? strcmp(a->name.text, b->name.text)
           : a->began_at < b->began_at ? -1
                                       : 1;
}

LoggedInArray login_list(const char *host_folder) {
    LoggedInArray visits = {0};
    char *folder = file_join(host_folder, LOGINS_FOLDER);
    presence_visit(folder, take_visit, &visits);
    if (visits.count)
        qsort(visits.items, (size_t)visits.count, sizeof *visits.items, earliest_first);
    free(folder);
    return visits;
}
