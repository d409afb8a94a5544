// A growable run of bytes. It starts as {0}, and is always followed by a NUL.
#pragma once

#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct Buffer {
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

void buffer_reserve(Buffer *buffer, size_t extra);
void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_byte(Buffer *buffer, int byte);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_truncate(Buffer *buffer, size_t size);
void buffer_drop_front(Buffer *buffer, size_t size);
// The contents as a string; "" for a buffer that was never used.
const char *buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);
