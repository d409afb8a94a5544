#include "arpg/host/name.h"

#include "host/database.h"

#include "arpg/io/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define CLAIMS "names"

static Buffer name_path(const char *save_folder) {
    Buffer path = {0};
    buffer_format(&path, "%s/name", save_folder);
    return path;
}

PlayerName players_recall(const char *save_folder) {
    Buffer path = name_path(save_folder);
    Buffer text = {0};
    Problems ignored = {0}; // the name is asked for again
    PlayerName name = {0};
    if (file_read_text(path.data, MEBIBYTE, &text, &ignored)) {
        buffer_truncate(&text, strcspn(buffer_text(&text), "\r\n"));
        name_parse(buffer_text(&text), &name);
    }
    problems_free(&ignored);
    buffer_free(&text);
    buffer_free(&path);
    return name;
}

static Buffer claim_path(const char *host_folder, const char *claims, const PlayerName *name) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s/%016" PRIx64, host_folder, claims, name_hash(name, "name"));
    return path;
}

// A name belongs to the folder that its symbolic link leads to. That may be this one already, if
// the last visit ended half way. Gives 0, EEXIST if it is another's, or another errno.
static int claim(const char *host_folder, const char *path, const char *save_folder) {
    Problems ignored = {0};
    char *within = file_join(host_folder, file_base_name(save_folder));
    // Not from the root, if it can be helped, so that the host can be moved.
    char *target = file_is_same(within, save_folder) ? file_join("..", file_base_name(save_folder))
                                                     : file_real_path(save_folder);
    file_make_folder_of(path, &ignored);
    const int error = symlink(target, path) == 0 ? 0 : errno;
    problems_free(&ignored);
    free(target);
    free(within);
    return error == EEXIST && file_is_same(path, save_folder) ? 0 : error;
}

// The folder of claims appears whole, so that no newcomer takes a name meanwhile.
void players_claim_earlier_names(const char *host_folder) {
    char *claims = file_join(host_folder, CLAIMS);
    char *draft = file_join(host_folder, CLAIMS FILE_DRAFT);
    PathArray folders = file_exists(claims) ? (PathArray){0} : file_list(host_folder);
    ARRAY_EACH (char *, folder, &folders) {
        const PlayerName name = players_recall(*folder);
        Buffer path = claim_path(host_folder, CLAIMS FILE_DRAFT, &name);
        if (*name.text)
            claim(host_folder, path.data, *folder);
        buffer_free(&path);
    }
    if (folders.count)
        rename(draft, claims);
    paths_free(&folders);
    free(draft);
    free(claims);
}

// One who plays with --name has claimed none. A name that the operator gave to `scores --add` is
// left for its owner to claim.
static bool has_played_here(const char *host_folder, const PlayerName *name) {
    Problems ignored = {0}; // trouble with the database keeps no newcomer out
    Database database = schema_open((Scores){.folder = host_folder}, FOR_READING, &ignored);
    database_prepare(
        &database,
        "SELECT 1 FROM entries WHERE player = :player AND game IS NOT NULL AND section = 0");
    database_bind_player(&database, name);
    const bool found = database_step(&database);
    database_close(&database);
    problems_free(&ignored);
    return found;
}

static bool reserve(const char *host_folder, const char *save_folder, const PlayerName *name,
                    Problems *problems) {
    players_claim_earlier_names(host_folder);
    Buffer path = claim_path(host_folder, CLAIMS, name);
    const int error = !file_exists(path.data) && has_played_here(host_folder, name)
                          ? EEXIST
                          : claim(host_folder, path.data, save_folder);
    const bool reserved = error == EEXIST
                              ? problems_refuse(problems, "arpg", "somebody has that name already")
                              : file_report_write(path.data, error, problems);
    buffer_free(&path);
    return reserved;
}

bool players_register(const char *host_folder, const char *save_folder, const PlayerName *name,
                      Problems *problems) {
    if (name_mixes_scripts(name))
        return problems_refuse(
            problems, "arpg",
            "a name cannot mix Latin, Greek and Cyrillic letters, since they look alike");
    Buffer path = name_path(save_folder);
    Buffer text = {0};
    buffer_format(&text, "%s\n", name->text);
    const bool done = file_make_folder_of(path.data, problems) &&
                      reserve(host_folder, save_folder, name, problems) &&
                      file_write(path.data, &text, problems);
    buffer_free(&text);
    buffer_free(&path);
    return done;
}

char *players_find(const char *host_folder, const PlayerName *name, Problems *problems) {
    players_claim_earlier_names(host_folder);
    Buffer path = claim_path(host_folder, CLAIMS, name);
    char *folder = file_exists(path.data) ? file_real_path(path.data) : NULL;
    buffer_free(&path);
    if (!folder)
        problems_refuse(problems, "arpg", "no player is named %s; arpg-host players lists them",
                        name->text);
    return folder;
}

void players_release(const char *host_folder, const PlayerName *name) {
    Buffer path = claim_path(host_folder, CLAIMS, name);
    unlink(path.data);
    buffer_free(&path);
}
