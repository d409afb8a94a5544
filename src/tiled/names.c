// What the names in a map suggest.
#include "tiled/map.h"

#include <ctype.h>
#include <string.h>

enum { MAX_WORD_BYTES = 24, MAX_NAME_BYTES_READ = 256 };

static bool is_listed(const char *word, const char *words) {
    const size_t size = strlen(word);
    for (; *words; words += strspn(words, " ")) {
        const size_t listed = strcspn(words, " ");
        const char *ending =
            listed <= size && strncmp(word, words, listed) == 0 ? word + listed : "-";
        if (!*ending || strcmp(ending, "s") == 0 || strcmp(ending, "es") == 0)
            return true;
        words += listed;
    }
    return false;
}

static bool ends_word(const char *at) {
    const int here = (unsigned char)at[0];
    const int next = (unsigned char)at[1];
    if (!isalpha(next) || !isupper(next))
        return !isalpha(next);
    // As in NPCWall, but not in NPCs.
    return islower(here) || (islower((unsigned char)at[2]) && islower((unsigned char)at[3]));
}

// Words are parted by all but letters, and by a capital that starts one. False after the last.
static bool next_word(const char *name, const char **at, char word[MAX_WORD_BYTES + 1]) {
    size_t size = 0;
    while (**at && *at < name + MAX_NAME_BYTES_READ) {
        const char *here = (*at)++;
        if (isalpha((unsigned char)*here) && size < MAX_WORD_BYTES)
            word[size++] = (char)tolower((unsigned char)*here);
        if (size && ends_word(here))
            break;
    }
    word[size] = '\0';
    return size;
}

bool name_has_word(const char *name, const char *words) {
    char word[MAX_WORD_BYTES + 1];
    for (const char *at = name; next_word(name, &at, word);)
        if (is_listed(word, words))
            return true;
    return false;
}

bool name_has_only(const char *name, const char *words) {
    char word[MAX_WORD_BYTES + 1];
    for (const char *at = name; next_word(name, &at, word);)
        if (!is_listed(word, words))
            return false;
    return name_has_word(name, words);
}

Look look_of_name(const char *name) {
    static const struct {
        Look look;
        const char *words;
    } HINTS[] = {
        {LOOK_BRIDGE, "bridge dock pier plank"},
        {LOOK_WATER, "water river lake sea ocean pond"},
        {LOOK_TREE, "tree forest wood"},
        {LOOK_BUSH, "bush hedge shrub"},
        {LOOK_CLIFF, "cliff mountain hill ledge"},
        {LOOK_ROCK, "rock boulder"},
        {LOOK_FENCE, "fence railing"},
        {LOOK_FURNITURE, "furniture table chest crate barrel shelf"},
        {LOOK_ROOF, "roof building"},
        {LOOK_RUIN, "ruin"},
        {LOOK_WALL, "wall"},
        {LOOK_FLOWERS, "flower"},
        {LOOK_GRASS, "grass lawn meadow"},
        {LOOK_MOSS, "moss swamp"},
        {LOOK_PATH, "path road dirt mud trail street"},
        {LOOK_SAND, "sand desert beach"},
        {LOOK_FIELD, "field crop farmland"},
        {LOOK_CARPET, "carpet rug"},
        {LOOK_CAVE, "cave"},
        {LOOK_FLAGSTONE, "flagstone cobble cobblestone stone brick pavement dungeon castle sewer"},
        {LOOK_FLOOR, "floor interior indoor"},
    };
    for (int i = 0; *name && i < COUNT_OF(HINTS); i++)
        if (name_has_word(name, HINTS[i].words))
            return HINTS[i].look;
    return NO_LOOK;
}

const Category *category_like(const char *name) {
    for (const Category *category = CATEGORIES;
         category->name && strlen(name) > 5 && !category_named(name); category++)
        if (*name == *category->name && abs((int)(strlen(name) - strlen(category->name))) <= 1 &&
            text_nearest_name(name, FIELD_NAMES(category->name)) == 0)
            return category;
    return NULL;
}
