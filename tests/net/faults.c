// What goes wrong on a party's socket and disk, and random games.
#include "arpg/io/builtin.h"
#include "arpg/io/file.h"
#include "net/logins.h"
#include "support/disk.h"

#include <stdio.h>

SUITE_WITH(party_faults, .fini = local_close);

static void start(void) {
    local_found(test_run_file(EVERY_KIND_LEVEL));
    local_join(0);
    local_join(1);
}

static void assert_the_others_play_on(void) {
    const int64_t before = local_world()->tick;
    local_pass(50);
    cr_assert_geq(local_world()->tick, before + 49);
    cr_assert(local.guests[0].client.state == CLIENT_ON &&
              local.guests[1].client.state == CLIENT_ON);
    assert_lacks(guest_notices(&local.guests[0]), "Bob has left");
    local_assert_all_agree();
}

// It joins as a player, and from then on does only what the test does.
static Channel *join_by_hand(void) {
    Guest *guest = local_join(2);
    guest->is_stalled = true;
    cr_assert_not_null(local.server.members[2].peer);
    return &guest->client.channel;
}

static void send_bytes(Channel *channel, const void *bytes, size_t size) {
    buffer_add(&channel->unsent, bytes, size);
    channel_flush(channel);
}

Test(party_faults, garbage_drops_only_that_login) {
    Random random = {1};
    start();
    for (int round = 0; round < 30; round++) {
        char bytes[300] = {(char)(round % 2 ? 20 : 0)}; // so that half have a likely length
        for (size_t i = round % 2 ? 4 : 0; i < sizeof bytes; i++)
            bytes[i] = (char)random_next(&random);
        send_bytes(join_by_hand(), bytes, sizeof bytes);
        local_pass(2);
        cr_assert_null(local.server.members[2].peer, "round %d", round);
    }
    assert_the_others_play_on();
}

Test(party_faults, half_a_message_drops_only_that_login) {
    Buffer bytes = {0};
    start();
    message_write(&(NetMessage){NET_PING, .at = {1, 2}}, &bytes);
    send_bytes(join_by_hand(), bytes.data, bytes.size / 2);
    buffer_free(&bytes);
    local_pass(250);
    cr_assert_null(local.server.members[2].peer);
    assert_the_others_play_on();
}

Test(party_faults, a_flood_drops_only_that_login) {
    start();
    Channel *channel = join_by_hand();
    for (int turns = 0; local.server.members[2].peer; turns++) {
        cr_assert_lt(turns, 20);
        channel_flush(channel);
        for (int i = 0; i < 1000; i++)
            channel_send(channel, &(NetMessage){i % 2 ? NET_RESYNC : NET_COMMAND, .is_set = false});
        local_pass(1);
    }
    assert_the_others_play_on();
}

Test(party_faults, callers_who_say_nothing_are_dropped) {
    Channel callers[300] = {{0}};
    start();
    for (int i = 0; i < COUNT_OF(callers); i++) {
        cr_assert(channel_connect(&callers[i], local.server.server.path));
        local_pass(i % 50 == 0);
    }
    local_pass(250);
    cr_assert_eq(local.server.server.peers.count, 2);
    for (int i = 0; i < COUNT_OF(callers); i++)
        channel_close(&callers[i]);
    assert_the_others_play_on();
}

Test(party_faults, a_login_of_another_version_is_told_so) {
    Channel channel = {0};
    NetMessage answer;
    size_t size = 0;
    start();
    cr_assert(channel_connect(&channel, local.server.server.path));
    channel_send(&channel, &(NetMessage){NET_HELLO, .version = "9.9/7"});
    local_pass(2);
    channel_fill(&channel, MEBIBYTE);
    cr_assert_eq(message_read(&channel.unread, MEBIBYTE, &answer, &size), ARRIVAL_WHOLE);
    cr_assert_eq(answer.kind, NET_REFUSED);
    assert_contains(answer.text.data, "another version of arpg (" PROTOCOL_VERSION);
    assert_contains(answer.text.data, "(9.9/7)");
    message_free(&answer);
    channel_close(&channel);
    assert_the_others_play_on();
}

Test(party_faults, a_full_disk_is_told_to_each_player_and_the_game_is_saved_once_there_is_room) {
    start();
    disk = (Disk){.full_folder = scratch_path("host/parties/TEST"), .stops_journals = true};
    local.guests[0].command.dx = 1;
    local_pass(50);
    local_join(2);
    for (int i = 0; i < 3; i++)
        assert_contains(guest_notices(&local.guests[i]), "No space left on device");
    assert_the_others_play_on();
    disk = (Disk){0};
    const int64_t tick = local_world()->tick;
    local_close();
    local_resume();
    cr_assert_eq(local_world()->tick, tick);
}

static void do_something(Random *random) {
    const int number = random_between(random, 0, MAX_PLAYERS - 1);
    Guest *guest = &local.guests[number];
    const int chance = random_between(random, 0, 99);
    if (!guest->client.state && chance < 50)
        local_join(number);
    else if (chance < 4)
        guest_drop(guest);
    else if (chance < 8)
        guest->is_paused = !guest->is_paused;
    else if (chance < 10)
        guest->is_stalled = !guest->is_stalled;
    else
        guest_press_at_random(guest, random);
}

// Each copy checks the party's hashes as they come, and would ask for a snapshot if one differed.
static void play_at_random(const char *level, uint64_t seed) {
    Random random = {seed};
    local_found(party_run(level, seed));
    for (int number = 0; number < MAX_PLAYERS; number++)
        local_join(number);
    for (int step = 0; step < 150; step++) {
        do_something(&random);
        local_pass(random_between(&random, 0, 12));
        for (int number = 0; number < MAX_PLAYERS; number++)
            cr_assert_eq(local.guests[number].client.resyncs, 0, "seed %d", (int)seed);
    }
    local_assert_all_agree();
    const int64_t tick = local_world()->tick;
    const bool has_ended = local.server.has_ended; // and the recording with it
    local_close();
    const int64_t recorded = party_verify_recording(level, seed);
    cr_assert(has_ended || recorded == tick, "seed %d", (int)seed);
    cr_assert_eq(rename(scratch_path("host"), scratch_path(scratch_format("%d", (int)seed))), 0);
}

static void play_games(const char *level, uint64_t first, uint64_t last) {
    for (uint64_t seed = first; seed <= last; seed++)
        play_at_random(level, seed);
}

Test(party_faults, in_80_random_games_of_four_with_every_kind_of_body_each_copy_agrees) {
    play_games(EVERY_KIND_LEVEL, 1, 80);
}

Test(party_faults, in_10_random_games_of_four_in_the_quest_each_copy_agrees) {
    play_games(BUILTIN_QUEST, 81, 90);
}

Test(party_faults, in_10_random_games_of_four_in_the_dungeon_each_copy_agrees) {
    play_games(BUILTIN_DUNGEON, 91, 100);
}
