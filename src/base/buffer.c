#include "arpg/base/buffer.h"

#include "arpg/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_reserve(Buffer *buffer, size_t extra) {
    const size_t wanted = buffer->size + extra + 1;
    if (wanted <= buffer->capacity)
        return;
    buffer->capacity = wanted > buffer->capacity * 2 ? wanted : buffer->capacity * 2;
    buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    buffer->data[buffer->size] = '\0';
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    buffer_reserve(buffer, size);
    if (size)
        memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add_byte(Buffer *buffer, int byte) {
    const unsigned char value = (unsigned char)byte;
    buffer_add(buffer, &value, 1);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    char usual[256]; // most texts fit, and are then formatted only once
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(usual, sizeof usual, format, arguments);
    va_end(arguments);
    if (length <= 0)
        return;
    if ((size_t)length < sizeof usual) {
        buffer_add(buffer, usual, (size_t)length);
        return;
    }
    buffer_reserve(buffer, (size_t)length);
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

void buffer_truncate(Buffer *buffer, size_t size) {
    if (size >= buffer->size)
        return;
    buffer->size = size;
    buffer->data[size] = '\0';
}

void buffer_drop_front(Buffer *buffer, size_t size) {
    if (!size)
        return;
    memmove(buffer->data, buffer->data + size, buffer->size - size);
    buffer_truncate(buffer, buffer->size - size);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
