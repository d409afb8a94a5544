#include "arpg/host/players.h"

#include "database.h"

#include "arpg/io/file.h"

#include <string.h>

static Buffer name_path(const char *save_folder) {
    Buffer path = {0};
    buffer_format(&path, "%s/name", save_folder);
    return path;
}

PlayerName players_recall(const char *save_folder) {
    Buffer path = name_path(save_folder);
    Buffer text = {0};
    Problems ignored = {0}; // he is asked again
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

// He may have it already, if his last visit ended between the two steps.
static bool reserve(const char *host_folder, const char *owner, const PlayerName *name,
                    Problems *problems) {
    Database database = database_write(host_folder, problems);
    database_prepare(&database,
                     "INSERT INTO players VALUES (:player, :name, :owner) ON CONFLICT (player) "
                     "DO UPDATE SET name = :name WHERE owner = :owner");
    database_bind_player(&database, name);
    database_bind_text(&database, ":owner", owner);
    database_step(&database);
    const bool is_his = database.is_usable && sqlite3_changes(database.connection);
    if (database_close(&database) && !is_his)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"},
                     "somebody has that name already");
    return is_his && !database.failed;
}

bool players_register(const char *host_folder, const char *save_folder, const PlayerName *name,
                      Problems *problems) {
    Buffer path = name_path(save_folder);
    Buffer text = {0};
    buffer_format(&text, "%s\n", name->text);
    const bool done = reserve(host_folder, save_folder, name, problems) &&
                      file_make_folder_of(path.data, problems) &&
                      file_write(path.data, &text, problems);
    buffer_free(&text);
    buffer_free(&path);
    return done;
}
