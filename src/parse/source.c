#include "arpg/parse/source.h"

#include "arpg/base/memory.h"
#include "arpg/base/text.h"

#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { DOS_END_OF_FILE = 0x1a };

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
    return (Place){source->name, mark.lines + 1, mark.columns + 1, offset};
}

static const SourceSpan *span_at(const SourceMap *map, size_t offset) {
    int after = 0;
    for (int end = map ? map->spans.count : 0; after < end;) {
        const int middle = (after + end) / 2;
        if (map->spans.items[middle].start <= offset)
            after = middle + 1;
        else
            end = middle;
    }
    return after ? &map->spans.items[after - 1] : NULL;
}

Place source_place(Source *source, size_t offset) {
    const Place here = place_of(source, offset);
    const SourceSpan *span = span_at(source->map, offset);
    if (!span)
        return here;
    const Place start = span->is_copy ? place_of(source, span->start) : here;
    return (Place){span->place.file, span->place.line + here.line - start.line,
                   here.column + (here.line == start.line ? span->place.column - start.column : 0),
                   here.offset};
}

void source_map_add(SourceMap *map, SourceSpan span) {
    const char *last = map->spans.count ? array_last(&map->spans)->place.file : "";
    span.place.file =
        strcmp(last, span.place.file) == 0 ? last : arena_copy_string(&map->names, span.place.file);
    array_push(&map->spans, span);
}

bool source_map_back(const SourceMap *map, size_t offset, const char *file, size_t *own_offset) {
    const SourceSpan *span = span_at(map, offset);
    *own_offset = span ? span->place.offset + (offset - span->start) : offset;
    return !span || strcmp(span->place.file, file) == 0;
}

void source_map_free(SourceMap *map) {
    array_free(&map->spans);
    arena_free(&map->names);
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
    problems_add(source->problems, severity, source_place(source, offset), "%s", cause);
}

// Each of our formats starts with a byte order mark or an ASCII character, which is `?` here.
static const struct {
    const char *name;
    size_t unit;
    const char *starts[2];
} ENCODINGS[] = {
    {"UTF-32LE", 4, {"\xff\xfe\0\0", "?\0\0\0"}},
    {"UTF-32BE", 4, {"\0\0\xfe\xff", "\0\0\0?"}},
    {"UTF-16LE", 2, {"\xff\xfe", "?\0"}},
    {"UTF-16BE", 2, {"\xfe\xff", "\0?"}},
};

// An index into ENCODINGS, or -1 for UTF-8.
static int encoding_of(const Buffer *bytes) {
    char start[4] = "";
    for (size_t i = 0; i < sizeof start && i < bytes->size; i++)
        start[i] = (char)((signed char)bytes->data[i] > 0 ? '?' : bytes->data[i]);
    for (int i = 0; i < COUNT_OF(ENCODINGS); i++)
        if (bytes->size >= ENCODINGS[i].unit &&
            (memcmp(start, ENCODINGS[i].starts[0], ENCODINGS[i].unit) == 0 ||
             memcmp(start, ENCODINGS[i].starts[1], ENCODINGS[i].unit) == 0))
            return i;
    return -1;
}

// On a bad character it returns false, with the text before it.
static bool convert_to_utf8(Buffer *bytes, const char *encoding, size_t unit) {
    char *in = bytes->data;
    size_t in_left = bytes->size - bytes->size % unit;
    size_t out_left = 2 * bytes->size;
    Buffer text = {0};
    buffer_reserve(&text, out_left);
    char *out = text.data;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter != -1) {
        iconv(converter, &in, &in_left, &out, &out_left);
        iconv_close(converter);
    }
    *out = '\0';
    text.size = (size_t)(out - text.data);
    buffer_free(bytes);
    *bytes = text;
    return in_left == 0;
}

bool source_decode(Buffer *bytes, const char *name, Problems *problems) {
    buffer_reserve(bytes, 0);
    const int found = encoding_of(bytes);
    const bool whole =
        found < 0 || convert_to_utf8(bytes, ENCODINGS[found].name, ENCODINGS[found].unit);
    size_t marks = 0;
    while (strncmp(bytes->data + marks, UTF8_MARK, strlen(UTF8_MARK)) == 0)
        marks += strlen(UTF8_MARK);
    buffer_drop_front(bytes, marks);
    if (bytes->size && bytes->data[bytes->size - 1] == DOS_END_OF_FILE)
        buffer_truncate(bytes, bytes->size - 1);
    if (!whole)
        source_report(&(Source){.name = name, .text = bytes, .problems = problems}, SEVERITY_ERROR,
                      bytes->size, "this cannot be read as %s; save the file as UTF-8",
                      ENCODINGS[found].name);
    return whole;
}
