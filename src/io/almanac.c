#include "arpg/io/almanac.h"

#include "arpg/base/text.h"
#include "arpg/game/story/story.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"

#include <stdio.h>
#include <string.h>

static const char *const WORDS[CHAPTER_COUNT] = {"hero",  "step", "deed", "upgrade",
                                                 "enemy", "boss", "piece"};

Almanac almanac_new(void) {
    const DungeonTexts texts = builtin_dungeon_texts();
    Almanac almanac = {.catalog = catalog_read(&texts)};
    buffer_add_byte(&almanac.lines, '\n');
    return almanac;
}

bool almanac_read(Almanac *almanac, const char *folder, Problems *problems) {
    Buffer path = {0};
    Buffer text = {0};
    buffer_format(&path, "%s/" ALMANAC_FILE, folder);
    const bool is_read =
        !*folder || !file_exists(path.data) || file_read_text(path.data, MEBIBYTE, &text, problems);
    char *rest = NULL;
    for (char *line = is_read && text.size ? strtok_r(text.data, "\r\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        int size = (int)strlen(line += strspn(line, " \t"));
        while (size && strchr(" \t", line[size - 1]))
            size--;
        buffer_format(&almanac->lines, "%.*s\n", size, line);
    }
    buffer_free(&path);
    buffer_free(&text);
    return is_read;
}

bool almanac_write(const Almanac *almanac, const char *folder, Problems *problems) {
    Buffer path = {0};
    Buffer text = {0};
    buffer_format(&path, "%s/" ALMANAC_FILE, folder);
    buffer_add_text(&text, almanac->lines.data + 1);
    const bool is_written =
        file_make_folder_of(path.data, problems) && file_write(path.data, &text, problems);
    buffer_free(&path);
    buffer_free(&text);
    return is_written;
}

void almanac_free(Almanac *almanac) {
    catalog_free(&almanac->catalog);
    buffer_free(&almanac->lines);
}

static bool has_line(const Almanac *almanac, Chapter chapter, const char *id) {
    char line[MAX_LINE_BYTES];
    snprintf(line, sizeof line, "\n%s %s\n", WORDS[chapter], id);
    return strstr(almanac->lines.data, line);
}

bool almanac_has(const Almanac *almanac, Chapter chapter, const Listing *listing) {
    if (chapter == CHAPTER_HEROES)
        return !*listing->deed || has_line(almanac, CHAPTER_DEEDS, listing->deed);
    return has_line(almanac, chapter, listing->id);
}

int almanac_count(const Almanac *almanac, Chapter chapter) {
    int count = 0;
    ARRAY_EACH (const Listing, listing, &almanac->catalog.chapters[chapter])
        count += almanac_has(almanac, chapter, listing);
    return count;
}

int almanac_locked(const Almanac *almanac) {
    int locked = 0;
    for (int i = 0; i < almanac->catalog.chapters[CHAPTER_DEEDS].count; i++)
        locked |=
            !almanac_has(almanac, CHAPTER_DEEDS, &almanac->catalog.chapters[CHAPTER_DEEDS].items[i])
            << i;
    return locked;
}

// Returns whether it is new.
static bool add(Almanac *almanac, Chapter chapter, const Listing *listing) {
    if (almanac_has(almanac, chapter, listing))
        return false;
    buffer_format(&almanac->lines, "%s %s\n", WORDS[chapter], listing->id);
    almanac->has_changed = true;
    return true;
}

// An elite's title is its kind's, after one word.
static bool is_titled(const Entity *enemy, const char *name) {
    const char *title = entity_appearance(enemy)->title;
    const char *rest = title && entity_appearance(enemy)->badge ? strchr(title, ' ') : NULL;
    return title && strcmp(rest ? rest + 1 : title, name) == 0;
}

static bool has_met(const Entity *enemy, const Player *player) {
    if (enemy->destroyed)
        return true;
    const Vec place = entity_is_present(enemy) ? entity_position(enemy) : enemy->spec->box.center;
    return (entity_is_present(enemy) || !enemy->spec->dormant) &&
           journal_has_seen(&player->journal, place);
}

static void learn_sights(Almanac *almanac, const World *world, const Player *player) {
    ARRAY_EACH (const Entity, entity, &world->entities)
        for (Chapter chapter = CHAPTER_ENEMIES;
             chapter <= CHAPTER_BOSSES && entity_is_in(entity, GROUP_ENEMY) &&
             has_met(entity, player);
             chapter++)
            ARRAY_EACH (const Listing, listing, &almanac->catalog.chapters[chapter])
                if (is_titled(entity, listing->name))
                    add(almanac, chapter, listing);
    ARRAY_EACH (const Landmark, landmark, &world->level->landmarks)
        ARRAY_EACH (const Listing, listing, &almanac->catalog.chapters[CHAPTER_PIECES])
            if (strcmp(landmark->name, listing->name) == 0 &&
                journal_has_seen(&player->journal, landmark->at))
                add(almanac, CHAPTER_PIECES, listing);
    ARRAY_EACH (const Listing, listing, &almanac->catalog.chapters[CHAPTER_UPGRADES]) {
        const int item = level_find_flag(world->level, listing->id);
        if (item != NO_FLAG &&
            (player->inventory.counts[item] || player->journal.offered.counts[item]))
            add(almanac, CHAPTER_UPGRADES, listing);
    }
}

void almanac_learn(Almanac *almanac, const World *world, const Player *player, Buffer *news) {
    const Flags flags = story_flags(world, player);
    const int step = world->level->variant.step;
    learn_sights(almanac, world, player);
    ARRAY_EACH (const Listing, deed, &almanac->catalog.chapters[CHAPTER_DEEDS]) {
        const int flag = level_find_flag(world->level, deed->flag);
        if (flag != NO_FLAG && flags.counts[flag] >= deed->count &&
            add(almanac, CHAPTER_DEEDS, deed))
            buffer_format(news, "\nA deed: %s. It opens %s.", deed->name,
                          catalog_opened_by(&almanac->catalog, deed));
    }
    if (world->outcome != OUTCOME_WON || step >= TOP_STEP ||
        step > almanac_count(almanac, CHAPTER_STEPS))
        return;
    const Listing *next = &almanac->catalog.chapters[CHAPTER_STEPS].items[step];
    if (add(almanac, CHAPTER_STEPS, next))
        buffer_format(news, "\nStep %d of the ladder is open: %s.", step + 1, next->name);
}
