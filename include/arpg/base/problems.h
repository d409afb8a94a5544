// Errors and warnings as values, each with its place. Only `app` prints them.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/buffer.h"

#include <stdbool.h>

enum { MAX_PROBLEMS_KEPT = 1000, MAX_CAUSE_BYTES = 600 };

typedef enum Severity { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Place {
    const char *file;
    int line; // from 1; 0 for the file as a whole
    int column;
    size_t offset; // in the text, if it has a line
} Place;

typedef struct Problem {
    Severity severity;
    char *text;    // "FILE:LINE:COLUMN: cause", safe to print
    size_t brief;  // where to start in `text` to leave out the file's folder
    size_t cause;  // and to leave out all of the place
    size_t offset; // as in its Place
} Problem;

// Starts as {0}. The counts go on past what is kept.
typedef struct Problems {
    ARRAY(Problem) kept;
    int errors;
    int warnings;
} Problems;

void problems_add(Problems *problems, Severity severity, Place place, const char *format, ...)
    PRINTF_LIKE(4);
// Adds an error about a file as a whole, and returns false.
bool problems_fail(Problems *problems, const char *file, const char *format, ...) PRINTF_LIKE(3);
// Likewise with no line, for what is not about a text: `subject` is a path, or "arpg".
bool problems_refuse(Problems *problems, const char *subject, const char *format, ...)
    PRINTF_LIKE(3);
// The first error, else the first warning, short enough for a status line; "" with neither.
const char *problems_headline(const Problems *problems);
// The same without its place.
const char *problems_first_cause(const Problems *problems);
// Adds them to `lines`, one to a line, and then how many more were not kept.
void problems_add_lines(Buffer *lines, const Problems *problems);
// Cuts the folders from their files' names, for a user who should not learn them.
void problems_hide_folders(Problems *problems);
// Adds them all to `problems`, and empties `from`.
void problems_move(Problems *problems, Problems *from);
void problems_free(Problems *problems);
