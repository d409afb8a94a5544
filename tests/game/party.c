// Several players in one world.
#include "arpg/game/party.h"

#include "arpg/game/combat/hit.h"
#include "arpg/io/recording.h"
#include "game/stage.h"
#include "support/command.h"

SUITE(party);

#define SLEEPER JSON({"category" : "Soldier", "at" : [ 55, 35 ], "sleeper" : true})

static void give(World *world, int number, Command command, int ticks) {
    Commands commands = {0};
    commands.of[number] = command;
    for (int i = 0; i < ticks; i++)
        world_step(world, &commands);
}

static Entity *join_at(World *world, int number, Vec at) {
    give(world, number, (Command){.join = true}, 1);
    Entity *entity = world_player(world, number)->entity;
    entity_move_to(world, entity, at);
    return entity;
}

static void strike_down(World *world, Entity *player) {
    timers_cancel(&player->actor->timers, TIMER_INVULNERABLE);
    hit_deal(world, player, (Hit){.damage = 99});
    give(world, 0, IDLE, 1);
}

Test(party, a_player_joins_beside_the_first_and_never_in_or_beyond_a_wall) {
    World *world =
        STAGE_2({"category" : "Static", "at" : [ 9, 10 ]},
                {"category" : "Zone", "rect" : {"x" : 5, "y" : 5, "width" : 9, "height" : 9}});
    for (int number = 1; number < MAX_PLAYERS; number++) {
        give(world, number, (Command){.join = true}, 1);
        const Vec at = player_position(world_player(world, number));
        cr_assert(vec_distance(at, test_position(world)) < 2 && at.x >= 10, "%g, %g", at.x, at.y);
        for (int other = 0; other < number; other++)
            cr_assert_gt(vec_distance(at, player_position(world_player(world, other))), 0.8);
    }
}

Test(party, each_player_moves_by_their_own_commands_and_walks_through_the_others) {
    World *world = stage_format_2(SLEEPER);
    const Entity *guest = join_at(world, 2, (Vec){13, 10});
    give(world, 2, LEFT, 150);
    cr_assert(test_position(world).x == 10 && entity_position(guest).x < 9);
    cr_assert_not(entity_is_present(world_player(world, 1)->entity));
}

Test(party, the_commands_of_a_player_who_is_out_do_nothing) {
    World *worlds[] = {stage_format_2(SLEEPER), stage_format_2(SLEEPER)};
    give(worlds[0], 3, (Command){.dx = 1, .attack = true, .leave = true}, 20);
    give(worlds[1], 0, IDLE, 20);
    cr_assert_eq(state_hash(worlds[0]), state_hash(worlds[1]));
}

Test(party, a_player_who_leaves_keeps_health_and_items_for_the_next_join) {
    World *world = STAGE_2({"category" : "Item", "at" : [ 30, 30 ], "item" : "arrow"});
    Entity *guest = join_at(world, 1, (Vec){30, 30});
    give(world, 1, RIGHT, 3);
    hit_deal(world, guest, (Hit){.damage = 2});
    give(world, 1, (Command){.leave = true}, 1);
    cr_assert_not(entity_is_present(guest));
    give(world, 1, (Command){.join = true}, 1);
    cr_assert(entity_is_present(guest) && guest->actor->health == 48);
    int carried = 0;
    for (int flag = 0; flag < world->level->flags.count; flag++)
        carried += player_of(guest)->inventory.counts[flag];
    cr_assert(carried == 1 && stage_flag(world, "arrow") == 0);
    cr_assert_lt(vec_distance(entity_position(guest), test_position(world)), 2);
}

Test(party, a_soldier_chases_the_nearest_and_changes_only_for_one_who_is_clearly_nearer) {
    World *world = STAGE_2({"category" : "Soldier", "at" : [ 16, 10 ], "speed" : 0.1});
    Entity *guest = join_at(world, 1, (Vec){50, 10});
    const Soldier *soldier = stage_soldier(world, 1);
    HOLD_UNTIL(world, IDLE, soldier->state == SOLDIER_CHASING, 50);
    entity_move_to(world, guest, (Vec){21, 10});
    give(world, 0, IDLE, 5);
    cr_assert_eq(soldier->target, test_player(world)->entity);
    entity_move_to(world, guest, (Vec){19, 10});
    give(world, 0, IDLE, 5);
    cr_assert_eq(soldier->target, guest);
    give(world, 1, (Command){.leave = true}, 2);
    cr_assert_eq(soldier->target, test_player(world)->entity);
}

Test(party, a_blow_hits_everybody_who_is_in_it) {
    World *world =
        STAGE_2({"category" : "Soldier", "at" : [ 13, 10 ], "attacks" : [ {"style" : "spin"} ]});
    const Entity *guest = join_at(world, 1, (Vec){10, 10.1});
    HOLD_UNTIL(world, IDLE, stage_link(world)->health < 50, 500);
    cr_assert_eq(guest->actor->health, stage_link(world)->health);
}

Test(party, a_guests_sword_hurts_soldiers_and_no_friend) {
    World *world = STAGE_2({"category" : "Soldier", "at" : [ 30, 31.4 ], "speed" : 0.1});
    join_at(world, 1, (Vec){30, 30});
    entity_move_to(world, test_player(world)->entity, (Vec){29.2, 30.6});
    const int health = stage_entity(world, 1)->actor->health;
    for (int blow = 0; blow < 2; blow++) { // two players' enemies take half as many again
        give(world, 1, ATTACK, 1);
        give(world, 1, IDLE, 60);
        entity_move_to(world, stage_entity(world, 1), (Vec){30, 31.4});
    }
    cr_assert(stage_entity(world, 1)->actor->health < health && stage_link(world)->health == 50);
}

Test(party, a_portal_takes_whoever_steps_on_it_and_leaves_the_rest_free) {
    World *world = STAGE_2({"category" : "Portal", "name" : "a", "at" : [ 22, 20 ]},
                           {"category" : "Portal", "name" : "a", "at" : [ 50, 30 ]});
    const Entity *guest = join_at(world, 1, (Vec){20, 20});
    give(world, 1, RIGHT, 60);
    cr_assert(guest->actor->frozen && !stage_link(world)->frozen);
    give(world, 0, DOWN, 250);
    cr_assert(!guest->actor->frozen && vec_distance(entity_position(guest), (Vec){50, 30}) < 0.1);
    cr_assert(test_position(world).x == 10 && test_position(world).y > 15);
}

Test(party, the_world_goes_on_until_the_last_player_falls_and_a_retry_raises_all) {
    World *world = STAGE_2({"category" : "Soldier", "at" : [ 14, 10 ], "speed" : 0.1});
    Entity *guest = join_at(world, 1, (Vec){19, 10});
    strike_down(world, test_player(world)->entity);
    give(world, 1, DOWN, 20);
    cr_assert(world->outcome == OUTCOME_PLAYING && entity_position(guest).y > 10.5);
    cr_assert_eq(stage_soldier(world, 1)->target, guest);
    give(world, 0, (Command){.dx = 1, .retry = true}, 20);
    cr_assert(stage_link(world)->health == 0 && test_position(world).x < 10.5);
    strike_down(world, guest);
    cr_assert_eq(world->outcome, OUTCOME_LOST);
    give(world, 1, (Command){.retry = true}, 1);
    cr_assert(world->outcome == OUTCOME_PLAYING && stage_link(world)->health == 50 &&
              guest->actor->health == 50);
}

Test(party, a_fallen_player_is_never_the_nearest) {
    World *world = stage_format_2(SLEEPER);
    Entity *near = join_at(world, 1, (Vec){20, 10});
    Entity *far = join_at(world, 2, (Vec){30, 10});
    cr_assert_eq(party_nearest(world, (Vec){21, 10})->entity, near);
    strike_down(world, near);
    cr_assert_eq(party_nearest(world, (Vec){21, 10})->entity, far);
}

Test(party, a_soldier_walks_over_a_fallen_player) {
    World *world = STAGE_2({"category" : "Soldier", "at" : [ 30, 10 ]});
    Entity *guest = join_at(world, 1, (Vec){20, 10});
    strike_down(world, guest);
    stage_put(world, 1, entity_position(guest));
    give(world, 0, IDLE, 1);
    cr_assert_eq(stage_entity(world, 1)->body->contacts.count, 0);
}

Test(party, the_game_is_lost_when_the_last_living_player_leaves_but_not_when_all_do) {
    World *world = stage_format_2(SLEEPER);
    give(world, 0, (Command){.leave = true}, 50);
    cr_assert(party_is_empty(world) && world->outcome == OUTCOME_PLAYING);
    give(world, 0, (Command){.join = true}, 1);
    join_at(world, 1, (Vec){20, 20});
    strike_down(world, test_player(world)->entity);
    give(world, 1, (Command){.leave = true}, 1);
    cr_assert_eq(world->outcome, OUTCOME_LOST);
}

Test(party, an_input_log_holds_each_players_directions_until_that_players_next_line) {
    Buffer text = {0};
    Buffer again = {0};
    Recording recording;
    buffer_add_text(&text, "0 right\n20 p2 join\n30 p2 down\n50 p1 up\n90 p2 attack\n99\n");
    cr_assert(recording_parse_quietly(&recording, &text));
    const Commands at_60 = input_log_at(&recording.inputs, 60);
    const Commands at_90 = input_log_at(&recording.inputs, 90);
    cr_assert(at_60.of[0].dy == -1 && at_60.of[1].dy == 1 && !at_60.of[1].join);
    cr_assert(at_90.of[0].dy == -1 && at_90.of[1].dy == 0 && at_90.of[1].attack);
    recording_format_commands(&recording.inputs, 0, &again);
    cr_assert_str_eq(again.data, "0 right\n20 p2 join\n30 p2 down\n50 up\n90 p2 attack\n");
    recording_free(&recording);
    buffer_free(&text);
    buffer_free(&again);
}

Test(party, simulate_prints_each_player_who_is_in_the_world_on_any_level) {
    static const char *const LEVELS[] = {"builtin:quest", "builtin:dungeon", "builtin:sampler",
                                         EVERY_KIND_LEVEL};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const Finished run = ARPG("simulate", LEVELS[i], "--inputs", PARTY_INPUTS, "--ticks", "200",
                                  "--every", "200");
        const char *last = strstr(run.output, "{\"tick\":200");
        cr_assert(last && strstr(run.output, "\"player\"") > last, "%s", run.errors);
        assert_contains(last, "\"player\":2");
        assert_contains(last, "\"player\":3");
        assert_lacks(last, "\"player\":4");
    }
}
