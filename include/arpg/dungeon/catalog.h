// All that the dungeon's data has to offer, for menus and the almanac.
#pragma once

#include "arpg/base/array.h"
#include "arpg/base/memory.h"
#include "arpg/dungeon/dungeon.h"

typedef enum Chapter {
    CHAPTER_HEROES,
    CHAPTER_STEPS, // from step 1
    CHAPTER_DEEDS,
    CHAPTER_UPGRADES,
    CHAPTER_ENEMIES,
    CHAPTER_BOSSES,
    CHAPTER_PIECES,
    CHAPTER_COUNT
} Chapter;

typedef struct Listing {
    const char *id, *name, *about;
    const char *deed; // that opens it, or ""
    // A deed is done when a run has this many of the flag.
    const char *flag;
    int count;
} Listing;

typedef struct Catalog {
    ARRAY(Listing) chapters[CHAPTER_COUNT];
    Arena arena;
} Catalog;

Catalog catalog_read(const DungeonTexts *texts);
// Its place in the chapter, or -1.
int catalog_find(const Catalog *catalog, Chapter chapter, const char *id);
// The name of a hero, or words for upgrades.
const char *catalog_opened_by(const Catalog *catalog, const Listing *deed);
void catalog_free(Catalog *catalog);
