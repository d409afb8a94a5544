// The rules of a party: shelter, helping up, the stairs, tougher enemies, and who owns what.
#include "arpg/game/combat/hit.h"
#include "arpg/game/party.h"
#include "arpg/game/story/dialog.h"
#include "arpg/io/builtin.h"
#include "game/stage.h"
#include "net/logins.h"
#include "support/command.h"

SUITE(teamwork);

static void give(World *world, int number, Command command, int ticks) {
    Commands commands = {0};
    commands.of[number] = command;
    for (int i = 0; i < ticks; i++)
        world_step(world, &commands);
}

static Player *join_at(World *world, int number, Vec at) {
    give(world, number, (Command){.join = true}, 1);
    entity_move_to(world, world_player(world, number)->entity, at);
    return world_player(world, number);
}

static void strike_down(World *world, const Player *player) {
    timers_cancel(&player->entity->actor->timers, TIMER_INVULNERABLE);
    hit_deal(world, player->entity, (Hit){.damage = 99});
    give(world, 0, IDLE, 1);
}

static int health_of(const Player *player) {
    return player->entity->actor->health;
}

Test(teamwork, going_away_dodges_no_blow_but_then_nothing_hurts) {
    World *world =
        STAGE_2({"category" : "Soldier", "at" : [ 32, 30 ], "attacks" : [ {"style" : "spin"} ]});
    const Player *guest = join_at(world, 1, (Vec){30, 30});
    HOLD_UNTIL(world, IDLE, health_of(guest) < 50, 500);
    const int at_leaving = health_of(guest);
    give(world, 1, (Command){.away = true}, 1);
    give(world, 1, IDLE, 295);
    cr_assert(health_of(guest) < at_leaving && !guest->is_sheltered);
    give(world, 1, IDLE, 10);
    const int sheltered = health_of(guest);
    const Vec place = player_position(guest);
    give(world, 1, (Command){.dx = 1, .attack = true}, 500);
    cr_assert(health_of(guest) == sheltered && vec_distance(place, player_position(guest)) == 0);
    cr_assert_eq(stage_soldier(world, 1)->target, test_player(world)->entity);
    give(world, 1, (Command){.back = true}, 1);
    cr_assert(player_is_standing(guest));
}

Test(teamwork, a_friend_who_stays_close_for_three_seconds_helps_a_fallen_player_up) {
    World *world = STAGE_3();
    const Player *guest = join_at(world, 1, (Vec){30, 30});
    strike_down(world, guest);
    give(world, 0, IDLE, 500);
    entity_move_to(world, test_player(world)->entity, (Vec){31.5, 30});
    give(world, 0, IDLE, 290);
    cr_assert(guest->has_fallen);
    give(world, 0, IDLE, 15);
    cr_assert(player_is_standing(guest) && health_of(guest) == 25);
}

Test(teamwork, nobody_helps_through_a_wall_or_while_away) {
    World *world = STAGE_3({"category" : "Static", "at" : [ 31, 30 ]});
    const Player *guest = join_at(world, 1, (Vec){30.01, 30});
    strike_down(world, guest);
    entity_move_to(world, test_player(world)->entity, (Vec){31.99, 30});
    give(world, 0, IDLE, 400);
    entity_move_to(world, test_player(world)->entity, (Vec){29, 30});
    give(world, 0, (Command){.away = true}, 1);
    give(world, 0, IDLE, 400);
    cr_assert(guest->has_fallen);
}

Test(teamwork, a_fallen_player_can_give_up_only_when_all_who_could_help_have_long_been_away) {
    World *world = STAGE_3();
    strike_down(world, join_at(world, 1, (Vec){30, 30}));
    give(world, 0, (Command){.away = true}, 1);
    give(world, 1, (Command){.retry = true}, 2000);
    cr_assert(world_player(world, 1)->has_fallen);
    HOLD_UNTIL(world, IDLE, party_may_give_up(world, 1), 400);
    give(world, 1, (Command){.retry = true}, 1);
    cr_assert(player_is_standing(world_player(world, 1)), "all go back to the checkpoint");
}

static World *stage_stairs(void) {
    return STAGE_3({"category" : "Portal", "name" : "a", "at" : [ 30, 30 ], "waits" : true},
                   {"category" : "Portal", "name" : "a", "at" : [ 150, 30 ]});
}

static bool all_are_below(World *world) {
    return test_position(world).x > 140 && player_position(world_player(world, 1)).x > 140;
}

Test(teamwork, the_stairs_count_down_and_then_take_an_idler_too) {
    World *world = stage_stairs();
    const Player *guest = join_at(world, 1, (Vec){30, 30});
    give(world, 0, IDLE, 950);
    cr_assert_lt(player_position(guest).x, 40);
    HOLD_UNTIL(world, IDLE, all_are_below(world), 200);
}

Test(teamwork, the_stairs_go_at_once_when_all_are_near_and_not_if_one_steps_off) {
    World *world = stage_stairs();
    const Player *guest = join_at(world, 1, (Vec){30, 30});
    give(world, 0, IDLE, 500);
    entity_move_to(world, guest->entity, (Vec){40, 30});
    give(world, 0, IDLE, 1500);
    cr_assert_lt(player_position(guest).x, 50);
    entity_move_to(world, test_player(world)->entity, (Vec){28, 30});
    entity_move_to(world, guest->entity, (Vec){30, 30});
    HOLD_UNTIL(world, IDLE, all_are_below(world), 150);
}

Test(teamwork, an_enemy_takes_half_as_many_blows_again_for_each_friend_who_is_in_play) {
    for (int friends = 0; friends < MAX_PLAYERS; friends++) {
        World *world = STAGE_3({"category" : "Soldier", "at" : [ 90, 30 ], "health" : 50});
        for (int number = 1; number <= friends; number++)
            join_at(world, number, (Vec){20, 10 + number});
        int damage = 0;
        for (int blow = 0; blow < 30; blow++)
            damage += hit_damage_to_enemy(world, stage_entity(world, 1), &(Hit){.damage = 1});
        cr_assert_eq(damage, 60 / (2 + friends));
    }
}

static int count_of(const World *world, int number, const char *id) {
    for (int flag = 0; flag < world->level->flags.count; flag++)
        if (strcmp(world->level->flags.items[flag].id, id) == 0)
            return world_peek_player(world, number)->inventory.counts[flag];
    cr_assert_fail("no item %s", id);
    return 0;
}

Test(teamwork, a_key_is_the_whole_partys_and_a_coin_is_its_finders) {
    World *world = stage_format_3(
        "\"items\": {\"key\": {\"name\": \"key\"}, \"coin\": {\"name\": \"coin\", \"counter\": "
        "true}},",
        JSON({"category" : "Item", "at" : [ 30, 30 ], "item" : "key"},
             {"category" : "Item", "at" : [ 30, 30 ], "item" : "coin"},
             {"category" : "Door", "at" : [ 60, 30 ], "key" : "key"}));
    join_at(world, 1, (Vec){30, 30});
    give(world, 1, RIGHT, 3);
    join_at(world, 2, (Vec){20, 20});
    cr_assert(count_of(world, 0, "key") == 1 && count_of(world, 2, "key") == 1);
    cr_assert(count_of(world, 1, "coin") == 1 && count_of(world, 0, "coin") == 0);
}

Test(teamwork, a_floor_counts_once_and_is_the_same_for_all_whenever_they_joined) {
    Run *run = party_run(BUILTIN_DUNGEON, 1);
    World *world = run->world;
    give(world, 0, IDLE, 5);
    give(world, 1, (Command){.join = true}, 1);
    const int64_t score = story_score(world);
    const Requirement floor = {.flag = level_find_flag(world->level, "floor"), .count = 1};
    story_apply_effect(world, world_player(world, 1),
                       &(Effect){.give = {&floor, 1}, .gather = true});
    give(world, 2, (Command){.join = true}, 1);
    for (int number = 0; number < 3; number++)
        cr_assert_eq(count_of(world, number, "floor"), 2);
    cr_assert_eq(story_score(world), score + 250);
    run_free(run);
}

Test(teamwork, in_the_dungeon_each_has_a_hero_and_a_gift_of_their_own) {
    Run *run = party_run(BUILTIN_DUNGEON, 1);
    World *world = run->world;
    const uint8_t third = 3;
    give(world, 0, IDLE, 5);
    give(world, 1, (Command){.join = true, .choices = &third, .choice_count = 1}, 1);
    cr_assert(count_of(world, 1, "mallet") == 1 && count_of(world, 0, "mallet") == 0);
    const Entity *nurse = NULL;
    for (int id = 0; !nurse; id++)
        nurse = world_peek(world, id)->spec->kind == &NPC_KIND ? world_peek(world, id) : NULL;
    for (int number = 0; number < 2; number++) {
        const uint8_t first = 1;
        cr_assert_eq(count_of(world, number, "gift1"), 0);
        entity_move_to(world, world_player(world, number)->entity,
                       vec_add(entity_position(nurse), (Vec){0, -1.1}));
        give(world, number, DOWN, 1);
        give(world, number, (Command){.interact = true, .choices = &first, .choice_count = 1}, 1);
        cr_assert_eq(count_of(world, number, "gift1"), 1);
        entity_move_to(world, world_player(world, number)->entity,
                       vec_add(entity_position(nurse), (Vec){3, 2}));
    }
    run_free(run);
}

Test(teamwork, a_recording_is_seen_later_from_either_players_side) {
    const char *inputs = scratch_write("two.inputs", "0 p2 join\n5 p2 right\n50\n");
    assert_contains(ARPG("render", BUILTIN_QUEST, "--inputs", inputs).output, "\n 2  ♥");
    assert_contains(ARPG("render", BUILTIN_QUEST, "--inputs", inputs, "--player", "2").output,
                    "\n 1  ♥");
}
