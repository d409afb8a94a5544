// A party's server and its logins: who gets in, time, talk, and the result.
#include "arpg/game/party.h"

#include "arpg/game/actor.h"
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "net/logins.h"
#include "support/calendar.h"
#include "support/command.h"

SUITE_WITH(party_server, .fini = local_close);

static const char FIELD[] = JSON({
    "arpg" : 2,
    "size" : [ 900, 40 ],
    "objects" : [ {"category" : "Link", "at" : [ 9, 9 ], "health" : 5} ]
});

static Guest *const ann = &local.guests[0];
static Guest *const bob = &local.guests[1];
static Guest *const cy = &local.guests[2];

static void start(int players) {
    local_found(test_run(FIELD));
    for (int i = 0; i < players; i++)
        local_join(i);
}

static Player *player(int number) {
    return world_player(local_world(), number);
}

static int ticks_in(int turns) {
    const int64_t before = local_world()->tick;
    local_pass(turns);
    return (int)(local_world()->tick - before);
}

Test(party_server, each_login_moves_its_own_player_and_all_see_the_same) {
    start(3);
    const Vec anns = player_position(player(0));
    const Vec bobs = player_position(player(1));
    bob->command.dx = 1;
    local_pass(100);
    cr_assert_eq(vec_distance(player_position(player(0)), anns), 0);
    cr_assert_gt(player_position(player(1)).x, bobs.x + 2);
    local_assert_all_agree();
}

Test(party_server, a_key_is_played_and_answered_in_the_turn_in_which_it_comes) {
    start(2);
    for (int i = 0; i < 20; i++) {
        local_pass(7);
        bob->command.dx = i % 2 ? 1 : -1;
        local_pass(1);
        cr_assert_eq(guest_work(bob, local.now).urgency, URGENCY_OWN_COMMAND);
        cr_assert_eq(guest_work(ann, local.now).urgency, URGENCY_FRIENDS_COMMAND);
        const InputLog *seen = &bob->match.recording.inputs;
        cr_assert_eq(input_log_at(seen, seen->end - 1).of[1].dx, bob->command.dx);
    }
}

Test(party_server, keys_do_not_make_time_run_faster) {
    start(2);
    const int64_t before = local_world()->tick;
    for (int i = 0; i < 500; i++) {
        ann->command.attack = bob->command.attack = true;
        local_pass(1);
    }
    cr_assert_leq(llabs(local_world()->tick - before - 500), 2);
}

Test(party_server, time_stops_only_when_all_have_paused) {
    start(2);
    ann->is_paused = true;
    cr_assert_geq(ticks_in(400), 399);
    cr_assert(player(0)->is_sheltered && !player(1)->is_sheltered);
    bob->is_paused = true;
    local_pass(2);
    cr_assert_eq(ticks_in(400), 0);
    ann->is_paused = false;
    cr_assert_geq(ticks_in(100), 98);
    cr_assert_not(player(0)->is_sheltered);
}

Test(party_server, a_stalled_login_holds_nobody_up_stops_walking_and_later_catches_up) {
    start(2);
    bob->command.dx = 1;
    local_pass(10);
    bob->is_stalled = true;
    local_pass(150);
    const Vec stopped = player_position(player(1));
    for (int second = 0; second < 60; second++) {
        ann->command.dy = second % 2 ? 1 : -1;
        cr_assert_geq(ticks_in(100), 99);
        cr_assert_geq(match_world(&ann->match)->tick, local_world()->tick - 4);
    }
    cr_assert(player(1)->is_sheltered && vec_distance(player_position(player(1)), stopped) == 0);
    cr_assert_lt(local.server.members[1].peer->channel.unsent.size, 1000);
    local_assert_all_agree();
    cr_assert_eq(bob->client.state, CLIENT_ON);
}

Test(party_server, a_copy_whose_hash_differs_gets_a_snapshot) {
    start(2);
    player_of(world_player(match_world(&bob->match), 1)->entity)->hearts++;
    local_pass(1100);
    cr_assert(bob->client.resyncs > 0 && !ann->client.resyncs);
    local_assert_all_agree();
}

Test(party_server, one_who_drops_comes_back_with_everything_and_the_next_leads_meanwhile) {
    start(2);
    player(0)->entity->actor->health = 2;
    guest_drop(ann);
    cr_assert_geq(ticks_in(400), 399);
    cr_assert(!party_has(local_world(), 0) && bob->client.leader == 1);
    assert_contains(guest_notices(bob), "Ann has left");
    local_join(0);
    cr_assert(party_has(local_world(), 0) && player(0)->entity->actor->health == 2);
    cr_assert(ann->client.mirror.player == 0 && bob->client.leader == 0);
}

Test(party_server, when_all_have_left_it_is_saved_and_any_member_brings_it_back) {
    start(2);
    bob->command.dx = 1;
    local_pass(200);
    bob->command.dx = 0;
    local_pass(50);
    guest_drop(ann);
    guest_drop(bob);
    local_pass(2);
    cr_assert(party_server_is_deserted(&local.server));
    const int64_t tick = local_world()->tick;
    const Vec bobs = player_position(player(1));
    local_close();
    cr_assert_not(file_exists(scratch_path("host/parties/TEST/socket")));
    local_resume();
    cr_assert_eq(local_world()->tick, tick);
    local_join(1);
    cr_assert(bob->client.mirror.player == 1 && player_position(player(1)).x == bobs.x);
}

Test(party_server, a_newer_login_of_a_player_takes_the_older_ones_place) {
    start(2);
    guest_join(cy, "Bob", (Channel){0}, local.now);
    local_pass(10);
    cr_assert(cy->client.mirror.player == 1 && bob->client.state == CLIENT_ENDED);
    assert_contains(guest_notices(bob), "a newer login");
}

Test(party_server, a_fifth_is_refused_until_the_leader_removes_one_who_then_stays_out) {
    start(4);
    assert_contains(guest_notices(local_join(4)), "that party is full");
    client_send(&cy->client, &(NetMessage){NET_REMOVE, .player = 1});
    local_pass(5);
    cr_assert_eq(bob->client.state, CLIENT_ON, "only the leader may");
    client_send(&ann->client, &(NetMessage){NET_REMOVE, .player = 1});
    local_pass(5);
    assert_contains(guest_notices(bob), "the leader has removed you");
    local_close();
    local_resume();
    assert_contains(guest_notices(local_join(1)), "the leader has removed you");
    cr_assert_eq(local_join(4)->client.mirror.player, 1);
}

static int count_listed(void) {
    PlayingArray list = {0};
    int count = 0;
    playing_list(scratch_path("host"), &list);
    ARRAY_EACH (const Playing, playing, &list)
        count += *playing->listed_party.text != 0;
    array_free(&list);
    return count;
}

Test(party_server, a_party_is_private_until_its_leader_lists_it_and_watchers_get_no_code) {
    start(2);
    client_send(&bob->client, &(NetMessage){NET_LIST, .is_set = true});
    local_pass(200);
    cr_assert_eq(count_listed(), 0);
    client_send(&ann->client, &(NetMessage){NET_LIST, .is_set = true});
    local_pass(2);
    cr_assert_eq(count_listed(), 1);
    guest_watch(cy, "Bob");
    local_pass(50);
    cr_assert(cy->client.state == CLIENT_ON && !*cy->client.code.text);
}

Test(party_server, chat_reaches_the_players_as_printable_text_and_not_a_watcher) {
    start(2);
    guest_watch(cy, "Ann");
    local_pass(20);
    channel_send_text(&bob->client.channel, NET_CHAT,
                      "hé\033]0;x\a\r\n\xc2\x9b"
                      "2J\xff\xe2\x80\xae\xe2\x80\xac%n");
    client_send(&bob->client, &(NetMessage){NET_PING, .player = 0, .at = {3, 4}});
    local_pass(3);
    cr_assert_str_eq(ann->client.chat[0].text, "Bob: hé?]0;x????2J\xef\xbf\xbd??%n");
    cr_assert(ann->client.pings[1].place.y == 4 && !ann->client.pings[0].is_set);
    cr_assert_str_empty(cy->client.chat[0].text);
}

Test(party_server, chat_is_limited_in_rate) {
    start(2);
    for (int i = 0; i < 50; i++)
        channel_send_text(&bob->client.channel, NET_CHAT, scratch_format("%d", i));
    local_pass(3);
    cr_assert_str_eq(ann->client.chat[0].text, "Bob: 6");
}

Test(party_server, a_login_cannot_turn_the_engines_switches_or_say_that_it_is_sheltered) {
    start(2);
    Command command = {.away = true, .leave = true};
    engine_change_set(&command.engine, 0, 1);
    client_send(&bob->client, &(NetMessage){NET_COMMAND, .command = command});
    local_pass(3);
    cr_assert(party_has(local_world(), 1) && !player(1)->shelter_step);
    cr_assert_not(recording_turns_switches(&local.server.match.recording));
}

Test(party_server, a_watcher_has_the_same_world_and_keeps_no_party_alive) {
    start(2);
    ann->command.dx = 1;
    local_pass(500);
    guest_watch(cy, "Bob");
    local_pass(500);
    cr_assert(cy->client.state == CLIENT_ON && ann->client.watchers == 1);
    local_assert_all_agree();
    guest_drop(ann);
    guest_drop(bob);
    local_pass(2);
    cr_assert(party_server_is_deserted(&local.server));
}

Test(party_server, a_finished_game_is_one_verified_entry_on_the_board_of_its_size) {
    Run *run = party_run(BUILTIN_DUNGEON, 8);
    world_set_difficulty(run->world, DIFFICULTY_HARD);
    local_found(run);
    local_join(0);
    local_join(1);
    for (int tries = 0; local_world()->outcome == OUTCOME_PLAYING; tries++) {
        cr_assert_lt(tries, 6);
        ann->command = bob->command = (Command){.dy = tries % 2 ? -1 : 1, .bomb = true};
        local_pass(1);
        ann->command = bob->command = (Command){0};
        local_pass(250);
    }
    cr_assert(ann->client.has_result && bob->client.entry == 1);
    const char *listed = ARPG("scores", "--host-dir", "host", "--json").output;
    assert_contains(listed, "\"rank\": 1, \"name\": \"Ann\"");
    assert_contains(listed, "\"players\": 2, \"friends\": [\"Bob\"]");
    assert_contains(listed, "\"verified\": true");
    scratch_write("run", ARPG("scores", "--host-dir", "host", "--export", "1").output);
    assert_contains(scratch_read(scratch_path("run"))->data, "# player: 2 Bob");
    assert_contains(guest_notices(local_join(2)), "that party's game is over");
    cr_assert_not(file_exists(scratch_path("host/parties/TEST/game.save")));
}

static const char *look_up(const char *code) {
    const Login login = guest_login("Eve");
    Problems problems = {0};
    PartyCode parsed;
    Roster roster;
    cr_assert_null(party_code_parse(code, &parsed));
    memberships_look_up(&login, &parsed, &roster, &problems);
    return test_problems_text(&problems);
}

Test(party_server, after_three_wrong_codes_even_a_right_one_must_wait_and_ever_longer) {
    start(1);
    calendar_set("2027-01-01 10:00:00");
    for (int i = 0; i < 3; i++)
        assert_contains(look_up("WRONG"), "there is no party with the code WRONG");
    assert_contains(look_up("test"), "try again in 4 seconds");
    calendar_set("2027-01-01 10:00:04");
    assert_contains(look_up("WRONG"), "there is no party");
    calendar_set("2027-01-01 10:00:08");
    assert_contains(look_up("WRONG"), "there is no party");
    assert_contains(look_up("WRONG"), "try again in 8 seconds");
    calendar_set("2027-01-01 10:00:16");
    cr_assert_str_empty(look_up(" te st"));
}

Test(party_server, a_code_is_never_a_path) {
    static const char *const BAD[] = {"", "..", "../x", "a/b", "a;b", "é", "12345678901234567"};
    PartyCode code;
    for (int i = 0; i < COUNT_OF(BAD); i++)
        cr_expect_not_null(party_code_parse(BAD[i], &code), "%s", BAD[i]);
}
