#include "arpg/parse/source.h"

#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DOS_END_OF_FILE = 0x1a, CONVERTED_AT_ONCE = 4096 };

static uint32_t unit_at(const Buffer *bytes, size_t at, size_t width, bool big_endian) {
    uint32_t unit = 0;
    for (size_t i = 0; i < width && at + width <= bytes->size; i++)
        unit = unit << 8 | (unsigned char)bytes->data[at + (big_endian ? i : width - 1 - i)];
    return unit;
}

// The character at `*at`, moving past it.
static uint32_t next_wide(const Buffer *bytes, size_t *at, size_t width, bool big_endian) {
    const uint32_t unit = unit_at(bytes, *at, width, big_endian);
    *at += width;
    const uint32_t low = width == 2 && unit >> 10 == 0x36 ? unit_at(bytes, *at, 2, big_endian) : 0;
    if (low >> 10 != 0x37)
        return unit <= 0x10ffff ? unit : UTF8_INVALID;
    *at += 2;
    return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
}

// The result is written over what has been read, so a big file is not held twice.
static void convert_to_utf8(Buffer *bytes, size_t width, bool big_endian) {
    Buffer waiting = {0};
    size_t written = 0;
    for (size_t at = 0; at + width <= bytes->size;) {
        utf8_add(&waiting, next_wide(bytes, &at, width, big_endian));
        if (waiting.size >= CONVERTED_AT_ONCE && written + waiting.size <= at) {
            memcpy(bytes->data + written, buffer_text(&waiting), waiting.size);
            written += waiting.size;
            buffer_truncate(&waiting, 0);
        }
    }
    buffer_truncate(bytes, written);
    buffer_add(bytes, waiting.data, waiting.size);
    buffer_free(&waiting);
}

// Each of these formats starts with an ASCII character, so even without a mark the zeros tell.
static bool starts_as(const Buffer *bytes, size_t width, bool big_endian) {
    const uint32_t first = unit_at(bytes, 0, width, big_endian);
    return first == 0xfeff || (first > 0 && first < 0x80);
}

void source_decode(Buffer *bytes) {
    buffer_reserve(bytes, 0);
    for (size_t width = 4; width >= 2; width /= 2)
        if (starts_as(bytes, width, false) || starts_as(bytes, width, true)) {
            convert_to_utf8(bytes, width, !starts_as(bytes, width, false));
            break;
        }
    size_t marks = 0;
    while (strncmp(bytes->data + marks, "\xef\xbb\xbf", 3) == 0)
        marks += 3;
    buffer_drop_front(bytes, marks);
    if (bytes->size && bytes->data[bytes->size - 1] == DOS_END_OF_FILE)
        buffer_truncate(bytes, bytes->size - 1);
}

bool source_read_file(const char *path, size_t max_bytes, Buffer *text, Problems *problems) {
    if (!file_read(path, max_bytes, text, problems))
        return false;
    source_decode(text);
    return true;
}

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

Line source_line_at(const Buffer *text, size_t start) {
    Line line = {start, start, start};
    while (line.end < text->size && !is_line_end(text->data[line.end]))
        line.end++;
    line.next = line.end + (line.end < text->size);
    if (line.next < text->size && text->data[line.end] == '\r' && text->data[line.next] == '\n')
        line.next++;
    return line;
}

size_t source_blank_size(const char *text) {
    const char *after = text;
    return text_is_blank(utf8_next(&after)) ? (size_t)(after - text) : 0;
}

static SourceMark count_on(SourceMark mark, const char *text, size_t at, size_t end) {
    for (; at < end; at++)
        if (is_line_end(text[at]))
            mark = (SourceMark){mark.lines + (text[at] == '\n' || text[at + 1] != '\n'), 0};
        else
            mark.columns += (text[at] & 0xc0) != 0x80; // characters, not bytes
    return mark;
}

static Place place_of(Source *source, size_t offset) {
    const char *text = buffer_text(source->text);
    const size_t stride = source->text->size / SOURCE_MARKS + 1;
    offset = offset < source->text->size ? offset : source->text->size;
    const size_t nearest = offset / stride;
    for (size_t i = source->last_mark; i < nearest; i = ++source->last_mark)
        source->marks[i + 1] = count_on(source->marks[i], text, i * stride, (i + 1) * stride);
    const SourceMark mark = count_on(source->marks[nearest], text, nearest * stride, offset);
    return (Place){source->name, mark.lines + 1, mark.columns + 1};
}

bool source_is_full(const Source *source) {
    return source->problems->kept.count >= MAX_PROBLEMS_KEPT;
}

void source_report(Source *source, Severity severity, size_t offset, const char *format, ...) {
    if (source_is_full(source) && (severity == SEVERITY_WARNING || source->problems->errors)) {
        problems_add(source->problems, severity, (Place){.file = source->name}, "-");
        return;
    }
    char cause[MAX_CAUSE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    problems_add(source->problems, severity, place_of(source, offset), "%s", cause);
}
