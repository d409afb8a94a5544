// Which upgrades a run offers, and how each is given. A run favours a few families, so that one who
// commits to a family is likely to be offered more of it.
#include "dungeon/steps.h"

#include <assert.h>

enum { FAVOURITES = 3, FAVOURED_FACTOR = 4, HEROS_OWN_FACTOR = 2, WANTED_FACTOR = 1000 };
enum { OFFERS = 2 * GIFTS + 2 };

typedef struct Dealer {
    const Data *data;
    DungeonSetup setup;
    Random random;
    const cJSON *hero; // who is to have it, or NULL for anybody
    const cJSON *favourites[FAVOURITES];
    const cJSON *dealt[OFFERS]; // on this floor
    int dealt_count;
} Dealer;

static bool is_locked(const Dealer *dealer, const cJSON *upgrade) {
    int bit = 0;
    EACH_ENTRY (deed, data_get(dealer->data->ladder, "deeds"))
        if (dealer->setup.locked >> bit++ & 1 && data_is(upgrade, "deed", deed->string))
            return true;
    return false;
}

static int weight_of(const Dealer *dealer, const cJSON *upgrade, const cJSON *family,
                     bool is_rare) {
    int weight = data_int(data_get(dealer->data->run, "rarities"), data_text(upgrade, "rarity"));
    if (data_find(upgrade, "hero"))
        weight *=
            dealer->hero && data_is(upgrade, "hero", dealer->hero->string) ? HEROS_OWN_FACTOR : 0;
    for (int i = 0; i < FAVOURITES; i++)
        weight *= data_is(upgrade, "family", dealer->favourites[i]->string) ? FAVOURED_FACTOR : 1;
    for (int i = 0; i < dealer->dealt_count; i++)
        weight *= dealer->dealt[i] != upgrade;
    const bool is_wanted = (family && data_is(upgrade, "family", family->string)) ||
                           (is_rare && data_is(upgrade, "rarity", "rare"));
    return is_locked(dealer, upgrade) ? 0 : weight * (is_wanted ? WANTED_FACTOR : 1);
}

static const cJSON *deal(Dealer *dealer, const cJSON *family, bool is_rare) {
    const cJSON *chosen = NULL;
    int total = 0;
    EACH_ENTRY (upgrade, dealer->data->upgrades) {
        const int weight = weight_of(dealer, upgrade, family, is_rare);
        total += weight;
        if (weight && random_between(&dealer->random, 1, total) <= weight)
            chosen = upgrade;
    }
    assert(chosen && dealer->dealt_count < OFFERS);
    dealer->dealt[dealer->dealt_count++] = chosen;
    return chosen;
}

static void deal_gifts(Dealer *dealer, Brief *brief, int hero) {
    dealer->hero = cJSON_GetArrayItem(data_get(dealer->data->ladder, "heroes"), hero);
    dealer->dealt_count = 0;
    for (int i = 0; i < GIFTS; i++)
        brief->gifts[hero][i] =
            deal(dealer, brief->way.family, data_find(brief->way.prize, "rare"));
    for (int i = 0; i < GIFTS; i++)
        brief->spares[hero][i] = deal(dealer, brief->way.family, false);
}

void offers_choose(const Data *data, BriefArray *briefs, uint64_t seed) {
    Dealer dealer = {data, briefs->items[0].setup, .random = {seed}};
    const cJSON *families = data_get(data->run, "families");
    for (int count = 0; count < FAVOURITES;) {
        dealer.favourites[count] = data_pick(families, &dealer.random);
        bool is_new = true;
        for (int i = 0; i < count; i++)
            is_new &= dealer.favourites[i] != dealer.favourites[count];
        count += is_new;
    }
    ARRAY_EACH (Brief, brief, briefs) {
        const cJSON *family = dealer.favourites[random_between(&dealer.random, 0, FAVOURITES - 1)];
        brief->way.family = data_find(brief->way.prize, "family") ? family : NULL;
        for (int hero = 0; hero < HERO_COUNT; hero++)
            if (setup_has_hero(dealer.setup, hero))
                deal_gifts(&dealer, brief, hero);
        dealer.hero = dealer.setup.is_for_party ? NULL : dealer.hero;
        brief->ware = deal(&dealer, NULL, false);
        brief->reward = deal(&dealer, NULL, true);
    }
}

void offer_fill(Floor *floor, cJSON *offer, const cJSON *upgrade) {
    static const char *const OWN_KEYS[] = {"rarity", "family", "hero", "deed", "price"};
    const cJSON *family =
        data_get(data_get(floor->data->run, "families"), data_text(upgrade, "family"));
    data_fill(offer, "$ID", upgrade->string);
    data_fill(offer, "$NAME", data_text(upgrade, "name"));
    data_fill(offer, "$ABOUT", data_text(upgrade, "about"));
    data_fill(offer, "$RARITY", data_text(upgrade, "rarity"));
    data_fill(offer, "$FAMILY", data_text(family, "name"));
    data_fill(offer, "$KIN", family->string);
    data_merge(cJSON_GetObjectItem(offer, "do"), data_find(upgrade, "price"));
    cJSON *item = cJSON_Duplicate(upgrade, true);
    for (int i = 0; i < COUNT_OF(OWN_KEYS); i++)
        cJSON_DeleteItemFromObject(item, OWN_KEYS[i]);
    data_set(floor->items, upgrade->string, item);
}
