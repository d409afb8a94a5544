#include "arpg/host/login.h"

#include "arpg/host/presence.h"
#include "arpg/io/file.h"

#include <unistd.h>

bool login_begin(Login *login, bool is_kiosk, int max_players, Problems *problems) {
    Buffer path = {0};
    Problems ignored = {0}; // the player is told when saving fails
    buffer_format(&path, "%s/login.owner", login->save_folder);
    // First, so that the player's older login makes room for this one.
    if (is_kiosk && *login->save_folder && file_make_folder_of(path.data, &ignored))
        save_owner_claim(&login->owner, path.data);
    problems_free(&ignored);
    buffer_free(&path);
    if (!max_players)
        return true;
    login->count_file = presence_count_in(login->folder, max_players, problems);
    login->is_counted = login->count_file >= 0;
    return login->is_counted;
}

bool login_is_superseded(const Login *login) {
    return save_owner_check(&login->owner) != OWNERSHIP_KEPT;
}

void login_end(Login *login) {
    if (login->is_counted)
        close(login->count_file);
    login->is_counted = false;
    save_owner_release(&login->owner);
}
