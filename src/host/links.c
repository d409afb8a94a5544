// A second key's folder is a symbolic link to the player's own.
#include "arpg/host/accounts.h"

#include "arpg/base/text.h"
#include "arpg/host/log.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LINKS_FOLDER "%s/links"
#define OPERATORS_MARK "\nfrom the operator" // in a code's file, after its player's folder

static bool is_fresh(const char *path) {
    struct stat status = {0};
    return stat(path, &status) == 0 && time(NULL) < status.st_mtime + 60 * (time_t)LINK_MINUTES;
}

// So a player has one code at most. The keys that were turned away while a code was open have files
// here too, which name no folder.
static void forget_codes(const char *host_folder, const char *save_folder) {
    Buffer text = {0};
    Problems ignored = {0};
    buffer_format(&text, LINKS_FOLDER, host_folder);
    PathArray paths = file_list(text.data);
    ARRAY_EACH (char *, path, &paths) {
        buffer_truncate(&text, 0);
        file_read(*path, MEBIBYTE, &text, &ignored);
        buffer_truncate(&text, strcspn(buffer_text(&text), "\n"));
        if (!is_fresh(*path) || !text.size || strcmp(text.data, file_base_name(save_folder)) == 0)
            unlink(*path);
    }
    paths_free(&paths);
    problems_free(&ignored);
    buffer_free(&text);
}

bool links_offer(const char *host_folder, const char *save_folder, bool is_operator,
                 PartyCode *code, Problems *problems) {
    Buffer path = {0};
    Buffer owner = {0};
    forget_codes(host_folder, save_folder);
    // Longer than a party's, since it opens all that a player has, and any new key gets a guess.
    snprintf(code->text, sizeof code->text, "%.5s%.5s", party_code_new().text,
             party_code_new().text);
    buffer_format(&path, LINKS_FOLDER "/%s.code", host_folder, code->text);
    buffer_format(&owner, "%s%s", file_base_name(save_folder), is_operator ? OPERATORS_MARK : "");
    const bool is_made = file_make_folder_of(path.data, problems) &&
                         file_report_write(path.data, file_create(path.data, &owner), problems);
    buffer_free(&owner);
    buffer_free(&path);
    return is_made;
}

// By a code of their own, strangers stay strangers, and a key that is commented out stays out.
static bool admit(const char *host_folder, const char *owner, const char *key,
                  bool is_operators_code, Problems *problems) {
    ListedKeyArray keys = listed_keys_read(host_folder);
    const ListedKey *first = NULL; // of the player's
    bool is_listed = false;
    ARRAY_EACH (const ListedKey, listed, &keys) {
        is_listed |= strcmp(listed->key.data, key) == 0;
        if (!first && file_is_same(listed->folder, owner))
            first = listed;
    }
    const bool adds = is_operators_code ? !is_listed && listed_keys_exist(host_folder)
                                        : first && !listed_keys_mention(host_folder, key);
    const bool is_done =
        !adds || listed_keys_add(host_folder, first ? buffer_text(&first->options) : "", key,
                                 players_recall(owner).text, problems);
    listed_keys_free(&keys);
    return is_done;
}

// A visit that gave no name leaves a folder, with no more in it than settings.
static bool make_link(const char *folder, const char *owner, Problems *problems) {
    const PlayerName name = players_recall(folder);
    if (*name.text)
        return problems_refuse(problems, "arpg",
                               "this key is %s's already. To use another, put -i FILE -o "
                               "IdentitiesOnly=yes after ssh",
                               name.text);
    PathArray left = file_list(folder);
    ARRAY_EACH (char *, path, &left)
        unlink(*path);
    paths_free(&left);
    rmdir(folder);
    return file_report_write(folder, symlink(file_base_name(owner), folder) == 0 ? 0 : errno,
                             problems);
}

bool links_take(const char *host_folder, const char *typed_code, const char *key, PlayerName *name,
                Problems *problems) {
    PartyCode code;
    Buffer path = {0};
    Buffer base = {0};
    Problems ignored = {0};
    buffer_format(&path, LINKS_FOLDER "/%s.code", host_folder,
                  party_code_parse(typed_code, &code) ? "" : code.text);
    const bool is_right = is_fresh(path.data) && file_read(path.data, MEBIBYTE, &base, &ignored);
    const bool is_operators_code = strstr(buffer_text(&base), OPERATORS_MARK);
    buffer_truncate(&base, strcspn(buffer_text(&base), "\n"));
    char *owner = file_join(host_folder, buffer_text(&base));
    char *folder = key_folder(host_folder, key);
    if (!is_right)
        problems_refuse(problems, "arpg",
                        "that code is wrong, used, or over %d minutes old; get a new one from Link "
                        "another key, under Options",
                        LINK_MINUTES);
    const bool needs_no_link = is_operators_code && file_is_same(folder, owner);
    const bool is_linked = is_right && (needs_no_link || make_link(folder, owner, problems)) &&
                           admit(host_folder, owner, key, is_operators_code, problems);
    *name = players_recall(owner);
    if (is_linked) {
        unlink(path.data);
        host_log(host_folder, "%s has linked another key", name->text);
    } else {
        host_log(host_folder, "a key was not linked: %s", problems_first_cause(problems));
    }
    free(folder);
    free(owner);
    problems_free(&ignored);
    buffer_free(&base);
    buffer_free(&path);
    return is_linked;
}
