#include "arpg/io/source.h"

#include "arpg/base/text.h"
#include "arpg/io/file.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_REPORT = 600, DOS_END_OF_FILE = 0x1a };

static uint32_t unit_at(const Buffer *bytes, size_t at, size_t width, bool big_endian) {
    uint32_t unit = 0;
    for (size_t i = 0; i < width && at + width <= bytes->size; i++)
        unit = unit << 8 | (unsigned char)bytes->data[at + (big_endian ? i : width - 1 - i)];
    return unit;
}

static void widen_to_utf8(Buffer *bytes, size_t width, bool big_endian) {
    Buffer text = {0};
    buffer_reserve(&text, bytes->size / width);
    for (size_t at = 0; at + width <= bytes->size; at += width) {
        uint32_t code = unit_at(bytes, at, width, big_endian);
        const uint32_t low =
            width == 2 && code >> 10 == 0x36 ? unit_at(bytes, at + 2, 2, big_endian) : 0;
        if (low >> 10 == 0x37) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
            at += 2;
        }
        utf8_add(&text, code <= 0x10ffff ? code : UTF8_INVALID);
    }
    buffer_free(bytes);
    *bytes = text;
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
            widen_to_utf8(bytes, width, !starts_as(bytes, width, false));
            break;
        }
    size_t marks = 0;
    while (strncmp(bytes->data + marks, "\xef\xbb\xbf", 3) == 0)
        marks += 3;
    buffer_drop_front(bytes, marks);
    if (bytes->size && bytes->data[bytes->size - 1] == DOS_END_OF_FILE)
        buffer_truncate(bytes, bytes->size - 1);
}

bool source_read_file(const char *path, size_t most_bytes, Buffer *text, Problems *problems) {
    if (!file_read(path, most_bytes, text, problems))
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
    if (*text == ' ' || *text == '\t' || *text == '\f' || *text == '\v')
        return 1;
    if ((unsigned char)*text < 0x80)
        return 0;
    const char *after = text;
    const uint32_t code = utf8_next(&after);
    const bool blank = code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x202f ||
                       code == 0x3000 || code == 0xfeff;
    return blank ? (size_t)(after - text) : 0;
}

static bool ends_line(const char *text, size_t at) {
    return text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n');
}

static Place place_of(Source *source, size_t offset) {
    const char *text = buffer_text(source->text);
    offset = offset < source->text->size ? offset : source->text->size;
    for (; source->known_offset < offset; source->known_offset++)
        source->known_line += ends_line(text, source->known_offset);
    while (source->known_offset > offset)
        source->known_line -= ends_line(text, --source->known_offset);
    int column = 1;
    for (size_t at = offset; at > 0 && !is_line_end(text[at - 1]); at--)
        column += (text[at - 1] & 0xc0) != 0x80; // characters, not bytes
    return (Place){source->name, source->known_line + 1, column};
}

bool source_is_full(const Source *source) {
    return source->problems->kept.count >= MOST_PROBLEMS_KEPT;
}

void source_report(Source *source, Severity severity, size_t offset, const char *format, ...) {
    if (source_is_full(source) && (severity == SEVERITY_WARNING || source->problems->errors)) {
        problems_add(source->problems, severity, (Place){.file = source->name}, "-");
        return;
    }
    char cause[LONGEST_REPORT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    problems_add(source->problems, severity, place_of(source, offset), "%s", cause);
}
