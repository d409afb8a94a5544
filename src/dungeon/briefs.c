#include "dungeon/steps.h"

#include <assert.h>
#include <string.h>

typedef struct Card {
    const cJSON *entry;
} Card;

typedef struct Deck {
    Random random;
    ARRAY(Card) drawn;
} Deck;

static bool was_drawn(const Deck *deck, const cJSON *card) {
    for (int i = 0; i < deck->drawn.count; i++)
        if (deck->drawn.items[i].entry == card)
            return true;
    return false;
}

// One that has not been drawn, has this role if one is given, and is not for deeper floors.
static const cJSON *draw(Deck *deck, const cJSON *cards, const char *role, int number) {
    const cJSON *chosen = NULL;
    int seen = 0;
    for (const cJSON *card = cards->child; card; card = card->next)
        if (!was_drawn(deck, card) && (!role || strcmp(data_text(card, "role"), role) == 0) &&
            data_int(card, "from") <= number && random_between(&deck->random, 0, seen++) == 0)
            chosen = card;
    assert(chosen);
    array_push(&deck->drawn, (Card){chosen});
    return chosen;
}

BriefArray briefs_choose(const Data *data, uint64_t seed) {
    BriefArray briefs = {0};
    Deck deck = {.random = {seed}};
    for (const cJSON *depth = data_get(data->run, "depths")->child; depth; depth = depth->next) {
        Brief brief = {.number = briefs.count + 1, .is_last = !depth->next, .depth = depth};
        brief.seed = random_next(&deck.random);
        brief.kind =
            draw(&deck, data_get(data->run, "kinds"), brief.is_last ? "last" : "any", brief.number);
        brief.piece = draw(&deck, data->pieces, data_text(depth, "piece"), brief.number);
        brief.secret = draw(&deck, data->pieces, "secret", brief.number);
        for (int i = 0; i < GIFTS; i++)
            brief.gifts[i] = draw(&deck, data->upgrades, NULL, brief.number);
        brief.ware = briefs.count ? draw(&deck, data->upgrades, NULL, brief.number) : NULL;
        array_push(&briefs, brief);
    }
    array_free(&deck.drawn);
    return briefs;
}
