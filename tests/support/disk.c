#include "support/disk.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

Disk disk;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
ssize_t __real_write(int file, const void *bytes, size_t size);
ssize_t __real_pwrite(int file, const void *bytes, size_t size, off_t offset);
int __real_flock(int file, int operation);
int __real_fsync(int file);
ssize_t __wrap_write(int file, const void *bytes, size_t size);
ssize_t __wrap_pwrite(int file, const void *bytes, size_t size, off_t offset);
int __wrap_flock(int file, int operation);
int __wrap_fsync(int file);

static size_t bytes_in(const char *folder) {
    size_t total = 0;
    DIR *entries = opendir(folder);
    if (!entries)
        return 0;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        struct stat status = {0};
        if (fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
            total += (size_t)status.st_size / status.st_nlink;
    }
    closedir(entries);
    return total;
}

static bool has_room(size_t size) {
    if (!disk.full_folder || bytes_in(disk.full_folder) + size <= disk.room)
        return true;
    errno = ENOSPC;
    return false;
}

ssize_t __wrap_write(int file, const void *bytes, size_t size) {
    return has_room(size) ? __real_write(file, bytes, size) : -1;
}

ssize_t __wrap_pwrite(int file, const void *bytes, size_t size, off_t offset) {
    return !disk.stops_journals || has_room(size) ? __real_pwrite(file, bytes, size, offset) : -1;
}

int __wrap_flock(int file, int operation) {
    if (!disk.has_no_locks)
        return __real_flock(file, operation);
    errno = ENOLCK;
    return -1;
}

int __wrap_fsync(int file) {
    struct stat status = {0};
    disk.folders_synced += fstat(file, &status) == 0 && S_ISDIR(status.st_mode);
    return __real_fsync(file);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
