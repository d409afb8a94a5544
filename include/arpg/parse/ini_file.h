// INI files, parsed by inih.
//
// Each piece round inih says why it is there: it places an error, it is a limit, or it is for
// compatibility with the files that release 1.0 reads.
#pragma once

#include "arpg/parse/source.h"

// The strings last until the handler returns.
typedef struct IniEntry {
    const char *section;
    const char *name;
    const char *value; // keeps its quotes; value[i] is at value_offset + i in the source
    size_t section_offset, name_offset, value_offset;
    Line line;
} IniEntry;

typedef void IniHandler(void *context, const IniEntry *entry);

// Reports each line that is neither a section, a setting nor a comment.
void ini_file_read(Source *source, IniHandler *handler, void *context);

typedef struct IniQuoted {
    const char *inside;
    size_t size;       // of the inside
    const char *after; // what follows the closing quote
} IniQuoted;

// Whether `text` starts with something in quotes.
bool ini_find_quoted(const char *text, IniQuoted *quoted);
// Adds the value in quotes of a kind that it does not itself close.
void ini_add_quoted(Buffer *text, const char *value);
