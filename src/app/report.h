// Messages on standard error, with nothing in them that could steer the terminal.
#pragma once

#include "arpg/base/problems.h"
#include "arpg/game/level.h"
#include "arpg/parse/source.h"

// Prints the problems and forgets them. Returns whether none was an error.
bool report_problems(Problems *problems);
// These two return false, for the caller to pass on.
bool report(const char *format, ...) PRINTF_LIKE(1);
bool report_usage(const char *format, ...) PRINTF_LIKE(1);
// The lines must be safe to print.
void report_notes(const Buffer *lines);

// level_warnings.c: all that `arpg check` says of a level that compiles. Starting and reloading one
// say it too. `source` is what it was compiled from.
void level_warnings_add(const Level *level, Source source);
