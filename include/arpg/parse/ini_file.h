// INI files as people write them, parsed by inih.
//
// inih splits long lines, takes an indented line to continue the one above, knows only LF, and
// tells of one bad line. So it is fed the lines one at a time, tidied, and finds each one's
// section, name and separator. It cannot tell the key `;` from a comment, and would cut a long
// value, so where a value ends is settled here, in the text as it was written.
#pragma once

#include "arpg/parse/source.h"

typedef struct IniEntry {
    const char *section;
    const char *name;
    size_t section_offset;
    size_t name_offset;
    size_t value_start, value_end; // in the source, without blanks or a comment
    Line line;
} IniEntry;

typedef void IniHandler(void *context, const IniEntry *entry);

// Reports each line that is neither a section, a setting nor a comment.
void ini_file_read(Source *source, IniHandler *handler, void *context);

// If text in quotes starts at `at`, gives the offset after it, with its inside; else gives `at`.
size_t ini_skip_quoted(const char *text, size_t at, size_t end, size_t *inside_start,
                       size_t *inside_end);
// Adds the value in quotes of a kind that it does not itself close.
void ini_add_quoted(Buffer *text, const char *value);
