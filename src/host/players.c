#include "arpg/host/name.h"

#include "host/database.h"

#include "arpg/io/file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define NAMES_FOLDER "%s/names"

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

static Buffer claim_path(const char *host_folder, const PlayerName *name) {
    Buffer path = {0};
    buffer_format(&path, NAMES_FOLDER "/%016" PRIx64, host_folder, name_hash(name, "name"));
    return path;
}

// A name belongs to the folder that its file names. That may be this one already, if the last visit
// ended half way. Gives 0, EEXIST if it is another's, or another errno.
static int claim(const char *path, const char *save_folder) {
    Buffer owner = {0};
    Problems ignored = {0};
    buffer_add_text(&owner, save_folder);
    file_make_folder_of(path, &ignored);
    int error = file_create(path, &owner);
    if (error == EEXIST && file_read(path, MEBIBYTE, &owner, &ignored) &&
        file_is_same(buffer_text(&owner), save_folder))
        error = 0;
    problems_free(&ignored);
    buffer_free(&owner);
    return error;
}

// Release 1.1 reserved names only in the database, which may be damaged.
static void claim_earlier_names(const char *host_folder) {
    Buffer names = {0};
    buffer_format(&names, NAMES_FOLDER, host_folder);
    PathArray folders = file_exists(names.data) ? (PathArray){0} : file_list(host_folder);
    ARRAY_EACH (char *, folder, &folders) {
        const PlayerName name = players_recall(*folder);
        Buffer path = claim_path(host_folder, &name);
        if (*name.text)
            claim(path.data, *folder);
        buffer_free(&path);
    }
    paths_free(&folders);
    buffer_free(&names);
}

// An entry can be under a name that no visitor has claimed.
static bool is_on_the_boards(const char *host_folder, const char *save_folder,
                             const PlayerName *name) {
    Problems ignored = {0}; // trouble with the database keeps no newcomer out
    Database database = database_open((Scores){.folder = host_folder}, FOR_READING, &ignored);
    database_prepare(&database,
                     "SELECT 1 FROM players WHERE player = :player AND owner IS NOT :owner");
    database_bind_player(&database, name);
    database_bind_text(&database, ":owner", save_folder);
    const bool found = database_step(&database);
    database_close(&database);
    problems_free(&ignored);
    return found;
}

static bool reserve(const char *host_folder, const char *save_folder, const PlayerName *name,
                    Problems *problems) {
    claim_earlier_names(host_folder);
    Buffer path = claim_path(host_folder, name);
    const int error = !file_exists(path.data) && is_on_the_boards(host_folder, save_folder, name)
                          ? EEXIST
                          : claim(path.data, save_folder);
    const bool reserved = error == EEXIST
                              ? problems_refuse(problems, "arpg", "somebody has that name already")
                              : file_report_write(path.data, error, problems);
    buffer_free(&path);
    return reserved;
}

bool players_register(const char *host_folder, const char *save_folder, const PlayerName *name,
                      Problems *problems) {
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
