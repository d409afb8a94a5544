// A second key's folder is a symbolic link to the player's own.
#include "arpg/host/accounts.h"

#include "arpg/base/text.h"
#include "arpg/host/log.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LINKS_FOLDER "%s/links"

char *links_folder_of(const char *host_folder, const char *key) {
    unsigned char digest[crypto_hash_sha256_BYTES];
    char digits[KEY_HASH_DIGITS + 1];
    Buffer line = {0};
    buffer_format(&line, "publickey %s\n", key);
    crypto_hash_sha256(digest, (const unsigned char *)line.data, line.size);
    buffer_free(&line);
    return file_join(host_folder,
                     sodium_bin2hex(digits, sizeof digits, digest, KEY_HASH_DIGITS / 2));
}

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
        if (!is_fresh(*path) || !text.size || strcmp(text.data, file_base_name(save_folder)) == 0)
            unlink(*path);
    }
    paths_free(&paths);
    problems_free(&ignored);
    buffer_free(&text);
}

bool links_offer(const char *host_folder, const char *save_folder, PartyCode *code,
                 Problems *problems) {
    Buffer path = {0};
    Buffer owner = {0};
    forget_codes(host_folder, save_folder);
    // Longer than a party's, since it opens all that a player has, and any new key gets a guess.
    snprintf(code->text, sizeof code->text, "%.5s%.5s", party_code_new().text,
             party_code_new().text);
    buffer_format(&path, LINKS_FOLDER "/%s.code", host_folder, code->text);
    buffer_add_text(&owner, file_base_name(save_folder));
    const bool is_made = file_make_folder_of(path.data, problems) &&
                         file_report_write(path.data, file_create(path.data, &owner), problems);
    buffer_free(&owner);
    buffer_free(&path);
    return is_made;
}

// A line is any options, the key's type, its base64, and a comment. Only options have quotes.
bool links_split_line(const char *line, Buffer *options, Buffer *key) {
    const char *start = line + strspn(line, " \t");
    const char *word = start;
    const char *last = NULL;
    while (*word && *start != '#' && !(last && text_starts_with(word, "AAAA"))) {
        last = word;
        for (bool is_quoted = false; *word && (is_quoted || !strchr(" \t", *word)); word++)
            if (*word == '"')
                is_quoted = !is_quoted;
            else if (word[0] == '\\' && word[1] == '"')
                word++;
        word += strspn(word, " \t");
    }
    if (!*word || !last)
        return false;
    buffer_add(options, start, (size_t)(last - start));
    buffer_format(key, "%.*s %.*s", (int)strcspn(last, " \t"), last, (int)strcspn(word, " \t\r"),
                  word);
    return true;
}

// Makes a line for `key` with the options of this one, if this one's key is the owner's.
static void copy_line(const char *host_folder, const char *owner, const char *line, const char *key,
                      Buffer *added) {
    Buffer options = {0};
    Buffer listed = {0};
    char *folder = links_split_line(line, &options, &listed)
                       ? links_folder_of(host_folder, listed.data)
                       : NULL;
    if (folder && file_is_same(folder, owner) && !added->size)
        buffer_format(added, "\n%s%s another key of %s\n", buffer_text(&options), key,
                      players_recall(owner).text);
    free(folder);
    buffer_free(&listed);
    buffer_free(&options);
}

static bool admit_like(const char *host_folder, const char *owner, const char *key,
                       Problems *problems) {
    char *path = file_join(host_folder, "authorized_keys");
    Buffer text = {0};
    Buffer added = {0};
    Problems ignored = {0}; // an sshd of the operator's own has its list elsewhere
    file_read(path, 64 * (size_t)MEBIBYTE, &text, &ignored);
    const bool is_listed = strstr(buffer_text(&text), key);
    for (char *rest = is_listed ? NULL : text.data; rest;)
        copy_line(host_folder, owner, strsep(&rest, "\n"), key, &added);
    FILE *list = added.size ? fopen(path, "a") : NULL;
    const bool is_put = list && fputs(added.data, list) >= 0;
    const bool is_added = !added.size || (list && fclose(list) == 0 && is_put) ||
                          file_report_write(path, errno, problems);
    problems_free(&ignored);
    buffer_free(&added);
    buffer_free(&text);
    free(path);
    return is_added;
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
    char *owner = file_join(host_folder, buffer_text(&base));
    char *folder = links_folder_of(host_folder, key);
    const bool is_linked =
        is_right
            ? make_link(folder, owner, problems) && admit_like(host_folder, owner, key, problems)
            : problems_refuse(problems, "arpg",
                              "that code is wrong, used, or over %d minutes old; get a new "
                              "one from Link another key, under Options",
                              LINK_MINUTES);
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
