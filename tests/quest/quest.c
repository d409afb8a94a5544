// The built-in quest can be won, lost and tried again, and is fair to a slow link.
#include "arpg/game/actors/soldier.h"
#include "arpg/game/story/story.h"
#include "arpg/io/builtin.h"
#include "arpg/io/recording.h"
#include "bot/quest_routes.h"
#include "support/command.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/suite.h"

SUITE(quest);

#define WALKTHROUGH SOURCE_DIR "/tests/data/quest-walkthrough.inputs"
#define REMAKE "run make walkthrough"

enum { SECOND = DEFAULT_TICK_RATE, MIN_PRESS_TICKS = 14, MAX_GOAL_BYTES = 48 };

static Recording read_walkthrough(void) {
    Recording recording;
    Problems problems = {0};
    cr_assert(recording_read_file(&recording, WALKTHROUGH, &problems), "%s",
              problems_headline(&problems));
    problems_free(&problems);
    return recording;
}

static const Entity *body_named(const World *world, const char *name) {
    const Entity *found = NULL;
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (!entity->spec->dormant && strcmp(entity->spec->name, name) == 0)
            found = entity;
    cr_assert_not_null(found, "the quest has no \"%s\"", name);
    return found;
}

static bool has_flag(const World *world, const char *id) {
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (strcmp(world->level->flags.items[flag].id, id) == 0)
            return story_flags(world, test_player(world)).counts[flag] > 0;
    return false;
}

static void follow_one_tick(World *world, const InputLog *inputs) {
    cr_assert_lt(world->tick, inputs->end);
    test_hold(world, input_log_at(inputs, world->tick).of[0], 1);
}

Test(quest, the_walkthrough_wins_with_a_goal_all_the_way) {
    Recording recording = read_walkthrough();
    Run *run = test_run_file(BUILTIN_QUEST);
    World *world = run->world;
    cr_assert_str_eq(recording.level_name, BUILTIN_QUEST);
    cr_assert_eq(recording.level_hash, run_level_hash(run), "the quest has changed: " REMAKE);

    int64_t ticks_without_goal = 0;
    for (; world->tick < recording.inputs.end && world->outcome == OUTCOME_PLAYING;
         test_hold(world, input_log_at(&recording.inputs, world->tick).of[0], 1)) {
        const Goal *goal = story_goal(world, test_player(world));
        ticks_without_goal += !goal || !goal->placed;
    }
    cr_assert_eq(world->outcome, OUTCOME_WON, "the rules have changed: " REMAKE);
    cr_expect_eq(ticks_without_goal, 0);
    cr_expect_geq(world->tick, INT64_C(240) * SECOND);
    run_free(run);
    recording_free(&recording);
}

Test(quest, simulate_says_that_the_walkthrough_wins) {
    Recording recording = read_walkthrough();
    const char *ticks = scratch_format("%lld", (long long)recording.inputs.end);
    const char *inputs = WALKTHROUGH;
    const Finished simulate =
        ARPG("simulate", "builtin:quest", "--inputs", inputs, "--ticks", ticks, "--every", ticks);
    cr_assert_eq(simulate.status, 0, "%s", simulate.errors);
    assert_contains(simulate.output, "\"outcome\":\"won\"");
    recording_free(&recording);
}

Test(quest, the_walkthrough_presses_one_key_at_a_time_and_never_idles) {
    Recording recording = read_walkthrough();
    const InputLog *inputs = &recording.inputs;
    for (int i = 0; i + 2 < inputs->entries.count; i++) { // winning cuts the last press short
        const InputEntry *entry = &inputs->entries.items[i];
        const int64_t held = entry[1].tick - entry->tick;
        const int keys = abs(entry->command.dx) + abs(entry->command.dy) + entry->command.attack +
                         entry->command.interact + entry->command.dash + entry->command.bow +
                         entry->command.bomb;
        const bool walking = entry->command.dx || entry->command.dy;
        cr_assert_leq(keys, 1, "at tick %lld", (long long)entry->tick);
        cr_assert_geq(held, MIN_PRESS_TICKS, "at tick %lld", (long long)entry->tick);
        // A portal holds Link for two seconds.
        cr_assert(walking || held < INT64_C(3) * SECOND, "at tick %lld", (long long)entry->tick);
    }
    cr_assert_gt(inputs->entries.count, 100);
    recording_free(&recording);
}

static bool soldiers_can_stand_on(World *world, const Entity *entity) {
    return nav_grid_is_free(&world->navigator.grid,
                            nav_grid_cell_at(&world->navigator.grid, entity_position(entity)));
}

Test(quest, cut_bushes_and_opened_doors_become_ways_for_soldiers) {
    Recording recording = read_walkthrough();
    Run *run = test_run_file(BUILTIN_QUEST);
    World *world = run->world;
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (entity_is_present(entity) && entity_is_in(entity, GROUP_CUTTABLE))
            cr_assert(!soldiers_can_stand_on(world, entity));
    const Entity *gate = body_named(world, "bridge gate");
    cr_assert(!soldiers_can_stand_on(world, gate));

    while (entity_is_present(gate))
        follow_one_tick(world, &recording.inputs);
    int cleared = 0;
    ARRAY_EACH (const Entity, entity, &world->entities)
        cleared += entity_is_in(entity, GROUP_CUTTABLE) && soldiers_can_stand_on(world, entity);
    cr_expect_gt(cleared, 0);
    cr_expect(soldiers_can_stand_on(world, gate));
    run_free(run);
    recording_free(&recording);
}

Test(quest, the_other_choices_win_too_without_any_secret) {
    Run *run = test_run_file(BUILTIN_QUEST);
    InputLog inputs = {0};
    const Stop *stop = bot_follow(run->world, BOT_DODGER, HASTY_ROUTE, NULL, &inputs);
    cr_assert_eq(run->world->outcome, OUTCOME_WON, "%s before %s",
                 OUTCOME_NAMES[run->world->outcome], stop->name);
    cr_expect(has_flag(run->world, "vest") && has_flag(run->world, "challenged"));
    cr_expect(!has_flag(run->world, "whetstone") && !has_flag(run->world, "heartstone"));
    input_log_free(&inputs);
    run_free(run);
}

Test(quest, an_idle_player_loses_the_last_fight_and_can_retry_and_win) {
    static const Stop REMATCH[] = {{QUEST_BOSS, {0}}, {"bell", {1}}, {NULL, {0}}};
    Recording recording = read_walkthrough();
    Run *run = test_run_file(BUILTIN_QUEST);
    World *world = run->world;
    const Entity *baron = body_named(world, "baron");
    while (!has_flag(world, "alarm"))
        follow_one_tick(world, &recording.inputs);
    cr_assert(entity_is_present(body_named(world, "duel gate")));

    test_hold(world, (Command){0}, 60 * SECOND);
    cr_assert_eq(world->outcome, OUTCOME_LOST);

    test_hold(world, (Command){.retry = true}, 1);
    cr_assert_eq(world->outcome, OUTCOME_PLAYING);
    cr_expect_eq(test_player(world)->entity->actor->health, test_player(world)->hearts);
    cr_expect_eq(baron->actor->health, entity_traits(baron)->health);
    cr_expect(!entity_is_present(body_named(world, "duel gate")));

    bot_follow(world, BOT_DODGER, REMATCH, NULL, &recording.inputs);
    cr_expect_eq(world->outcome, OUTCOME_WON);
    run_free(run);
    recording_free(&recording);
}

// Each comes to the boss as the walkthrough does, from a slightly different place.
static Outcome meet_the_boss(BotStyle style, int aside_ticks) {
    Run *run = test_run_file(BUILTIN_QUEST);
    InputLog inputs = {0};
    const Stop *boss = bot_follow(run->world, BOT_DODGER, THOROUGH_ROUTE, QUEST_BOSS, &inputs);
    cr_assert_str_eq(boss->name, QUEST_BOSS);
    test_hold(run->world, (Command){.dx = 1}, aside_ticks);
    bot_follow(run->world, style, boss, NULL, &inputs);
    const Outcome outcome = run->world->outcome;
    input_log_free(&inputs);
    run_free(run);
    return outcome;
}

Test(quest, with_the_same_gear_mashing_loses_to_the_boss_and_dodging_wins) {
    for (int aside_ticks = 0; aside_ticks < 30; aside_ticks += 13) {
        cr_expect_eq(meet_the_boss(BOT_MASHER, aside_ticks), OUTCOME_LOST);
        cr_expect_eq(meet_the_boss(BOT_DASHING_MASHER, aside_ticks), OUTCOME_LOST);
        cr_expect_eq(meet_the_boss(BOT_DODGER, aside_ticks), OUTCOME_WON);
    }
}

Test(quest, the_walkthrough_meets_eight_kinds_of_enemy_and_finds_every_secret) {
    Recording recording = read_walkthrough();
    Run *run = test_run_file(BUILTIN_QUEST);
    World *world = run->world;
    while (world->outcome == OUTCOME_PLAYING)
        follow_one_tick(world, &recording.inputs);
    bool beaten[LOOK_COUNT] = {0};
    int kinds = 0;
    ARRAY_EACH (const Entity, entity, &world->entities)
        if (soldier_of(entity) && entity->destroyed && !beaten[entity_appearance(entity)->look]) {
            beaten[entity_appearance(entity)->look] = true;
            kinds++;
        }
    cr_expect_geq(kinds, 8);
    cr_expect_eq(story_secrets_found(world, test_player(world)), run->level.secrets.count);
    run_free(run);
    recording_free(&recording);
}

Test(quest, every_wind_up_allows_for_a_slow_connection_and_a_slow_hand) {
    const double lag = 0.2, reaction = 0.3, sidestep = 0.25; // seconds
    Run *run = test_run_file(BUILTIN_QUEST);
    int attacks = 0;
    ARRAY_EACH (const Entity, entity, &run->world->entities) {
        const SoldierTraits *first = soldier_of(entity) ? soldier_of(entity)->traits : NULL;
        for (int phase = -1; first && phase < first->phases.count; phase++) {
            const Attacks list =
                (phase < 0 ? first : (const SoldierTraits *)first->phases.items[phase])->attacks;
            for (int i = 0; i < list.count; i++, attacks++)
                cr_expect_geq(list.items[i].windup, lag + reaction + sidestep, "%s",
                              entity_appearance(entity)->title);
        }
    }
    cr_assert_gt(attacks, 0);
    run_free(run);
}

Test(quest, every_goal_fits_a_narrow_screen_and_the_last_always_holds) {
    Run *run = test_run_file(BUILTIN_QUEST);
    ARRAY_EACH (const Goal, goal, &run->level.goals)
        cr_expect_leq(strlen(goal->text), MAX_GOAL_BYTES, "%s", goal->text);
    cr_assert_eq(array_last(&run->level.goals)->when.count, 0);
    run_free(run);
}
