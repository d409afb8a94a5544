// A backup is a copy of the database with one more table, `sqlar`, which holds the other files.
// That makes it an SQLite Archive, so `sqlite3 FILE -At` lists them.
#include "arpg/host/accounts.h"

#include "host/database.h"

#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 512 * MEBIBYTE, MAX_DEPTH = 16 };

// What belongs to a running host, or is written at each start. sshd_config is kept for its port.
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
                                        "ssh-command",
                                        NULL};
    const char *ending = strrchr(name, '.');
    return text_find_name(name, NAMES) >= 0 ||
           (ending && (strcmp(ending, ".owner") == 0 || strcmp(ending, ".lock") == 0));
}

static bool is_key_hash(const char *name) {
    return strlen(name) == KEY_HASH_DIGITS && !name[strspn(name, "0123456789abcdef")];
}

// A name's claim, or a second key. They are restored last, so no file is written through one.
static bool is_our_link(const char *name, const char *target) {
    return (text_starts_with(name, "names/") && file_base_name(name) == name + strlen("names/")) ||
           (is_key_hash(name) && is_key_hash(target));
}

// A file that has gone meanwhile is no fault. Any link but ours is followed.
static void add_path(Database *database, const char *path, const char *name, int depth) {
    struct stat status = {0};
    Buffer data = {0};
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target - 1);
    target[length > 0 ? length : 0] = '\0';
    const bool is_link = *target && is_our_link(name, target);
    if (is_left_out(name) || (is_link ? lstat : stat)(path, &status) != 0 || depth > MAX_DEPTH)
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
        database_prepare(database,
                         "INSERT INTO temp.files VALUES (:name, :mode, :mtime, :size, :data)");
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

// SQLite may take a path that starts with "file:" for a URI. Free it.
static char *plain_path(const char *path) {
    return *path == '/' ? memory_copy_string(path) : file_join(".", path);
}

static void run_on_file(Database *database, const char *sql, const char *path) {
    char *plain = plain_path(path);
    database_prepare(database, sql);
    database_bind_text(database, ":path", plain);
    database_step(database);
    free(plain);
}

static bool is_a_backup(const char *path) {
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
    return !file_exists(path) || is_a_backup(path) ||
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

// No backup of ours has a hidden file, or a path through a link.
static bool is_plain(const char *name, bool is_link, const char *target) {
    return *name && !strchr("./", *name) && !strstr(name, "/.") &&
           (!is_link || is_our_link(name, target));
}

static int write_file(const char *path, const Buffer *data, time_t changed) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    const struct timespec times[] = {{.tv_sec = changed}, {.tv_sec = changed}};
    errno = file < 0 ? errno : ENOSPC; // a short write sets none
    const int error = file >= 0 &&
                              write(file, buffer_text(data), data->size) == (ssize_t)data->size &&
                              futimens(file, times) == 0
                          ? 0
                          : errno;
    if (file >= 0)
        close(file);
    return error;
}

// Mostly the folder above it is there, and trying each from the root would be most of the time.
static bool make_folder_of(const char *path, Problems *problems) {
    char *folder = memory_copy_string(path);
    folder[file_base_name(path) - path] = '\0';
    const bool is_there = mkdir(folder, 0700) == 0 || errno == EEXIST;
    free(folder);
    return is_there || file_make_folder_of(path, problems);
}

static void restore_row(Database *database, const char *host_folder) {
    const char *name = database_text(database, 0);
    const bool is_link = database_int(database, 2) < 0;
    char *path = file_join(host_folder, name);
    Buffer data = {0};
    database_add_bytes(database, 3, &data);
    if (!is_plain(name, is_link, buffer_text(&data)))
        database_fail(database, "the backup names a file outside its folder");
    else if (make_folder_of(path, database->problems))
        file_report_write(path,
                          !is_link ? write_file(path, &data, (time_t)database_int(database, 1))
                          : symlink(data.data, path) == 0 ? 0
                                                          : errno,
                          database->problems);
    buffer_free(&data);
    free(path);
}

// Gives SQLite's result.
static int restore_database(const char *source, const char *path) {
    sqlite3 *from = NULL;
    sqlite3 *copy = NULL;
    sqlite3_open_v2(source, &from, SQLITE_OPEN_READONLY, NULL);
    sqlite3_open(path, &copy);
    sqlite3_exec(copy, "PRAGMA journal_mode = OFF; PRAGMA secure_delete = OFF", NULL, NULL, NULL);
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", from, "main");
    const int copied = backup ? sqlite3_backup_step(backup, -1) : SQLITE_CANTOPEN;
    sqlite3_backup_finish(backup);
    const int result =
        copied == SQLITE_DONE ? sqlite3_exec(copy, "DROP TABLE sqlar", NULL, NULL, NULL) : copied;
    sqlite3_close(copy);
    sqlite3_close(from);
    return result;
}

static void restore_files(const char *source, const char *host_folder, Problems *problems) {
    Database database = {.problems = problems, .is_usable = true};
    buffer_add_text(&database.path, source);
    sqlite3_open_v2(source, &database.connection, SQLITE_OPEN_READONLY, NULL);
    database_execute(&database, "BEGIN");
    database_prepare(&database, "SELECT name, mtime, sz, data FROM sqlar WHERE sz >= 0 UNION ALL"
                                " SELECT name, mtime, sz, data FROM sqlar WHERE sz < 0");
    while (!problems->errors && database_step(&database))
        restore_row(&database, host_folder);
    database_close(&database);
}

// The two take about as long, so a second process does the database.
static void restore_both(const char *source, const char *host_folder, const char *scores,
                         Problems *problems) {
    int status = 0;
    const pid_t child = fork();
    if (child == 0)
        _exit(restore_database(source, scores));
    restore_files(source, host_folder, problems);
    if (child < 0 || waitpid(child, &status, 0) < 0 || status)
        problems_refuse(
            problems, scores, "cannot restore it: %s",
            sqlite3_errstr(status && WIFEXITED(status) ? WEXITSTATUS(status) : SQLITE_ABORT));
}

bool backup_restore(const char *path, const char *host_folder, Problems *problems) {
    PathArray present = file_list(host_folder);
    const bool is_empty = !present.count;
    paths_free(&present);
    if (!is_empty)
        return problems_refuse(problems, host_folder,
                               "it is not empty, so nothing is restored; give --dir a new folder");
    if (!file_exists(path) || !is_a_backup(path))
        return problems_refuse(problems, path,
                               file_exists(path) ? "it is no backup of a host, or is damaged"
                                                 : "there is no such file");
    char *within = file_join(host_folder, DATABASE_FILE);
    char *scores = plain_path(within);
    char *source = file_real_path(path);
    if (file_make_folder_of(scores, problems))
        restore_both(source, host_folder, scores, problems);
    free(source);
    free(scores);
    free(within);
    return !problems->errors;
}
