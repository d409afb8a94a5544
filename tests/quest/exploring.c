// Without a route, the bot finds its own way through a level.
#include "arpg/io/builtin.h"
#include "bot/bot.h"
#include "support/runs.h"
#include "support/suite.h"

SUITE(exploring);

static Outcome explore(Run *run, BotStyle style) {
    InputLog inputs = {0};
    bot_explore(run->world, style, &inputs);
    const Outcome outcome = run->world->outcome;
    input_log_free(&inputs);
    run_free(run);
    return outcome;
}

Test(exploring, it_wins_the_sampler) {
    cr_assert_eq(explore(test_run_file("builtin:sampler"), BOT_DODGER), OUTCOME_WON);
}

Test(exploring, it_wins_the_quest_by_its_goals) {
    cr_assert_eq(explore(test_run_file(BUILTIN_QUEST), BOT_DODGER), OUTCOME_WON);
}

Test(exploring, only_by_dodging_does_it_beat_armour) {
    static const char DUEL[] = JSON({
        "arpg" : 2,
        "objects" : [
            {"category" : "Link", "at" : [ 10, 10 ]}, {
                "category" : "Soldier",
                "at" : [ 16, 10 ],
                "health" : 12,
                "armor" : true,
                "steady" : true,
                "attacks" : [ {"style" : "spin", "windup" : 1.1, "recover" : 1.4} ],
                "do" : {"win" : true}
            }
        ]
    });
    cr_expect_eq(explore(test_run(DUEL), BOT_DODGER), OUTCOME_WON);
    cr_expect_eq(explore(test_run(DUEL), BOT_MASHER), OUTCOME_LOST);
}
