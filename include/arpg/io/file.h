// Whole files, read with a limit and written so that a crash leaves the old one or the new.
#pragma once

#include "arpg/base/problems.h"

#include <stdint.h>
#include <sys/types.h>
#include <time.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec // of struct stat
#endif

#define FILE_DRAFT ".arpg-part" // added to a file's name until it is whole

enum { MEBIBYTE = 1 << 20 };

bool file_read(const char *path, size_t max_bytes, Buffer *bytes, Problems *problems);
// Likewise, then decodes it to UTF-8.
bool file_read_text(const char *path, size_t max_bytes, Buffer *text, Problems *problems);
bool file_write(const char *path, const Buffer *bytes, Problems *problems);
// Makes a file that only its owner may read, unless there is one. Gives 0 or an errno, such as
// EEXIST.
int file_create(const char *path, const Buffer *bytes);
// Likewise, with that mode, for one of many files that can be made again: it does not wait for the
// disk, so a crash may leave it part written.
int file_create_quickly(const char *path, const Buffer *bytes, mode_t mode);
// As file_write, giving 0 or an errno. Unless `old_path` is NULL, the old file lives on under that
// name.
int file_replace(const char *path, const Buffer *bytes, const char *old_path);
// Returns whether `error` is 0.
bool file_report_write(const char *path, int error, Problems *problems);
// Tries writing that many bytes beside `path`, and leaves nothing. Gives 0 or an errno.
int file_probe(const char *path, size_t size);
// Makes the folder that `path` is in, and those above it.
bool file_make_folder_of(const char *path, Problems *problems);
typedef ARRAY(char *) PathArray;
// The paths of what is in the folder, in order of their names, but for hidden files and drafts.
PathArray file_list(const char *folder);
void paths_free(PathArray *paths);
bool file_exists(const char *path);
bool file_exists_in(const char *folder, const char *name);
// False for a device, a pipe, or an empty or made-up file: reading those might never end.
bool file_is_ordinary(const char *path);
// A number that changes when the file does; 0 if there is none.
uint64_t file_stamp(const char *path);
// Of two files' times, as for qsort: the later comes first.
int file_latest_first(struct timespec a, struct timespec b);
// The path with links followed, even one to nothing; from the root if the file exists. Free it.
char *file_real_path(const char *path);
bool file_is_same(const char *path, const char *other);
// With a slash between them. Free it.
char *file_join(const char *folder, const char *name);
// The path of what the file at `path` names. Free it.
char *file_beside(const char *path, const char *name);
// What follows the last slash.
const char *file_base_name(const char *path);
