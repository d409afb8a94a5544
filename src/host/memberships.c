// Empty files in the player's folder, whose times and sizes say all. So a full disk stops neither.
#include "arpg/host/parties.h"

#include "arpg/base/number.h"
#include "arpg/io/file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define JOINED_FOLDER "%s/joined"
#define GUESSES_FILE "%s/wrong-codes"

enum { FREE_GUESSES = 3, LONGEST_WAIT_POWER = 8, FORGOTTEN_SECONDS = 3600 };

// Gives the file that size, and that time or else the present.
static void mark(const char *path, off_t size, const struct timespec *times) {
    Problems ignored = {0};
    file_make_folder_of(path, &ignored);
    problems_free(&ignored);
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (file < 0)
        return;
    if (ftruncate(file, size) == 0)
        futimens(file, times);
    close(file);
}

static char *marker_path(const Login *login, const PartyCode *code) {
    Buffer path = {0};
    buffer_format(&path, JOINED_FOLDER "/%s", login->save_folder, code->text);
    return path.data;
}

void memberships_note(const Login *login, const PartyCode *code) {
    char *path = marker_path(login, code);
    if (*login->save_folder)
        mark(path, 0, NULL);
    free(path);
}

void memberships_forget(const Login *login, const PartyCode *code) {
    char *path = marker_path(login, code);
    unlink(path);
    free(path);
}

bool memberships_forget_ended(const Login *login) {
    Buffer folder = {0};
    bool has_any = false;
    buffer_format(&folder, JOINED_FOLDER, login->save_folder);
    PathArray paths = *login->save_folder ? file_list(folder.data) : (PathArray){0};
    ARRAY_EACH (char *, path, &paths) {
        PartyCode code;
        Roster roster;
        if (!party_code_parse(file_base_name(*path), &code) &&
            !roster_read(&roster, login->folder, &code))
            has_any |= unlink(*path) == 0;
    }
    paths_free(&paths);
    buffer_free(&folder);
    return has_any;
}

static int latest_first(const void *first, const void *second) {
    return file_latest_first(((const Membership *)first)->played,
                             ((const Membership *)second)->played);
}

MembershipArray memberships_list(const Login *login) {
    MembershipArray list = {0};
    Buffer folder = {0};
    buffer_format(&folder, JOINED_FOLDER, login->save_folder);
    PathArray paths = *login->save_folder ? file_list(folder.data) : (PathArray){0};
    ARRAY_EACH (char *, path, &paths) {
        Membership found;
        struct stat status = {0};
        if (party_code_parse(file_base_name(*path), &found.code) || stat(*path, &status) != 0)
            continue;
        found.played = status.st_mtim;
        if (roster_read(&found.roster, login->folder, &found.code) &&
            roster_find(&found.roster, &login->name) >= 0)
            array_push(&list, found);
    }
    if (list.count)
        qsort(list.items, (size_t)list.count, sizeof *list.items, latest_first);
    paths_free(&paths);
    buffer_free(&folder);
    return list;
}

// The wait comes before the look, or else a guesser need only not wait for the answer.
bool memberships_look_up(const Login *login, const PartyCode *code, Roster *roster,
                         Problems *problems) {
    Buffer path = {0};
    struct stat status = {0};
    const time_t now = time(NULL);
    char *marker = marker_path(login, code);
    buffer_format(&path, GUESSES_FILE, login->save_folder);
    const bool has_guessed =
        stat(path.data, &status) == 0 && now < status.st_mtime + FORGOTTEN_SECONDS;
    const int wrong = has_guessed ? (int)status.st_size : 0;
    const time_t allowed_at =
        wrong < FREE_GUESSES || file_exists(marker)
            ? now
            : status.st_mtime + (2 << int_clamp(wrong - FREE_GUESSES, 1, LONGEST_WAIT_POWER));
    const bool is_found = allowed_at <= now && roster_read(roster, login->folder, code);
    if (allowed_at > now) {
        problems_refuse(problems, "arpg", "too many wrong codes; try again in %d seconds",
                        (int)(allowed_at - now));
    } else if (!is_found) {
        problems_refuse(problems, "arpg", "there is no party with the code %s%s", code->text,
                        login->folder == login->save_folder
                            ? " here; all its players need the same --host-dir, or with none the "
                              "same --save-dir"
                            : "");
        if (*login->save_folder && unlink(marker) != 0)
            mark(path.data, wrong + 1, (struct timespec[]){{.tv_sec = now}, {.tv_sec = now}});
    }
    free(marker);
    buffer_free(&path);
    return is_found;
}
