#include "arpg/io/save_owner.h"

#include "arpg/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

// An owner looks twice a second, so one that takes this long has been stopped.
enum { HANDOVER_WAIT_MS = 3000, RETRY_MS = 10, MAX_RIVALS = 8 };

static bool is_at(int file, const char *path) {
    struct stat open_one = {0};
    struct stat named = {0};
    return fstat(file, &open_one) == 0 && lstat(path, &named) == 0 &&
           open_one.st_dev == named.st_dev && open_one.st_ino == named.st_ino;
}

static void evict(const char *path) {
    const int file = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    if (file < 0) {
        if (errno != ENOENT)
            unlink(path); // no login made this
        return;
    }
    // The mark is a size, since that needs no room on a full disk.
    const bool marked = ftruncate(file, 1) == 0;
    for (int waited = 0; marked && waited < HANDOVER_WAIT_MS && is_at(file, path) &&
                         flock(file, LOCK_EX | LOCK_NB) != 0;
         waited += RETRY_MS)
        poll(NULL, 0, RETRY_MS);
    if (is_at(file, path))
        unlink(path);
    close(file);
}

bool save_owner_ask(const char *path) {
    return truncate(path, 1) == 0;
}

void save_owner_claim(SaveOwner *owner, const char *path) {
    for (int rivals = 0; rivals < MAX_RIVALS && !owner->path; rivals++) {
        evict(path);
        const int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (file >= 0) {
            flock(file, LOCK_EX | LOCK_NB);
            *owner = (SaveOwner){memory_copy_string(path), file};
        }
    }
}

Ownership save_owner_check(const SaveOwner *owner) {
    struct stat status = {0};
    if (!owner->path || (fstat(owner->file, &status) == 0 && !status.st_size))
        return OWNERSHIP_KEPT;
    return is_at(owner->file, owner->path) ? OWNERSHIP_WANTED : OWNERSHIP_LOST;
}

void save_owner_release(SaveOwner *owner) {
    if (!owner->path)
        return;
    if (is_at(owner->file, owner->path))
        unlink(owner->path);
    close(owner->file);
    free(owner->path);
    *owner = (SaveOwner){0};
}
