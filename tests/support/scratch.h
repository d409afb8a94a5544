// Files for a test. Each test is a process of its own, and its folder goes when it exits.
// The strings last until then too.
#pragma once

#include "arpg/base/buffer.h"

// The test's own folder, empty at first.
const char *scratch_folder(void);
// The path of `name` in that folder.
const char *scratch_path(const char *name);
// These make the file, with any folders above it, and return its path.
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);

// The whole of any file, which must exist.
const Buffer *scratch_read(const char *path);
// Like sprintf, with nothing to free.
const char *scratch_format(const char *format, ...) PRINTF_LIKE(1);
