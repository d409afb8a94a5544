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

typedef ARRAY(ino_t) InodeArray;

static int by_number(const void *first, const void *second) {
    return (*(const ino_t *)first > *(const ino_t *)second) -
           (*(const ino_t *)first < *(const ino_t *)second);
}

// Those of the players who have a key in authorized_keys, sorted.
static InodeArray listed_folders(const char *host_folder) {
    InodeArray inodes = {0};
    ListedKeyArray keys = listed_keys_read(host_folder);
    ARRAY_EACH (const ListedKey, listed, &keys) {
        struct stat status = {0};
        if (stat(listed->folder, &status) == 0)
            array_push(&inodes, status.st_ino);
    }
    if (inodes.count)
        qsort(inodes.items, (size_t)inodes.count, sizeof *inodes.items, by_number);
    listed_keys_free(&keys);
    return inodes;
}

AccountArray accounts_list(const char *host_folder) {
    AccountArray accounts = {0};
    InodeArray listed = listed_folders(host_folder);
    const bool has_list = listed_keys_exist(host_folder);
    PathArray folders = file_list(host_folder);
    ARRAY_EACH (char *, folder, &folders) {
        struct stat status = {0};
        if (lstat(*folder, &status) != 0 || !S_ISDIR(status.st_mode)) // a link is a second key
            continue;
        const bool is_listed =
            listed.count && bsearch(&status.st_ino, listed.items, (size_t)listed.count,
                                    sizeof *listed.items, by_number);
        // Each login makes and removes a file there.
        const Account account = {players_recall(*folder), status.st_mtime, login_is_banned(*folder),
                                 file_exists_in(*folder, LOGIN_INVITED_FILE),
                                 has_list && !is_listed};
        if (*account.name.text)
            array_push(&accounts, account);
    }
    if (accounts.count)
        qsort(accounts.items, (size_t)accounts.count, sizeof *accounts.items, by_name);
    paths_free(&folders);
    array_free(&listed);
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
