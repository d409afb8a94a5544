#include "support/scratch.h"

#include "arpg/base/memory.h"
#include "arpg/io/file.h"
#include "support/suite.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

enum { MAX_OPEN_FOLDERS = 16, MAX_FILE_BYTES = 256 * MEBIBYTE };

static Arena kept;
static const char *folder;
static pid_t owner;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    if (getpid() == owner) // and not a child that the test forked
        nftw(folder, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_new(&kept, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

const char *scratch_folder(void) {
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = mkdtemp(
            arena_copy_string(&kept, scratch_format("%s/arpg-XXXXXX", parent ? parent : "/tmp")));
        cr_assert_not_null(folder, "cannot make a scratch folder");
        owner = getpid();
        atexit(remove_folder);
    }
    return folder;
}

const char *scratch_path(const char *name) {
    return scratch_format("%s/%s", scratch_folder(), name);
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    Problems problems = {0};
    cr_assert(file_make_folder_of(path, &problems), "%s", problems_headline(&problems));
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s",
              path);
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

const Buffer *scratch_read(const char *path) {
    Buffer bytes = {0};
    Problems problems = {0};
    cr_assert(file_read(path, MAX_FILE_BYTES, &bytes, &problems), "%s",
              problems_headline(&problems));
    Buffer *copy = arena_new(&kept, 1, sizeof *copy);
    *copy = (Buffer){arena_new(&kept, bytes.size + 1, 1), bytes.size, bytes.size + 1};
    memcpy(copy->data, bytes.data, bytes.size);
    buffer_free(&bytes);
    return copy;
}
