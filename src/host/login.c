#include "arpg/host/login.h"

#include "arpg/host/log.h"
#include "arpg/io/file.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *called(const Login *login) {
    return *login->name.text ? login->name.text : "a newcomer";
}

static const char *origin(const Login *login) {
    return *login->address ? login->address : "this machine";
}

static void announce(Login *login) {
    LoggedIn visit = {login->name, .began_at = login->began_at};
    char *folder = file_join(login->folder, LOGINS_FOLDER);
    snprintf(visit.folder, sizeof visit.folder, "%s", file_base_name(login->save_folder));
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
    return file_exists_in(save_folder, LOGIN_BAN_FILE);
}

static bool admit(Login *login, bool is_kiosk, Problems *problems) {
    if (!limits_admit_newcomer(login, problems))
        return false;
    char *path = file_join(login->save_folder, LOGIN_OWNER_FILE);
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
    if (login->is_shared && is_admitted) {
        char *invited = file_join(login->save_folder, LOGIN_INVITED_FILE);
        unlink(invited);
        free(invited);
        login->began_at = time(NULL);
        login->announcement = announcement_stamp(login);
        announce(login);
        host_log(login->folder, "%s came from %s", called(login), origin(login));
    } else if (login->is_shared) {
        host_log(login->folder, "%s from %s was refused: %s", called(login), origin(login),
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
    host_log(login->folder, "the newcomer from %s is %s", origin(login), name->text);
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
    Buffer file = {0};
    add_file(login->folder, "motd", &file);
    for (const char *at = buffer_text(&file); *at; at++)
        if (at[0] != '\r' || at[1] != '\n')
            buffer_add_byte(text, *at == '\r' ? '\n' : *at == '\t' ? ' ' : *at);
    buffer_free(&file);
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
    add_file(login->save_folder, LOGIN_EVICTION_FILE, why);
}

void login_end(Login *login) {
    if (login->began_at)
        host_log(login->folder, "%s left after %d min", called(login),
                 (int)(time(NULL) - login->began_at + 30) / 60);
    login->began_at = 0;
    presence_withdraw(&login->presence);
    if (login->is_counted)
        close(login->count_file);
    login->is_counted = false;
    save_owner_release(&login->owner);
}
