// Deals out the kinds of floor, the pieces and the enemies, so that none comes twice in a run.
#include "dungeon/steps.h"

#include <assert.h>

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

static bool suits(const cJSON *card, const char *role, int number) {
    return (!role || data_is(card, "role", role)) && data_int(card, "from") <= number &&
           (!data_find(card, "floor") || data_int(card, "floor") == number);
}

// One that has not been drawn, has this role if one is given, and may come on this floor. NULL if
// there is none.
static const cJSON *draw(Deck *deck, const cJSON *cards, const char *role, int number) {
    const cJSON *chosen = NULL;
    int seen = 0;
    EACH_ENTRY (card, cards)
        if (!was_drawn(deck, card) && suits(card, role, number) &&
            random_between(&deck->random, 0, seen++) == 0)
            chosen = card;
    array_push(&deck->drawn, (Card){chosen});
    return chosen;
}

static void enrol(Brief *brief, const cJSON *enemy) {
    assert(brief->roster_count < MAX_ROSTER);
    brief->roster[brief->roster_count] = enemy;
    brief->roster_count += enemy != NULL;
}

// The branches of one depth share their enemies, their secret and their room of risk.
static void add_depth(BriefArray *briefs, Deck *deck, const Data *data, Brief *brief) {
    const cJSON *depth = brief->depth;
    const int number = brief->number;
    Deck prizes = {.random = {random_next(&deck->random)}};
    enrol(brief, draw(deck, data->enemies, "newcomer", number));
    brief->secret =
        data_is(depth, "piece", "siege") ? NULL : draw(deck, data->pieces, "secret", number);
    brief->risk = data_find(depth, "risk") ? draw(deck, data->pieces, "risk", number) : NULL;
    for (brief->branch = 0; brief->branch < (number > 1 ? BRANCHES : 1); brief->branch++) {
        brief->seed = random_next(&deck->random);
        brief->way = (Way){
            .kind = draw(deck, data_get(data->run, "kinds"), data_text(depth, "kind"), number),
            .prize =
                number > 1 ? draw(&prizes, data_get(data->run, "prizes"), NULL, number) : NULL};
        brief->piece = draw(deck, data->pieces, data_text(depth, "piece"), number);
        assert(brief->way.kind && brief->piece);
        array_push(briefs, *brief);
    }
    array_free(&prizes.drawn);
}

BriefArray briefs_choose(const Data *data, DungeonSetup setup) {
    BriefArray briefs = {0};
    Deck deck = {.random = {setup.seed}};
    Brief brief = {.setup = setup};
    EACH_ENTRY (enemy, data->enemies)
        if (data_is(enemy, "role", "staple"))
            enrol(&brief, enemy);
    EACH_ENTRY (depth, data_get(data->run, "depths")) {
        brief.number++;
        brief.is_last = !depth->next;
        brief.depth = depth;
        add_depth(&briefs, &deck, data, &brief);
    }
    offers_choose(data, &briefs, random_next(&deck.random));
    ARRAY_EACH (Brief, upper, &briefs)
        ARRAY_EACH (const Brief, lower, &briefs)
            if (lower->number == upper->number + 1)
                upper->below[lower->branch] = lower->way;
    array_free(&deck.drawn);
    return briefs;
}
