#include "net/logins.h"

#include "arpg/game/state.h"
#include "arpg/match/ticking.h"

#include <stdio.h>

static const double TICK_SECONDS = 0.01;

const PartyCode CODE = {"TEST"};
const char *const GUEST_NAMES[] = {"Ann", "Bob", "Cy", "Dee", "Eve"};
LocalParty local;

Login guest_login(const char *name) {
    Login login = {scratch_path("host"), scratch_path(name), .is_shared = true};
    name_parse(name, &login.name);
    return login;
}

static bool is_ready(const SeatHooks *hooks) {
    return !((const Guest *)hooks)->is_paused;
}

static bool give_command(SeatHooks *hooks, double time, Command *command) {
    Guest *guest = (Guest *)hooks;
    (void)time;
    *command = guest->command;
    guest->command = (Command){.dx = command->dx, .dy = command->dy};
    return !guest->is_paused;
}

void guest_join(Guest *guest, const char *name, Channel channel, double now) {
    guest_drop(guest);
    guest->login = guest_login(name);
    client_join(&guest->client, &guest->match, &guest->login,
                (Joining){CODE, .allows_watching = true}, channel, now);
}

void guest_watch(Guest *guest, const char *whom) {
    Problems problems = {0};
    const PlayerName name = guest_login(whom).name;
    guest_drop(guest);
    guest->login = guest_login("Watcher");
    cr_assert(client_watch(&guest->client, &guest->match, &guest->login, &name, &problems), "%s",
              test_problems_text(&problems));
}

ClientNews guest_work(Guest *guest, double now) {
    if (guest->is_stalled)
        return (ClientNews){0};
    const ClientNews news = client_receive(&guest->client, true, now);
    if (news.has_something_to_say)
        buffer_format(&guest->notices, "%s\n", guest->client.words.data);
    if (news.has_new_game) {
        guest->hooks = (SeatHooks){guest->client.mirror.player, is_ready, give_command, .hero = 0};
        match_add_seat(&guest->match, &guest->hooks);
    }
    if (guest->match.run)
        match_drop_missed_time(&guest->match, now, now);
    while (guest->match.run && match_run_due_tick(&guest->match, now + TICK_SECONDS / 2))
        continue;
    client_settle(&guest->client, true, now);
    return news;
}

void guest_drop(Guest *guest) {
    client_free(&guest->client);
    match_free(&guest->match);
    buffer_free(&guest->notices);
    *guest = (Guest){0};
}

void guest_press_at_random(Guest *guest, Random *random) {
    guest->command =
        (Command){.dx = random_between(random, -1, 1), .dy = random_between(random, -1, 1)};
    command_set(&guest->command, (Button)random_between(random, 0, BUTTON_RETRY), true);
}

const char *guest_notices(const Guest *guest) {
    return buffer_text(&guest->notices);
}

Run *party_run(const char *level, uint64_t seed) {
    Problems problems = {0};
    Run *run = run_open_with(level, (TiledOptions){0}, (Start){0}, 0,
                             (DungeonSetup){.seed = seed, .is_for_party = true}, &problems);
    cr_assert(run, "%s", test_problems_text(&problems));
    problems_free(&problems);
    return run;
}

int64_t party_verify_recording(const char *level, uint64_t seed) {
    Problems problems = {0};
    Recording recording;
    Run *run = party_run(level, seed);
    cr_assert(recording_read_file(&recording, PARTY_RECORDING, &problems), "%s",
              test_problems_text(&problems));
    const int64_t end = recording.inputs.end;
    cr_assert(recording.checks.count && array_last(&recording.checks)->tick == end);
    cr_assert(recording_replay(&recording, run->world, end, NULL));
    recording_free(&recording);
    run_free(run);
    return end;
}

static void open_server(Run *run) {
    Problems problems = {0};
    const int listener = channel_listen(scratch_path("host/parties/TEST/" PARTY_SOCKET));
    cr_assert(
        party_server_open(&local.server, scratch_path("host"), &CODE, run, listener, &problems),
        "%s", test_problems_text(&problems));
    problems_free(&problems);
}

void local_found(Run *run) {
    Problems problems = {0};
    Roster roster = {.members[FOUNDER] = guest_login(GUEST_NAMES[0]).name, .title = "A test"};
    snprintf(roster.record_path, sizeof roster.record_path, "%s", PARTY_RECORDING);
    cr_assert(party_folder_make(scratch_path("host"), &CODE, &roster, &problems), "%s",
              test_problems_text(&problems));
    open_server(run);
}

void local_resume(void) {
    open_server(NULL);
}

void local_close(void) {
    for (int i = 0; i < COUNT_OF(local.guests); i++)
        guest_drop(&local.guests[i]);
    if (local.server.server.path)
        party_server_close(&local.server);
    local.server = (PartyServer){0};
}

Guest *local_join(int number) {
    Guest *guest = &local.guests[number];
    guest_join(guest, GUEST_NAMES[number], (Channel){0}, local.now);
    for (int turns = 0; !guest->match.run && guest->client.state != CLIENT_ENDED; turns++) {
        cr_assert_lt(turns, 100);
        local_pass(1);
    }
    local_pass(3);
    return guest;
}

void local_pass(int ticks) {
    for (; ticks > 0; ticks--) {
        local.now += TICK_SECONDS;
        for (int i = 0; i < COUNT_OF(local.guests); i++)
            guest_work(&local.guests[i], local.now);
        server_poll(&local.server.server, 0);
        party_server_work(&local.server, local.now);
    }
}

World *local_world(void) {
    return match_world(&local.server.match);
}

void local_assert_all_agree(void) {
    for (int i = 0; i < COUNT_OF(local.guests); i++) {
        local.guests[i].is_stalled = false;
        local.guests[i].is_paused = local.guests[i].client.mirror.player != NO_PLAYER;
    }
    local_pass(120);
    for (int i = 0; i < COUNT_OF(local.guests); i++) {
        Guest *guest = &local.guests[i];
        guest->is_paused = false;
        if (guest->client.state == CLIENT_ON)
            cr_assert_eq(state_hash(match_world(&guest->match)), state_hash(local_world()), "%s",
                         GUEST_NAMES[i]);
    }
}
