// A text that somebody wrote, in whatever editor, and the means to complain about a place in it.
#pragma once

#include "arpg/base/memory.h"
#include "arpg/base/problems.h"

#define UTF8_MARK "\xef\xbb\xbf"

enum { SOURCE_MARKS = 512 };

// Lines and columns before an offset.
typedef struct SourceMark {
    int lines, columns;
} SourceMark;

// From `start` until the next one, a text came from that place.
typedef struct SourceSpan {
    size_t start;
    Place place;
    bool is_copy; // so lines count on from there; otherwise all of it was made from that one place
} SourceSpan;

// Where a text that was joined or imported came from. Starts as {0}.
typedef struct SourceMap {
    ARRAY(SourceSpan) spans; // in order
    Arena names;
} SourceMap;

// It borrows the first four. Set them, and leave the rest 0.
typedef struct Source {
    const char *name;
    const Buffer *text; // after source_decode
    Problems *problems;
    const SourceMap *map; // may be NULL

    // Evenly spaced, so that placing a problem need not count from the top of a big file.
    SourceMark marks[SOURCE_MARKS];
    size_t last_mark;
} Source;

// A line without its end, which may be LF, CRLF or CR.
typedef struct Line {
    size_t start, end;
    size_t next;
} Line;

// Turns UTF-16 and UTF-32 into UTF-8, and drops byte order marks. False after reporting a bad
// character.
bool source_decode(Buffer *bytes, const char *name, Problems *problems);

Line source_line_at(const Buffer *text, size_t start);
// The bytes in the blank at `text`, or 0.
size_t source_blank_size(const char *text);

Place source_place(Source *source, size_t offset);
void source_map_add(SourceMap *map, SourceSpan span);
// Whether what is at that offset came from that file, and if so from where in it.
bool source_map_back(const SourceMap *map, size_t offset, const char *file, size_t *own_offset);
void source_map_free(SourceMap *map);

void source_report(Source *source, Severity severity, size_t offset, const char *format, ...)
    PRINTF_LIKE(4);
// Whether further problems would only be counted, so that wording them is wasted work.
bool source_is_full(const Source *source);
