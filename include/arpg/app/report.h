// Messages on standard error, with nothing in them that could steer the terminal.
#pragma once

#include "arpg/base/problems.h"

// Prints the problems and forgets them. Returns whether none was an error.
bool report_problems(Problems *problems);
// These two return false, for the caller to pass on.
bool report(const char *format, ...) PRINTF_LIKE(1);
bool report_usage(const char *format, ...) PRINTF_LIKE(1);
// Prints each line after the name of the file that it is about.
void report_notes(const char *path, const Buffer *lines);
