#include "arpg/io/file.h"

#include "arpg/base/memory.h"
#include "arpg/base/random.h"
#include "arpg/parse/source.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 64 * 1024, MAX_LINKS_FOLLOWED = 40 };

static bool too_big(const char *path, size_t max_bytes, Problems *problems) {
    return problems_fail(problems, path, "the file is too big: the limit is %zu MiB",
                         max_bytes / MEBIBYTE);
}

static bool read_open_file(int file, const char *path, size_t max_bytes, Buffer *bytes,
                           Problems *problems) {
    struct stat status = {0};
    if (fstat(file, &status) == 0 && S_ISDIR(status.st_mode))
        return problems_fail(problems, path, "this is a folder (a directory); give a file");
    if ((uintmax_t)status.st_size > max_bytes)
        return too_big(path, max_bytes, problems);
    buffer_truncate(bytes, 0);
    buffer_reserve(bytes, (size_t)status.st_size + READ_CHUNK);
    for (;;) {
        buffer_reserve(bytes, READ_CHUNK);
        const ssize_t got = read(file, bytes->data + bytes->size, READ_CHUNK);
        if (got < 0 && errno != EINTR)
            return problems_fail(problems, path, "cannot read it: %s", strerror(errno));
        if (got == 0)
            return true;
        bytes->size += got > 0 ? (size_t)got : 0;
        bytes->data[bytes->size] = '\0';
        if (bytes->size > max_bytes)
            return too_big(path, max_bytes, problems); // a pipe, which has no size to check first
    }
}

bool file_read(const char *path, size_t max_bytes, Buffer *bytes, Problems *problems) {
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (file < 0)
        return problems_fail(problems, path, "cannot open it: %s", strerror(errno));
    const bool done = read_open_file(file, path, max_bytes, bytes, problems);
    close(file);
    return done;
}

bool file_read_text(const char *path, size_t max_bytes, Buffer *text, Problems *problems) {
    return file_read(path, max_bytes, text, problems) && source_decode(text, path, problems);
}

// These give 0, or the errno of what failed.

static int write_and_close(int file, const Buffer *bytes, bool to_disk) {
    if (file < 0)
        return errno;
    int error = 0;
    for (size_t done = 0; done < bytes->size && !error;) {
        const ssize_t wrote = write(file, bytes->data + done, bytes->size - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno != EINTR)
            error = errno;
    }
    if (!error && to_disk && fsync(file) != 0)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return error;
}

// A rename outlasts a power cut only once its folder is on the disk too.
static int sync_folder_of(const char *path) {
    Buffer name = {0};
    buffer_format(&name, "%.*s.", (int)(file_base_name(path) - path), path);
    const int folder = open(name.data, O_RDONLY | O_CLOEXEC);
    buffer_free(&name);
    if (folder < 0)
        return 0; // one may be allowed to write to a folder, but not to read it
    const int error = fsync(folder) == 0 || errno == EINVAL ? 0 : errno;
    close(folder);
    return error;
}

// A second name takes no room, and leaves no moment at which the file is missing.
static int keep_as(const char *path, const char *old_path) {
    unlink(old_path);
    return link(path, old_path) == 0 || rename(path, old_path) == 0 ? 0 : errno;
}

static int replace(const char *path, const Buffer *bytes, const struct stat *old,
                   const char *old_path) {
    Buffer draft = {0};
    buffer_format(&draft, "%s" FILE_DRAFT, path);
    unlink(draft.data); // left by a kill; O_EXCL then refuses a link planted in its place
    const int file = open(draft.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 && old)
        fchmod(file, old->st_mode & 0777);
    int error = write_and_close(file, bytes, true);
    if (!error && old && old_path)
        error = keep_as(path, old_path);
    if (!error && rename(draft.data, path) != 0)
        error = errno;
    if (error)
        unlink(draft.data);
    buffer_free(&draft);
    return error ? error : sync_folder_of(path);
}

int file_replace(const char *path, const Buffer *bytes, const char *old_path) {
    struct stat status = {0};
    if (stat(path, &status) != 0)
        return replace(path, bytes, NULL, NULL);
    if (!S_ISREG(status.st_mode)) // a device or a pipe is written to, never replaced
        return write_and_close(open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY), bytes, false);
    return access(path, W_OK) == 0 ? replace(path, bytes, &status, old_path) : errno;
}

int file_probe(const char *path, size_t size) {
    struct stat status = {0};
    const bool exists = stat(path, &status) == 0;
    if (exists && access(path, W_OK) != 0)
        return errno;
    if (exists && !S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? EISDIR : 0;
    Buffer name = {0};
    buffer_format(&name, "%s.XXXXXX", path);
    const Buffer zeros = {.data = memory_new(size + 1, 1), .size = size};
    const int file = mkstemp(name.data);
    if (file >= 0)
        unlink(name.data);
    const int error = write_and_close(file, &zeros, false);
    free(zeros.data);
    buffer_free(&name);
    return error;
}

bool file_report_write(const char *path, int error, Problems *problems) {
    if (error)
        problems_add(problems, SEVERITY_ERROR, (Place){.file = path}, "cannot write it: %s",
                     strerror(error));
    return !error;
}

bool file_write(const char *path, const Buffer *bytes, Problems *problems) {
    return file_report_write(path, file_replace(path, bytes, NULL), problems);
}

// A second name appears whole, and only where there is none. A file system without links has only
// the look beforehand.
int file_create(const char *path, const Buffer *bytes) {
    Buffer draft = {0};
    buffer_format(&draft, "%s" FILE_DRAFT "XXXXXX", path);
    int error = write_and_close(mkstemp(draft.data), bytes, true);
    if (!error && link(draft.data, path) != 0) {
        if (file_exists(path))
            error = EEXIST;
        else if (rename(draft.data, path) != 0)
            error = errno;
    }
    unlink(draft.data);
    buffer_free(&draft);
    return error ? error : sync_folder_of(path);
}

int file_create_quickly(const char *path, const Buffer *bytes, mode_t mode) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    const int error = write_and_close(file, bytes, false);
    if (error && file >= 0)
        unlink(path);
    return error;
}

bool file_make_folder_of(const char *path, Problems *problems) {
    char *folder = memory_copy_string(path);
    bool made = true;
    for (char *slash = strchr(folder + (*folder == '/'), '/'); slash && made;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(folder, 0700) == 0 || errno == EEXIST;
        if (!made)
            problems_add(problems, SEVERITY_ERROR, (Place){.file = folder},
                         "cannot make this folder: %s", strerror(errno));
        *slash = '/';
    }
    free(folder);
    return made;
}

PathArray file_list(const char *folder) {
    PathArray paths = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        if (entries[i]->d_name[0] != '.' && !strstr(entries[i]->d_name, FILE_DRAFT)) {
            buffer_format(&path, "%s/%s", folder, entries[i]->d_name);
            array_push(&paths, path.data);
        }
        free(entries[i]);
    }
    free(entries);
    return paths;
}

void paths_free(PathArray *paths) {
    ARRAY_EACH (char *, path, paths)
        free(*path);
    array_free(paths);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_exists_in(const char *folder, const char *name) {
    char *path = file_join(folder, name);
    const bool exists = file_exists(path);
    free(path);
    return exists;
}

bool file_is_ordinary(const char *path) {
    struct stat status = {0};
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

uint64_t file_stamp(const char *path) {
    struct stat status = {0};
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec};
    return hash_bytes(facts, sizeof facts);
}

char *file_real_path(const char *path) {
    char *real = realpath(path, NULL);
    if (real)
        return real;
    Buffer followed = {0};
    buffer_add_text(&followed, path);
    for (int links = 0; links < MAX_LINKS_FOLLOWED; links++) {
        char target[PATH_MAX];
        const ssize_t size = readlink(followed.data, target, sizeof target);
        if (size <= 0)
            break;
        const size_t folder = (size_t)(file_base_name(followed.data) - followed.data);
        buffer_truncate(&followed, target[0] == '/' ? 0 : folder);
        buffer_add(&followed, target, (size_t)size);
    }
    return followed.data;
}

bool file_is_same(const char *path, const char *other) {
    struct stat first = {0};
    struct stat second = {0};
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

int file_latest_first(struct timespec a, struct timespec b) {
    return a.tv_sec == b.tv_sec ? (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec)
                                : (a.tv_sec < b.tv_sec) - (a.tv_sec > b.tv_sec);
}

char *file_join(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    return path.data;
}

const char *file_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *file_beside(const char *path, const char *name) {
    Buffer joined = {0};
    buffer_add(&joined, path, *name == '/' ? 0 : (size_t)(file_base_name(path) - path));
    buffer_add_text(&joined, name);
    return joined.data;
}
