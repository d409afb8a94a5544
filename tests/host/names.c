#include "arpg/host/name.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(names);

static PlayerName parsed(const char *typed) {
    PlayerName name;
    cr_assert_null(name_parse(typed, &name), "%s", typed);
    return name;
}

Test(names, any_text_that_can_be_seen_is_a_name) {
    const char *const names[] = {"Zoë",  "名前", "../../etc/passwd", "x'); DROP TABLE entries;--",
                                 "%s%n", "-v"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const PlayerName name = parsed(scratch_format("  %s\u00a0", names[i]));
        cr_assert_str_eq(name.text, names[i]);
    }
}

Test(names, nothing_that_steers_a_terminal_or_cannot_be_seen_is_one) {
    const char *const names[] = {
        "",     "  ",     "a\033[2J", "a\nb",   "a\302\233", "a\342\200\256\342\200\254",
        "\377", "\u200d", "\u3164",   "\u0301", "{attack}",  "123456789012345678901234567890123"};
    for (int i = 0; i < COUNT_OF(names); i++)
        cr_assert_not_null(name_parse(names[i], &(PlayerName){0}), "%d", i);
}

Test(names, one_belongs_to_the_first_who_takes_it_however_it_is_spelt) {
    Problems problems = {0};
    const char *host = scratch_path("host");
    const PlayerName first = parsed("Zoë");
    const PlayerName second = parsed("ZOE\u0308");
    cr_assert(players_register(host, scratch_path("a"), &first, &problems));
    cr_assert(players_register(host, scratch_path("a"), &first, &problems));
    cr_assert_not(players_register(host, scratch_path("b"), &second, &problems));
    assert_contains(test_problems_text(&problems), "somebody has that name");
    const PlayerName recalled[] = {players_recall(scratch_path("a")),
                                   players_recall(scratch_path("b"))};
    cr_assert_str_eq(recalled[0].text, "Zoë");
    cr_assert_str_empty(recalled[1].text);
}
