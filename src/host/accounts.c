#include "arpg/host/accounts.h"

#include "arpg/host/log.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int by_name(const void *first, const void *second) {
    return strcmp(((const Account *)first)->name.text, ((const Account *)second)->name.text);
}

AccountArray accounts_list(const char *host_folder) {
    AccountArray accounts = {0};
    PathArray folders = file_list(host_folder);
    ARRAY_EACH (char *, folder, &folders) {
        struct stat status = {0};
        if (lstat(*folder, &status) != 0 || !S_ISDIR(status.st_mode)) // a link is a second key
            continue;
        char *invited = file_join(*folder, LOGIN_INVITED_FILE);
        // Each login makes and removes a file there.
        const Account account = {players_recall(*folder), status.st_mtime, login_is_banned(*folder),
                                 file_exists(invited)};
        free(invited);
        if (*account.name.text)
            array_push(&accounts, account);
    }
    if (accounts.count)
        qsort(accounts.items, (size_t)accounts.count, sizeof *accounts.items, by_name);
    paths_free(&folders);
    return accounts;
}

bool accounts_set_banned(const char *host_folder, const PlayerName *name, bool is_banned,
                         Problems *problems) {
    char *folder = players_find(host_folder, name, problems);
    if (!folder)
        return false;
    char *mark = file_join(folder, LOGIN_BAN_FILE);
    const int error = is_banned ? file_create(mark, &(Buffer){0}) : unlink(mark) == 0 ? 0 : errno;
    const bool is_set =
        error == (is_banned ? EEXIST : ENOENT) || file_report_write(mark, error, problems);
    if (!error)
        host_log(host_folder, "%s is %s", name->text, is_banned ? "banned" : "no longer banned");
    if (is_set && is_banned)
        login_evict(folder, LOGIN_BAN_WORDS);
    free(mark);
    free(folder);
    return is_set;
}
