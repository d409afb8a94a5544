// A text that somebody wrote, in whatever editor, and the means to complain about a place in it.
#pragma once

#include "arpg/base/problems.h"

#define UTF8_MARK "\xef\xbb\xbf"

enum { SOURCE_MARKS = 512 };

// Lines and columns before an offset.
typedef struct SourceMark {
    int lines, columns;
} SourceMark;

// It borrows all three. Set them, and leave the rest 0.
typedef struct Source {
    const char *name;
    const Buffer *text; // after source_decode
    Problems *problems;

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

void source_report(Source *source, Severity severity, size_t offset, const char *format, ...)
    PRINTF_LIKE(4);
// Whether further problems would only be counted, so that wording them is wasted work.
bool source_is_full(const Source *source);
