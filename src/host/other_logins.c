// A host's logins, from another process: listing them, and ending one.
#include "arpg/host/login.h"

#include "arpg/io/file.h"

#include <string.h>
#include <unistd.h>

bool login_ask_to_end(const char *save_folder) {
    char *path = file_join(save_folder, LOGIN_OWNER_FILE);
    const bool is_asked = save_owner_ask(path);
    free(path);
    return is_asked;
}

void login_evict(const char *save_folder, const char *why) {
    char *owner_path = file_join(save_folder, LOGIN_OWNER_FILE);
    char *why_path = file_join(save_folder, LOGIN_EVICTION_FILE);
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
    visit.folder[sizeof visit.folder - 1] = '\0';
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
