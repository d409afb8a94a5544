// The unfair fights of rules 2 are mended, and kept only for its recordings.
#include "arpg/game/actor.h"
#include "arpg/game/party.h"
#include "arpg/game/story/dialog.h"
#include "arpg/io/builtin.h"
#include "game/stage.h"

SUITE(fair);

static const char *case_text(const char *name, const char *extension) {
    return scratch_read(scratch_format("%s/tests/data/fights/%s.%s", SOURCE_DIR, name, extension))
        ->data;
}

static World *play_case(const char *name, int rules, int64_t ticks) {
    World *world = stage_level(case_text(name, "json"), DEFAULT_TICK_RATE);
    world_set_rules(world, rules);
    test_follow(world, strcmp(name, "behind-a-table") ? case_text(name, "inputs") : "", ticks);
    return world;
}

static int hits_taken(const World *world) {
    return test_player(world)->tally.hits;
}

Test(fair, a_lunging_soldier_comes_round_a_table) {
    cr_assert_eq(hits_taken(play_case("behind-a-table", 2, 6000)), 0);
    cr_assert_geq(hits_taken(play_case("behind-a-table", 3, 6000)), 30);
}

Test(fair, no_low_wall_and_no_npc_makes_the_player_untouchable) {
    static const char *const COVER[] = {
        JSON({"category" : "Static", "at" : [ 11, 10 ], "low" : true}),
        JSON({"category" : "Bush", "at" : [ 11, 10 ], "low" : true, "cuttable" : true}),
        JSON({"category" : "Static", "low" : true, "multiline" : [ [ 10.8, 7 ], [ 11.2, 13 ] ]}),
        JSON({"category" : "NPC", "at" : [ 11, 10.25 ], "fixed" : true})};
    static const char *const STYLES[] = {"lunge", "charge"};
    for (int i = 0; i < COUNT_OF(COVER) * COUNT_OF(STYLES); i++) {
        World *world = stage_format_2(scratch_format(
            "%s, {\"category\": \"Soldier\", \"at\": [12.3, 10.25], \"watchful\": true, "
            "\"attacks\": [{\"style\": \"%s\"}]}",
            COVER[i / 2], STYLES[i % 2]));
        HOLD_UNTIL(world, IDLE, hits_taken(world), 600);
    }
}

Test(fair, an_archer_does_not_shoot_for_ever_at_a_corner_that_it_sees_past) {
    for (int rules = 2; rules <= 3; rules++) {
        World *world = STAGE_2(
            {"category" : "Static", "rect" : {"x" : 12, "y" : 10.1, "width" : 1, "height" : 3}}, {
                "category" : "Soldier",
                "at" : [ 16, 10 ],
                "watchful" : true,
                "attacks" : [ {"style" : "shoot"} ]
            });
        world_set_rules(world, rules);
        test_hold(world, IDLE, 1000);
        cr_assert_eq(hits_taken(world) > 0, rules == 3);
    }
}

Test(fair, a_soldier_that_is_shot_from_afar_comes_for_the_archer) {
    cr_assert_eq(hits_taken(play_case("shot-from-afar", 2, 1000)), 0);
    cr_assert_gt(hits_taken(play_case("shot-from-afar", 3, 1000)), 0);
}

Test(fair, it_passes_a_nearer_player_by_and_gives_up_once_it_is_left_well_behind) {
    World *world = play_case("shot-from-afar", 3, 0);
    world_step(world, &(Commands){.of[1].join = true});
    actor_teleport(world, world_player(world, 1)->entity, (Vec){15, 20});
    const Soldier *soldier = stage_soldier(world, 2);
    HOLD_UNTIL(world, ((Command){.bow = true}), soldier->entity->actor->health < 20, 300);
    cr_assert(soldier->state == SOLDIER_CHASING && soldier->target == test_player(world)->entity);
    party_leave(world, 1);
    stage_put(world, 0, (Vec){60, 10});
    HOLD_UNTIL(world, IDLE, soldier->state == SOLDIER_PATROL, 50);
}

static int ticks_from_thaw_to_hit(World *world) {
    HOLD_UNTIL(world, IDLE, !stage_link(world)->frozen, 300);
    const int64_t thawed = world->tick;
    HOLD_UNTIL(world, IDLE, hits_taken(world), 500);
    return (int)(world->tick - thawed);
}

Test(fair, a_player_who_comes_through_a_portal_gets_a_whole_warning) {
    cr_assert_lt(ticks_from_thaw_to_hit(play_case("struck-on-arrival", 2, 100)), 10);
    cr_assert_geq(ticks_from_thaw_to_hit(play_case("struck-on-arrival", 3, 100)), 79);
}

Test(fair, a_player_who_joins_is_not_hit_by_a_blow_that_was_under_way) {
    World *world = STAGE_2({
        "category" : "Soldier",
        "at" : [ 11.5, 10 ],
        "attacks" : [ {"style" : "spin", "range" : 3} ]
    });
    test_hold(world, IDLE, 70);
    world_step(world, &(Commands){.of[1].join = true});
    test_hold(world, IDLE, 40);
    cr_assert(hits_taken(world) == 1 && world_player(world, 1)->tally.hits == 0);
}

Test(fair, the_bow_prefers_an_enemy_that_it_can_hurt) {
    cr_assert_eq(stage_entity(play_case("aims-at-armour", 2, 120), 3)->actor->health, 9);
    cr_assert_eq(stage_entity(play_case("aims-at-armour", 3, 120), 3)->actor->health, 7);
}

Test(fair, a_drop_does_not_land_in_a_gap_that_only_soldiers_fit) {
    cr_assert_eq(play_case("drop-in-a-gap", 2, 400)->outcome, OUTCOME_PLAYING);
    cr_assert_eq(play_case("drop-in-a-gap", 3, 400)->outcome, OUTCOME_WON);
}

// The soldier is beyond a moat that ends at that x.
static Vec drop_beyond_moat(int end) {
    World *world = stage_format_2(scratch_format(
        "{\"category\": \"Soldier\", \"at\": [10, 17], \"sleeper\": true, \"drops\": \"key\"}, "
        "{\"category\": \"Static\", \"low\": true, "
        "\"rect\": {\"x\": 0, \"y\": 13, \"width\": %d, \"height\": 2}}",
        end));
    const Entity *drop = world_peek(world, stage_entity(world, 1)->spec->drop);
    stage_give(world, "arrow", 1);
    HOLD_UNTIL(world, (Command){.bow = true}, entity_is_present(drop), 100);
    return entity_position(drop);
}

Test(fair, a_drop_crosses_a_moat_only_if_there_is_no_way_round) {
    cr_assert_lt(drop_beyond_moat(200).y, 13);
    cr_assert_eq(drop_beyond_moat(16).y, 17);
}

Test(fair, tea_at_full_health_is_refused_and_the_coins_stay) {
    cr_assert_eq(stage_flag(play_case("tea-at-full-health", 2, 20), "coin"), 0);
    World *world = play_case("tea-at-full-health", 3, 20);
    cr_assert_eq(stage_flag(world, "coin"), 5);
    stage_link(world)->health = 2;
    test_follow(world, "20 interact choose:1", 30);
    cr_assert(stage_flag(world, "coin") == 0 && stage_link(world)->health == 3);
}

Test(fair, a_price_is_refused_only_if_all_that_it_buys_is_of_no_use) {
    World *world = STAGE_2({
        "category" : "NPC",
        "at" : [ 10, 11 ],
        "dialog" : [
            {
                "text" : "Well?",
                "options" : [
                    {"text" : "quiver", "do" : {"take" : "coin", "refill" : "arrow*5"}},
                    {"text" : "bed", "do" : {"take" : "coin"}, "goto" : "bed"}, {
                        "text" : "tea and a map",
                        "do" : {"take" : "coin", "heal" : 1, "give" : "map"}
                    },
                    {"text" : "alms", "do" : {"take" : "coin"}}
                ]
            },
            {"id" : "bed", "text" : "Zzz.", "do" : {"heal" : 9}}
        ]
    });
    static const RefusalKind RIGHT_ONES[] = {REFUSAL_FULL_STOCK, REFUSAL_FULL_HEALTH, REFUSAL_NONE,
                                             REFUSAL_NONE};
    stage_give(world, "arrow", 5);
    Dialog dialog;
    dialog_open(&dialog, npc_dialog(stage_entity(world, 1)), world, test_player(world));
    for (int i = 0; i < COUNT_OF(RIGHT_ONES); i++)
        cr_expect_eq(dialog_refusal(&dialog, &dialog.page->options[i]).kind, RIGHT_ONES[i], "%d",
                     i);
}

static const char HALL[] = JSON({
    "arpg" : 3,
    "objects" : [
        {"category" : "Link", "at" : [ 5, 5 ], "health" : 9}, {
            "category" : "Soldier",
            "at" : [ 15, 5 ],
            "size" : 3,
            "health" : 9,
            "watchful" : true,
            "wake" : 99,
            "sleeper" : true,
            "damage" : 1
        },
        {
            "category" : "Static",
            "low" : true,
            "rect" : {"x" : 10, "y" : 0, "width" : 1, "height" : 4}
        },
        {
            "category" : "Static",
            "low" : true,
            "rect" : {"x" : 10, "y" : 6, "width" : 1, "height" : 6}
        },
        {
            "category" : "Static",
            "low" : true,
            "rect" : {"x" : 10, "y" : 15, "width" : 1, "height" : 241}
        }
    ]
});

Test(fair, a_big_soldier_passes_a_narrow_gap_by_and_comes_through_one_of_its_size) {
    World *world = stage_level(HALL, DEFAULT_TICK_RATE);
    HOLD_UNTIL(world, IDLE, stage_position(world, 1).x < 10.5, 800);
    cr_assert_float_eq(stage_position(world, 1).y, 13.5, 0.3);
    HOLD_UNTIL(world, IDLE, hits_taken(world), 800);
}

Test(fair, no_boss_leaves_its_arena) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Problems problems = {0};
        Run *run = run_open(BUILTIN_DUNGEON, (Start){0}, 0, seed, &problems);
        World *world = run->world;
        const Entity *boss = NULL;
        Entity *lock = NULL;
        ARRAY_EACH (Entity, entity, &world->entities) {
            boss = boss || strcmp(entity->spec->name, "guardian 6a.1") != 0 ? boss : entity;
            lock = strcmp(entity->spec->name, "lock 6a") ? lock : entity;
        }
        cr_assert(boss && lock);
        const Vec post = boss->spec->box.center;
        const Vec door = entity_position(lock);
        const Vec out = facing_vector(facing_nearest(vec_sub(door, post), FACING_DOWN));
        stage_give(world, "on6", 1);
        stage_give(world, "via6a", 1);
        stage_give(world, "sealed6", 1);
        entity_set_present(world, lock, false);
        test_hold(world, IDLE, 1);
        for (int tick = 0; tick < 2000; tick++) {
            actor_teleport(world, test_player(world)->entity,
                           vec_add(door, vec_scale(out, tick % 1000 < 600 ? -3 : 3)));
            test_player(world)->entity->actor->health = 6;
            test_hold(world, IDLE, 1);
            cr_assert_lt(vec_dot(vec_sub(entity_position(boss), door), out), 0, "seed %d",
                         (int)seed);
        }
        cr_assert_gt(hits_taken(world), 0);
        run_free(run);
    }
}
