#include "arpg/dungeon/catalog.h"

#include "arpg/base/text.h"
#include "dungeon/data.h"

#include <assert.h>

static const char *keep(Catalog *catalog, const cJSON *entry, const char *key) {
    return data_find(entry, key) ? arena_copy_string(&catalog->arena, data_text(entry, key)) : "";
}

static void add(Catalog *catalog, Chapter chapter, const cJSON *entry, const char *name,
                const char *about) {
    array_push(&catalog->chapters[chapter],
               (Listing){arena_copy_string(&catalog->arena, entry->string), name, about,
                         keep(catalog, entry, "deed"), keep(catalog, entry, "flag"),
                         data_int(entry, "count")});
}

static void add_all(Catalog *catalog, Chapter chapter, const cJSON *entries) {
    EACH_ENTRY (entry, entries)
        add(catalog, chapter, entry, keep(catalog, entry, "name"), keep(catalog, entry, "about"));
}

Catalog catalog_read(const DungeonTexts *texts) {
    Data data = data_parse(texts);
    Catalog catalog = {0};
    add_all(&catalog, CHAPTER_HEROES, data_get(data.ladder, "heroes"));
    add_all(&catalog, CHAPTER_STEPS, data_get(data.ladder, "steps"));
    add_all(&catalog, CHAPTER_DEEDS, data_get(data.ladder, "deeds"));
    add_all(&catalog, CHAPTER_UPGRADES, data.upgrades);
    EACH_ENTRY (entry, data.enemies)
        add(&catalog, data_find(entry, "boss") ? CHAPTER_BOSSES : CHAPTER_ENEMIES, entry,
            keep(&catalog, data_get(entry, "keys"), "title"), keep(&catalog, entry, "about"));
    EACH_ENTRY (entry, data.pieces)
        if (data_find(entry, "title"))
            add(&catalog, CHAPTER_PIECES, entry, keep(&catalog, entry, "title"),
                keep(&catalog, entry, "advice"));
    data_free(&data);
    assert(catalog.chapters[CHAPTER_HEROES].count == HERO_COUNT &&
           catalog.chapters[CHAPTER_STEPS].count == TOP_STEP);
    return catalog;
}

int catalog_find(const Catalog *catalog, Chapter chapter, const char *id) {
    for (int i = 0; i < catalog->chapters[chapter].count; i++)
        if (text_same_name(catalog->chapters[chapter].items[i].id, id))
            return i;
    return -1;
}

const char *catalog_opened_by(const Catalog *catalog, const Listing *deed) {
    ARRAY_EACH (const Listing, hero, &catalog->chapters[CHAPTER_HEROES])
        if (text_same_name(hero->deed, deed->id))
            return hero->name;
    return "more upgrades";
}

void catalog_free(Catalog *catalog) {
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        array_free(&catalog->chapters[chapter]);
    arena_free(&catalog->arena);
}
