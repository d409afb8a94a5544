#include "arpg/host/presence.h"

#include "arpg/base/memory.h"
#include "arpg/io/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

// It is locked under a hidden name first, or it might be taken for a dead one's.
bool presence_announce(Presence *presence, const char *folder, const Buffer *bytes) {
    Buffer hidden = {0};
    Buffer path = {0};
    Problems ignored = {0};
    buffer_format(&hidden, "%s/.XXXXXX", folder);
    const int file = file_make_folder_of(hidden.data, &ignored) ? mkstemp(hidden.data) : -1;
    buffer_format(&path, "%s/%s", folder, file_base_name(hidden.data) + 1);
    const bool made = file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0 &&
                      write(file, buffer_text(bytes), bytes->size) == (ssize_t)bytes->size &&
                      rename(hidden.data, path.data) == 0;
    if (!made && file >= 0) {
        unlink(hidden.data);
        close(file);
    }
    *presence = (Presence){made ? memory_copy_string(path.data) : NULL, file};
    problems_free(&ignored);
    buffer_free(&hidden);
    buffer_free(&path);
    return made;
}

void presence_withdraw(Presence *presence) {
    if (!presence->path)
        return;
    unlink(presence->path);
    close(presence->file);
    free(presence->path);
    *presence = (Presence){0};
}

void presence_visit(const char *folder, PresenceFound *found, void *context) {
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        const int file = entry->d_name[0] == '.'
                             ? -1
                             : openat(dirfd(entries), entry->d_name,
                                      O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
        if (file < 0)
            continue;
        const bool is_alive = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        found(context, file, is_alive);
        if (!is_alive)
            unlinkat(dirfd(entries), entry->d_name, 0);
        close(file);
    }
    closedir(entries);
}

// Places have numbers, so that any number of logins at once can take no more than there are.
int presence_count_in(const char *host_folder, int limit, Problems *problems) {
    Buffer path = {0};
    int file = -1;
    int error = EWOULDBLOCK;
    for (int place = 1; place <= limit && error == EWOULDBLOCK; place++) {
        buffer_truncate(&path, 0);
        buffer_format(&path, "%s/seats/%d", host_folder, place);
        if (place == 1 && !file_make_folder_of(path.data, problems))
            break;
        file = open(path.data, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
        error = file < 0 || flock(file, LOCK_EX | LOCK_NB) != 0 ? errno : 0;
        if (error && file >= 0)
            close(file);
    }
    if (error == EWOULDBLOCK && !problems->errors)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = "arpg"},
                     "this host is full (its limit is %d); try again later", limit);
    else if (error != EWOULDBLOCK)
        file_report_write(buffer_text(&path), error, problems);
    buffer_free(&path);
    return error ? -1 : file;
}
