// A backup is a copy of the database with one more table, `sqlar`, which holds the other files.
// That makes it an SQLite Archive, so `sqlite3 FILE -At` lists them.
#include "arpg/host/accounts.h"

#include "host/backup.h"
#include "host/database.h"

#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 512 * MEBIBYTE, MAX_DEPTH = 16 };

// What belongs to a running host, or is written at each start. sshd_config and ssh-command are
// kept, so that invite and link can name the address before the next start.
static bool is_left_out(const char *name) {
    static const char *const NAMES[] = {DATABASE_FILE,
                                        (DATABASE_FILE "-wal"),
                                        (DATABASE_FILE "-shm"),
                                        "playing",
                                        "seats",
                                        "logins",
                                        "links",
                                        "announcement",
                                        "sshd.pid",
                                        "login",
                                        "admit",
                                        "banner",
                                        "how-to-join",
                                        NULL};
    const char *ending = strrchr(name, '.');
    return text_find_name(name, NAMES) >= 0 ||
           (ending && (strcmp(ending, ".owner") == 0 || strcmp(ending, ".lock") == 0));
}

static bool is_key_hash(const char *name) {
    return strlen(name) == KEY_HASH_DIGITS && !name[strspn(name, "0123456789abcdef")];
}

bool backup_is_our_link(const char *name, const char *target) {
    return (text_starts_with(name, "names/") && file_base_name(name) == name + strlen("names/")) ||
           (is_key_hash(name) && is_key_hash(target));
}

// A file that has gone meanwhile is no fault. Any link but ours is followed.
static void add_path(Database *database, const char *path, const char *name, int depth) {
    struct stat status = {0};
    Buffer data = {0};
    char target[PATH_MAX];
    if (is_left_out(name) || depth > MAX_DEPTH || lstat(path, &status) != 0)
        return;
    const ssize_t length = S_ISLNK(status.st_mode) ? readlink(path, target, sizeof target - 1) : 0;
    target[length > 0 ? length : 0] = '\0';
    const bool is_link = *target && backup_is_our_link(name, target);
    if (*target && !is_link && stat(path, &status) != 0)
        return;
    if (S_ISDIR(status.st_mode)) {
        PathArray paths = file_list(path);
        ARRAY_EACH (char *, inner, &paths)
            add_path(database, *inner, *inner + (name - path), depth + 1);
        paths_free(&paths);
        return;
    }
    Problems trouble = {0};
    buffer_add_text(&data, is_link ? target : "");
    if (is_link || (S_ISREG(status.st_mode) && file_read(path, MAX_FILE_BYTES, &data, &trouble))) {
        database_reset(database);
        database_bind_text(database, ":name", name);
        database_bind_int(database, ":mode", status.st_mode);
        database_bind_int(database, ":mtime", status.st_mtime);
        database_bind_int(database, ":size", is_link ? -1 : (int64_t)data.size);
        database_bind_bytes(database, ":data", &data);
        database_step(database);
    } else if (trouble.errors && file_exists(path)) {
        database_fail(database, problems_headline(&trouble));
    }
    problems_free(&trouble);
    buffer_free(&data);
}

// In the order in which a game's last moments pass through them: the saves, their progress, the
// results that wait, and the database. So a game that ends meanwhile is in one of them at least.
static void add_files(Database *database, const char *host_folder) {
    static const char *const LAST[] = {"games", "waiting", "names", NULL};
    PathArray paths = file_list(host_folder);
    database_prepare(database,
                     "INSERT INTO temp.files VALUES (:name, :mode, :mtime, :size, :data)");
    ARRAY_EACH (char *, path, &paths)
        if (text_find_name(file_base_name(*path), LAST) < 0)
            add_path(database, *path, file_base_name(*path), 0);
    for (int i = 0; LAST[i]; i++) {
        char *path = file_join(host_folder, LAST[i]);
        add_path(database, path, file_base_name(path), 0);
        free(path);
    }
    paths_free(&paths);
}

static void run_on_file(Database *database, const char *sql, const char *path) {
    char *plain = database_plain_path(path);
    database_prepare(database, sql);
    database_bind_text(database, ":path", plain);
    database_step(database);
    free(plain);
}

bool backup_is_one(const char *path) {
    sqlite3 *connection = NULL;
    char *plain = file_real_path(path);
    const bool is_one =
        sqlite3_open_v2(plain, &connection, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
        sqlite3_exec(connection, "SELECT 1 FROM sqlar, players LIMIT 0", NULL, NULL, NULL) ==
            SQLITE_OK;
    sqlite3_close(connection);
    free(plain);
    return is_one;
}

static bool may_write(const char *host_folder, const char *path, Problems *problems) {
    char *host = file_real_path(host_folder);
    char *folder = memory_copy_string(path);
    folder[file_base_name(path) - path] = '\0';
    char *real = file_real_path(*folder ? folder : ".");
    const bool is_inside = text_starts_with(real, host) && strchr("/", real[strlen(host)]);
    free(real);
    free(folder);
    free(host);
    if (is_inside)
        return problems_refuse(problems, path, "it is in the host's own folder; keep it elsewhere");
    return !file_exists(path) || backup_is_one(path) ||
           problems_refuse(problems, path,
                           "it is there already, and is no backup, so it is left alone");
}

bool backup_write(const char *host_folder, const char *path, Problems *problems) {
    if (!may_write(host_folder, path, problems))
        return false;
    Buffer draft = {0};
    buffer_format(&draft, "%s" FILE_DRAFT, path);
    unlink(draft.data);
    // It holds the host's keys, so it is private from the start.
    bool is_written = file_report_write(path, file_create(draft.data, &(Buffer){0}), problems);
    if (is_written) {
        Database database =
            schema_open((Scores){host_folder, .is_patient = true}, FOR_WRITING, problems);
        database_execute(&database,
                         "COMMIT; CREATE TEMP TABLE files (name, mode, mtime, sz, data); BEGIN");
        add_files(&database, host_folder);
        database_execute(&database, "COMMIT");
        run_on_file(&database, "VACUUM INTO :path", draft.data);
        run_on_file(&database, "ATTACH :path AS backup", draft.data);
        database_execute(
            &database,
            "BEGIN; CREATE TABLE backup.sqlar (name TEXT PRIMARY KEY, mode INT,"
            " mtime INT, sz INT, data BLOB); INSERT INTO backup.sqlar SELECT * FROM files");
        is_written = database_close(&database) &&
                     file_report_write(path, rename(draft.data, path) == 0 ? 0 : errno, problems);
    }
    unlink(draft.data);
    buffer_free(&draft);
    return is_written;
}
