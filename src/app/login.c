#include "arpg/app/login.h"

#include "arpg/host/players.h"
#include "arpg/host/presence.h"
#include "arpg/io/file.h"

#include <unistd.h>

Login login_make(const Options *options, const char *save_folder) {
    Login login = {.folder = options->host_dir ? options->host_dir : save_folder,
                   .name = options->name};
    login.is_shared = *login.folder && (options->host_dir || *login.name.text);
    if (*login.name.text)
        return login;
    const char *account = getenv("USER");
    if (options->host_dir && *save_folder)
        login.name = players_recall(save_folder);
    else if (options->kiosk || !account || name_parse(account, &login.name))
        name_parse("player", &login.name);
    return login;
}

bool login_begin(Login *login, const Options *options, const char *save_folder,
                 Problems *problems) {
    Buffer path = {0};
    Problems ignored = {0}; // the player is told when saving fails
    buffer_format(&path, "%s/login.owner", save_folder);
    // First, so that the player's older login leaves its seat to this one.
    if (options->kiosk && *save_folder && file_make_folder_of(path.data, &ignored))
        save_owner_claim(&login->owner, path.data);
    problems_free(&ignored);
    buffer_free(&path);
    if (!options->max_players)
        return true;
    login->seat = presence_take_seat(login->folder, options->max_players, problems);
    login->has_seat = login->seat >= 0;
    return login->has_seat;
}

bool login_is_superseded(const Login *login) {
    return save_owner_check(&login->owner) != OWNERSHIP_KEPT;
}

void login_end(Login *login) {
    if (login->has_seat)
        close(login->seat);
    login->has_seat = false;
    save_owner_release(&login->owner);
}
