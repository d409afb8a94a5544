// The levels that are compiled into the program, so that it needs no file.
// scripts/embed-levels writes the table from levels/.
#pragma once

#include "arpg/dungeon/dungeon.h"

#include <stddef.h>

#define BUILTIN_PREFIX "builtin:"
#define BUILTIN_QUEST BUILTIN_PREFIX "quest"
#define BUILTIN_QUEST_TITLE "The Morning Bell"
#define BUILTIN_DUNGEON BUILTIN_PREFIX "dungeon" // made afresh from each seed
#define BUILTIN_DAILY BUILTIN_PREFIX "daily"     // a dungeon whose seed a host gives
#define BUILTIN_LESSONS BUILTIN_PREFIX "lessons/"

typedef struct BuiltinLevel {
    const char *name;           // as in "builtin:lessons/1-sat"; NULL ends the table
    const unsigned char *bytes; // and a NUL
    size_t size;
} BuiltinLevel;

extern const BuiltinLevel BUILTIN_LEVELS[];
// Those of release 1.0, as they were then, for its recordings.
extern const BuiltinLevel RELEASED_LEVELS[];

extern const BuiltinLevel DUNGEON_FILES[], PALETTE_FILES[];

static inline DungeonTexts builtin_dungeon_texts(void) {
    return (DungeonTexts){
        (const char *)DUNGEON_FILES[0].bytes, (const char *)DUNGEON_FILES[1].bytes,
        (const char *)DUNGEON_FILES[2].bytes, (const char *)DUNGEON_FILES[3].bytes,
        (const char *)DUNGEON_FILES[4].bytes};
}

// The hero's place in the dungeon's catalog, or -1 if there is none of that name.
int builtin_find_hero(const char *name);
