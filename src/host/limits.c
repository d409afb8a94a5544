// What strangers can take of a host: new players an hour, and disk for each.
#include "arpg/host/login.h"

#include "arpg/host/parties.h"
#include "arpg/io/file.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define GAMES_FILE "ranked-games" // in a stranger's folder: their identities

enum { HOUR_SECONDS = 3600, MEGABYTE = 1000000, BYTES_A_FILE = 4096 };

// Places have numbers, and each is a file that is taken for an hour. So any number of logins at
// once can take no more than there are. Gives 0, or the seconds until a place is free.
static time_t take_place(const char *host_folder, int limit) {
    const time_t now = time(NULL);
    time_t wait = HOUR_SECONDS;
    Buffer path = {0};
    Problems ignored = {0};
    for (int place = 1; place <= limit && wait; place++) {
        struct stat status = {0};
        buffer_truncate(&path, 0);
        buffer_format(&path, "%s/newcomers/%d", host_folder, place);
        const time_t left =
            stat(path.data, &status) == 0 ? status.st_mtime + HOUR_SECONDS - now : 0;
        if (left < 0)
            unlink(path.data);
        if (left <= 0 && file_make_folder_of(path.data, &ignored) &&
            file_create(path.data, &(Buffer){0}) == 0)
            wait = 0;
        else if (left > 0 && left < wait)
            wait = left;
    }
    problems_free(&ignored);
    buffer_free(&path);
    return wait;
}

bool limits_admit_newcomer(const Login *login, Problems *problems) {
    const time_t wait = login->max_newcomers && !file_exists(login->save_folder)
                            ? take_place(login->folder, login->max_newcomers)
                            : 0;
    return !wait || problems_refuse(problems, "arpg",
                                    "this host takes %d new players an hour, and has had them; try "
                                    "again in %d minutes",
                                    login->max_newcomers, (int)(wait + 59) / 60);
}

static int64_t bytes_in(const char *folder) {
    int64_t total = 0;
    PathArray paths = file_list(folder);
    ARRAY_EACH (char *, path, &paths) {
        struct stat status = {0};
        total += stat(*path, &status) == 0 ? status.st_size : 0;
    }
    paths_free(&paths);
    return total;
}

// A party counts against its founder, who cannot be removed from it.
static int64_t bytes_of_parties(const Login *login) {
    int64_t total = 0;
    MembershipArray parties = memberships_list(login);
    ARRAY_EACH (const Membership, party, &parties) {
        char *folder = party_path(login->folder, &party->code, "");
        total += roster_find(&party->roster, &login->name) == FOUNDER ? bytes_in(folder) : 0;
        free(folder);
    }
    array_free(&parties);
    return total;
}

void limits_note_game(const Login *login, uint64_t game) {
    char *path = file_join(login->save_folder, GAMES_FILE);
    FILE *list = login->max_megabytes ? fopen(path, "a") : NULL;
    if (list) {
        fprintf(list, "%016" PRIx64 "\n", game);
        fclose(list);
    }
    free(path);
}

// The host keeps a game's progress even if its save is deleted, and an empty file takes room too.
static int64_t bytes_of_progress(const Login *login) {
    char *path = file_join(login->save_folder, GAMES_FILE);
    FILE *list = fopen(path, "r");
    int64_t total = 0;
    for (char line[32]; list && fgets(line, sizeof line, list);) {
        struct stat status = {0};
        Progress progress = progress_of(login->folder, strtoull(line, NULL, 16));
        total += stat(progress.path, &status) == 0 ? status.st_size + BYTES_A_FILE : 0;
        progress_free(&progress);
    }
    if (list)
        fclose(list);
    free(path);
    return total;
}

bool limits_have_room(const Login *login, Problems *problems) {
    if (!login->max_megabytes)
        return true;
    const int64_t saves = bytes_in(login->save_folder);
    const int64_t rest = bytes_of_parties(login) + bytes_of_progress(login) +
                         scores_bytes_of(login_scores(login), &login->name);
    const int64_t most = (int64_t)login->max_megabytes * MEGABYTE;
    return saves + rest < most ||
           problems_refuse(problems, "arpg",
                           "your games fill the %d MB that a visitor has here; %s",
                           login->max_megabytes,
                           rest < most ? "delete some under Saved games"
                                       : "ask the operator to admit your key");
}
