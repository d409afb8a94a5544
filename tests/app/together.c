// The screens of a party. Its server is in this process, and its founder has no screen.
#include "app/hosted.h"
#include "arpg/game/combat/hit.h"
#include "arpg/game/party.h"
#include "net/logins.h"

static Guest *const ann = &local.guests[0];

static void pass(int ticks) {
    for (; ticks > 0; ticks--) {
        desk_wait_ticks(1);
        screens_update(&desk.app, clock_read(&desk.app.clock));
        local_pass(1);
    }
}

static void open_together(void) {
    together_screen_push(&desk.app);
}

static void set_up(void) {
    desk_open();
    hosted_log_in("Bob", "Bob");
    local_found(test_run(JSON({
        "arpg" : 2,
        "size" : [ 200, 40 ],
        "objects" : [ {"category" : "Link", "at" : [ 20, 20 ], "health" : 5} ]
    })));
    local_join(0);
}

static void join(void) {
    open_together();
    desk_type("jj\rssh -t game@example.org join test\r");
    pass(20);
    cr_assert(match_is_in_party(&desk.app.match), "%s", desk_screen());
}

static void tear_down(void) {
    desk_close();
    local_close();
}

SUITE_WITH(together, .init = set_up, .fini = tear_down);

static void assert_shows(const char *text) {
    assert_contains(desk_screen(), text);
}

Test(together, a_wrong_code_is_said_to_be_so_and_can_be_typed_again) {
    open_together();
    desk_type("jj\rtess\r");
    assert_shows("there is no party with the code TESS");
    desk_type("test\r");
    pass(20);
    assert_shows("1 Ann ♥5/5");
}

Test(together, a_listed_party_is_offered_and_a_private_one_is_not) {
    open_together();
    cr_assert_not(desk_shows("Ann"));
    client_send(&ann->client, &(NetMessage){NET_LIST, .is_set = true});
    pass(3);
    open_together();
    assert_shows("Join Ann's party");
}

Test(together, the_invitation_has_the_hosts_whole_command) {
    scratch_write("host/ssh-command", "ssh -t -p 2222 game@example.org\n");
    join();
    party_screen_push(&desk.app.seat);
    assert_shows("ssh -t -p 2222 game@example.org join TEST");
}

Test(together, a_friend_off_the_screen_is_an_arrow_with_hearts) {
    join();
    cr_assert_not(desk_shows("→"));
    ann->command.dx = 1;
    pass(900);
    assert_shows("→ 1 ♥5/5");
}

Test(together, the_pane_and_the_menus_stop_nobody_and_change_nothing) {
    join();
    desk_type("\tf][{(/_*@M");
    const int64_t before = local_world()->tick;
    pass(100);
    desk_type("\t\033");
    pass(400);
    cr_assert_geq(local_world()->tick, before + 498);
    cr_assert_geq(desk_world()->tick, local_world()->tick - 4);
    cr_assert(world_player(local_world(), 1)->is_sheltered && !desk.app.client.resyncs);
}

Test(together, a_line_and_a_ping_go_both_ways) {
    join();
    desk_type("!$over here\r");
    channel_send_text(&ann->client.channel, NET_CHAT, "coming {quit}");
    pass(5);
    cr_assert_str_eq(ann->client.chat[1].text[0] == 'B' ? ann->client.chat[1].text
                                                        : ann->client.chat[0].text,
                     "Bob: over here");
    cr_assert(ann->client.pings[1].is_set);
    assert_shows("Ann: coming {quit}");
}

Test(together, continue_after_a_dropped_line_goes_back_to_the_party) {
    join();
    desk_type("d");
    pass(100);
    const Vec place = player_position(world_player(local_world(), 1));
    hosted_kill();
    pass(100);
    assert_shows("▸ Continue");
    desk_type("\r");
    pass(20);
    cr_assert_eq(vec_distance(player_position(seat_player(&desk.app.seat)), place), 0);
}

Test(together, a_friend_whose_line_has_dropped_is_not_shown_as_one_in_a_menu) {
    join();
    ann->is_paused = true;
    pass(20);
    assert_shows("1 Ann ♥5/5 away");
    guest_drop(ann);
    pass(20);
    assert_shows("1 Ann left");
}

Test(together, one_whose_party_has_ended_meanwhile_is_told_once) {
    join();
    hosted_kill();
    local_close();
    party_folder_empty(scratch_path("host"), &CODE);
    desk_close();
    desk_open_with(desk.options);
    assert_shows("has ended while you were away");
    hosted_kill();
    cr_assert_not(desk_shows("has ended"));
}

Test(together, a_removed_player_is_back_at_the_title_and_is_told_why) {
    join();
    client_send(&ann->client, &(NetMessage){NET_REMOVE, .player = 1});
    pass(5);
    assert_shows("the leader has removed you");
    assert_shows("▸ New game");
}

Test(together, a_watcher_sees_from_either_players_side) {
    local_join(2);
    cr_assert(joining_screen_watch(&desk.app, &local.guests[2].login.name, ARRIVING_BY_MENU,
                                   &desk.problems));
    pass(50);
    cr_assert_eq(seat_player(&desk.app.seat)->number, 1);
    desk_type(" ");
    cr_assert_eq(seat_player(&desk.app.seat)->number, 0);
}
