// The editor's recovery files, which edited_file.h describes.
#include "arpg/io/edited_file.h"

#include "arpg/base/random.h"
#include "arpg/base/text.h"
#include "arpg/io/file.h"
#include "arpg/level/document.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define HEADER "// arpg: unsaved changes to a file whose hash was "
#define LOCK ".lock" // beside it, since the file itself is replaced at each change

static Buffer lock_path(const char *path) {
    Buffer lock = {0};
    buffer_format(&lock, "%s" LOCK, path);
    return lock;
}

static void choose_own_path(EditedFile *file) {
    struct timespec now = {0};
    Problems ignored = {0}; // writing the file then fails too
    clock_gettime(CLOCK_REALTIME, &now);
    const int64_t facts[] = {now.tv_sec, now.tv_nsec, getpid()};
    buffer_format(&file->recovery_path, "%s-%016" PRIx64 ".json", file->recovery_stem.data,
                  hash_bytes(facts, sizeof facts));
    Buffer lock = lock_path(file->recovery_path.data);
    file_make_folder_of(lock.data, &ignored);
    file->recovery_lock = open(lock.data, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (file->recovery_lock >= 0)
        flock(file->recovery_lock, LOCK_EX | LOCK_NB);
    buffer_free(&lock);
    problems_free(&ignored);
}

void recovery_begin(EditedFile *file, Buffer *text) {
    if (!file->recovery_path.size)
        choose_own_path(file);
    buffer_format(text, HEADER "%016" PRIx64 "\n", file->bytes_hash);
}

static void remove_lock(const char *path) {
    Buffer lock = lock_path(path);
    unlink(lock.data);
    buffer_free(&lock);
}

void recovery_release(EditedFile *file) {
    if (!file->recovery_path.size)
        return;
    remove_lock(file->recovery_path.data);
    if (file->recovery_lock >= 0)
        close(file->recovery_lock);
    buffer_free(&file->recovery_path);
}

void recovery_remove(EditedFile *file) {
    if (file->recovery_path.size)
        unlink(file->recovery_path.data);
    recovery_release(file);
}

static bool is_in_use(const char *path) {
    Buffer lock = lock_path(path);
    const int file = open(lock.data, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    const bool is_locked = file >= 0 && flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (file >= 0)
        close(file);
    buffer_free(&lock);
    return is_locked;
}

static bool read_recovery(const char *path, Recovery *recovery) {
    Problems ignored = {0};
    struct stat status = {0};
    Buffer *text = &recovery->text;
    const bool found = file_is_ordinary(path) && stat(path, &status) == 0 &&
                       file_read(path, 2 * (size_t)MAX_LEVEL_BYTES, text, &ignored) &&
                       text_starts_with(text->data, HEADER);
    problems_free(&ignored);
    if (!found)
        return false;
    buffer_add_text(&recovery->path, path);
    recovery->bytes_hash = strtoull(text->data + strlen(HEADER), NULL, 16);
    recovery->changed = status.st_mtim;
    recovery->is_in_use = is_in_use(path);
    buffer_drop_front(text, source_line_at(text, 0).next);
    return true;
}

static int earliest_first(const void *first, const void *second) {
    const struct timespec *a = &((const Recovery *)first)->changed;
    const struct timespec *b = &((const Recovery *)second)->changed;
    if (a->tv_sec != b->tv_sec)
        return a->tv_sec < b->tv_sec ? -1 : 1;
    return (a->tv_nsec > b->tv_nsec) - (a->tv_nsec < b->tv_nsec);
}

RecoveryArray recovery_list(const EditedFile *file) {
    const Buffer *stem = &file->recovery_stem;
    RecoveryArray found = {0};
    Buffer folder = {0};
    buffer_add(&folder, stem->data, (size_t)(file_base_name(stem->data) - stem->data - 1));
    PathArray paths = file_list(buffer_text(&folder));
    ARRAY_EACH (char *, path, &paths) {
        Recovery recovery = {0};
        if (strncmp(*path, stem->data, stem->size) == 0 && read_recovery(*path, &recovery) &&
            hash_bytes(recovery.text.data, recovery.text.size) != file->text_hash)
            array_push(&found, recovery);
        else
            recovery_free(&recovery);
    }
    if (found.count)
        qsort(found.items, (size_t)found.count, sizeof *found.items, earliest_first);
    paths_free(&paths);
    buffer_free(&folder);
    return found;
}

void recovery_discard(const Recovery *recovery) {
    if (recovery->is_in_use)
        return;
    unlink(recovery->path.data);
    remove_lock(recovery->path.data);
}

void recovery_free(Recovery *recovery) {
    buffer_free(&recovery->path);
    buffer_free(&recovery->text);
}

void recovery_free_all(RecoveryArray *recoveries) {
    ARRAY_EACH (Recovery, recovery, recoveries)
        recovery_free(recovery);
    array_free(recoveries);
}
