// Unpacks a backup, which may be anybody's file, into an empty folder.
#include "arpg/host/accounts.h"

#include "host/backup.h"
#include "host/database.h"

#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// No backup of ours has a hidden file, or a path through a link.
static bool is_plain(const char *name, bool is_link, const char *target) {
    const bool is_below_claim =
        text_starts_with(name, "names/") && strchr(name + strlen("names/"), '/');
    return *name && !strchr("./", *name) && !strstr(name, "/.") && !is_below_claim &&
           (!is_link || backup_is_our_link(name, target));
}

static int write_file(const char *path, const Buffer *data, time_t changed) {
    const struct timespec times[] = {{.tv_sec = changed}, {.tv_sec = changed}};
    const int error = file_create_quickly(path, data, 0600);
    return error || utimensat(AT_FDCWD, path, times, 0) == 0 ? error : errno;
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

typedef struct Part {
    const char *source;
    const char *host_folder;
    Problems problems;
} Part;

static void restore_rows(Part *part, const char *sql) {
    Database database = {.problems = &part->problems, .is_usable = true};
    buffer_add_text(&database.path, part->source);
    sqlite3_open_v2(part->source, &database.connection, SQLITE_OPEN_READONLY, NULL);
    database_execute(&database, "BEGIN");
    database_prepare(&database, sql);
    while (!part->problems.errors && database_step(&database))
        restore_row(&database, part->host_folder);
    database_close(&database);
}

#define FILES_WHERE "SELECT name, mtime, sz, data FROM sqlar WHERE "
#define IS_CLAIM "name GLOB 'names/*'"

static void *restore_scores_and_claims(void *context) {
    Part *part = context;
    char *path = file_join(part->host_folder, DATABASE_FILE);
    const int result = restore_database(part->source, path);
    if (result != SQLITE_OK)
        problems_refuse(&part->problems, path, "cannot restore it: %s", sqlite3_errstr(result));
    restore_rows(part, FILES_WHERE IS_CLAIM);
    free(path);
    return NULL;
}

// The two parts take about as long. Second keys come last, so that no file is written through one.
static void restore_all(const char *source, const char *host_folder, Problems *problems) {
    Part files = {.source = source, .host_folder = host_folder};
    Part scores = files;
    pthread_t thread;
    const bool has_thread = pthread_create(&thread, NULL, restore_scores_and_claims, &scores) == 0;
    restore_rows(&files, FILES_WHERE "sz >= 0 AND NOT " IS_CLAIM);
    if (has_thread)
        pthread_join(thread, NULL);
    else
        restore_scores_and_claims(&scores);
    restore_rows(&files, FILES_WHERE "sz < 0 AND NOT " IS_CLAIM);
    problems_move(problems, &files.problems);
    problems_move(problems, &scores.problems);
}

bool backup_restore(const char *path, const char *host_folder, Problems *problems) {
    PathArray present = file_list(host_folder);
    const bool is_empty = !present.count;
    paths_free(&present);
    if (!is_empty)
        return problems_refuse(problems, host_folder,
                               "it is not empty, so nothing is restored; give --dir a new folder");
    if (!file_exists(path) || !backup_is_one(path))
        return problems_refuse(problems, path,
                               file_exists(path) ? "it is no backup of a host, or is damaged"
                                                 : "there is no such file");
    char *folder = database_plain_path(host_folder);
    char *scores = file_join(folder, DATABASE_FILE);
    char *source = file_real_path(path);
    if (file_make_folder_of(scores, problems))
        restore_all(source, folder, problems);
    free(source);
    free(scores);
    free(folder);
    return !problems->errors;
}
