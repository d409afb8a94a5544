#include "arpg/host/parties.h"

#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define ROSTER_FILE "roster"
#define ROSTER_MAGIC "arpg party 1\n"

enum { NEW_CODE_LETTERS = 6 };

const char *party_code_parse(const char *typed, PartyCode *code) {
    *code = (PartyCode){0};
    int count = 0;
    while (*typed) {
        const uint32_t letter = text_capital(utf8_next(&typed));
        if (text_is_blank(letter))
            continue;
        const bool is_allowed = (letter >= 'A' && letter <= 'Z') ||
                                (letter >= '0' && letter <= '9') || letter == '-' || letter == '_';
        if (!is_allowed || count == MAX_CODE_LETTERS)
            return "a party's code is up to 16 letters, digits, - and _";
        code->text[count++] = (char)letter;
    }
    return count ? NULL : "a party's code cannot be empty";
}

PartyCode party_code_new(void) {
    // With no vowel it spells nothing, and no two of these look alike.
    static const char LETTERS[] = "CDFGHJKLMNPQRTVWXZ34679";
    PartyCode code = {0};
    for (int i = 0; i < NEW_CODE_LETTERS; i++)
        code.text[i] = LETTERS[randombytes_uniform(sizeof LETTERS - 1)];
    return code;
}

char *party_path(const char *host_folder, const PartyCode *code, const char *file) {
    Buffer path = {0};
    buffer_format(&path, "%s/parties/%s%s%s", host_folder, code->text, *file ? "/" : "", file);
    return path.data;
}

int roster_find(const Roster *roster, const PlayerName *name) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (*roster->members[player].text && name_is_same(&roster->members[player], name))
            return player;
    return -1;
}

bool roster_has_removed(const Roster *roster, const PlayerName *name) {
    const uint64_t hash = name_hash(name, "removed");
    for (int i = 0; i < MAX_REMOVED; i++)
        if (roster->removed[i] == hash)
            return true;
    return false;
}

void roster_remove(Roster *roster, int player) {
    memmove(roster->removed + 1, roster->removed, (MAX_REMOVED - 1) * sizeof *roster->removed);
    roster->removed[0] = name_hash(&roster->members[player], "removed");
    roster->members[player] = (PlayerName){0};
}

void roster_transfer(Codec *codec, Roster *roster) {
    for (PlayerName *name = roster->members; name < roster->members + MAX_PLAYERS; name++) {
        codec_text(codec, name->text, sizeof name->text);
        codec->failed |= *name->text && name_parse(name->text, &(PlayerName){0});
    }
    for (int i = 0; i < MAX_REMOVED; i++)
        roster->removed[i] = codec_bits(codec, roster->removed[i]);
    roster->is_listed = codec_bool(codec, roster->is_listed);
    roster->has_heroes = codec_bool(codec, roster->has_heroes);
    codec_text(codec, roster->title, sizeof roster->title);
    codec_text(codec, roster->record_path, sizeof roster->record_path);
}

bool roster_read(Roster *roster, const char *host_folder, const PartyCode *code) {
    char *path = party_path(host_folder, code, ROSTER_FILE);
    Buffer bytes = {0};
    Problems ignored = {0};
    *roster = (Roster){0};
    bool is_read = file_read(path, MEBIBYTE, &bytes, &ignored) &&
                   text_starts_with(buffer_text(&bytes), ROSTER_MAGIC);
    if (is_read) {
        buffer_drop_front(&bytes, strlen(ROSTER_MAGIC));
        Codec codec = codec_reader(bytes.data, bytes.size);
        roster_transfer(&codec, roster);
        is_read = !codec.failed;
    }
    problems_free(&ignored);
    buffer_free(&bytes);
    free(path);
    return is_read;
}

bool roster_write(const Roster *roster, const char *host_folder, const PartyCode *code,
                  Problems *problems) {
    char *path = party_path(host_folder, code, ROSTER_FILE);
    Buffer bytes = {0};
    Roster copy = *roster;
    Codec codec = codec_writer(&bytes);
    buffer_add_text(&bytes, ROSTER_MAGIC);
    roster_transfer(&codec, &copy);
    const bool is_written = file_write(path, &bytes, problems);
    buffer_free(&bytes);
    free(path);
    return is_written;
}

bool party_folder_make(const char *host_folder, const PartyCode *code, const Roster *roster,
                       Problems *problems) {
    char *folder = party_path(host_folder, code, "");
    bool is_made = file_make_folder_of(folder, problems);
    if (is_made && mkdir(folder, 0700) != 0) {
        is_made = errno == EEXIST ? problems_refuse(problems, "arpg",
                                                    "a party has the code %s already; join it, or "
                                                    "give another code",
                                                    code->text)
                                  : file_report_write(folder, errno, problems);
    } else if (is_made && !roster_write(roster, host_folder, code, problems)) {
        is_made = false;
        rmdir(folder);
    }
    free(folder);
    return is_made;
}

void party_folder_empty(const char *host_folder, const PartyCode *code) {
    char *roster = party_path(host_folder, code, ROSTER_FILE);
    char *folder = party_path(host_folder, code, "");
    unlink(roster);
    PathArray paths = file_list(folder);
    ARRAY_EACH (char *, path, &paths)
        if (strcmp(file_base_name(*path), PARTY_SOCKET) != 0 &&
            strcmp(file_base_name(*path), PARTY_LOCK) != 0)
            unlink(*path);
    paths_free(&paths);
    free(folder);
    free(roster);
}

void party_restart(const char *host_folder, const PartyCode *code) {
    char *path = party_path(host_folder, code, PARTY_LOCK);
    char digits[24] = "";
    const int lock = open(path, O_RDONLY | O_CLOEXEC);
    // The id is that process's only while it holds the lock.
    const bool is_running = lock >= 0 && flock(lock, LOCK_SH | LOCK_NB) != 0 &&
                            read(lock, digits, sizeof digits - 1) > 0;
    const long process = strtol(digits, NULL, 10);
    if (is_running && process > 1)
        kill((pid_t)process, SIGTERM);
    if (lock >= 0)
        close(lock);
    free(path);
}
