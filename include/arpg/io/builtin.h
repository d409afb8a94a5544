// The levels that are compiled into the program, so that it needs no file.
// scripts/embed-levels writes the table from levels/.
#pragma once

#include <stddef.h>

#define BUILTIN_PREFIX "builtin:"
#define BUILTIN_QUEST BUILTIN_PREFIX "quest"
#define BUILTIN_QUEST_TITLE "The Morning Bell"
#define BUILTIN_LESSONS BUILTIN_PREFIX "lessons/"

typedef struct BuiltinLevel {
    const char *name; // as in "builtin:lessons/1-sat"; NULL ends the table
    const unsigned char *bytes;
    size_t size;
} BuiltinLevel;

extern const BuiltinLevel BUILTIN_LEVELS[];
// Those of release 1.0, as they were then, for its recordings.
extern const BuiltinLevel RELEASED_LEVELS[];
